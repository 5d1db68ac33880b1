import { fillCandidates } from "../explain/play.js";
import type { Step } from "../explain/step.js";
import { toGrid } from "../formats/input.js";
import { requireChoice } from "../model/errors.js";
import type { GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { columnLetter } from "../model/wording.js";
import { Canvas, CELL, drawDigits, drawLines, drawMarks } from "./board.js";
import { centredText, element, svgRoot } from "./element.js";
import { drawFigures } from "./figures.js";
import { drawAreas, drawArgument } from "./step.js";

/** Options of `drawGrid`. */
export interface DrawOptions {
  /** A step to draw on the position that it starts from. Unmarked cells then show all their candidates. */
  step?: Step;
  /** Labels the rows, and the columns with numbers ("r1c5") or letters ("e1"). Default: no labels. */
  notation?: "r1c5" | "e1";
}

/** Draws a grid with its pencil marks, or a step on it, as an SVG document. */
export function drawGrid(input: GridInput, options: DrawOptions = {}): string {
  requireKnownOptions(options, ["step", "notation"]);
  const { step, notation } = options;
  if (notation !== undefined) requireChoice("notation", notation, ["r1c5", "e1"]);
  const grid = step ? fillCandidates(input) : toGrid(input);
  const canvas = new Canvas(grid);
  const margin = canvas.margin + (notation ? 26 : 2);
  const size = canvas.side + margin + canvas.margin + 2;
  return svgRoot(
    { class: "sudoku", viewBox: `${-margin} ${-margin} ${size} ${size}`, width: size, height: size },
    step?.text ?? "Sudoku",
    element("rect", { class: "paper", x: -margin, y: -margin, width: size, height: size, fill: "#fff" }),
    drawFigures(canvas, "under"),
    step ? drawAreas(canvas, step) : "",
    drawLines(canvas),
    drawFigures(canvas, "over"),
    notation ? drawLabels(canvas, notation === "e1") : "",
    drawDigits(canvas, grid),
    step ? drawArgument(canvas, step) : "",
    drawMarks(canvas, grid),
  );
}

function drawLabels({ geometry, margin }: Canvas, lettered: boolean): string {
  const labels = geometry.digits.map((number) => {
    const [along, beside] = [(number - 0.5) * CELL, -14 - margin];
    return (
      centredText(along, beside, 15, lettered ? columnLetter(number - 1) : `${number}`) +
      centredText(beside, along, 15, `${number}`)
    );
  });
  return element("g", { class: "label", fill: "#57606a" }, ...labels);
}
