import { fillCandidates } from "../explain/play.js";
import type { Step } from "../explain/step.js";
import { toGrid } from "../formats/input.js";
import { requireChoice } from "../model/errors.js";
import type { GridInput } from "../model/grid.js";
import { CELL, drawDigits, drawMarks, drawRules, SIDE } from "./board.js";
import { centredText, element, svgRoot } from "./element.js";
import { drawAreas, drawArgument } from "./step.js";

/** Options of `drawGrid`. */
export interface DrawOptions {
  /** A step to draw on the position that it starts from. Unmarked cells then show all their candidates. */
  step?: Step;
  /** Labels the rows, and the columns with numbers ("r1c5") or letters ("e1"). Default: no labels. */
  notation?: "r1c5" | "e1";
}

/** Draws a grid with its pencil marks, or a step on it, as an SVG document. */
export function drawGrid(input: GridInput, { step, notation }: DrawOptions = {}): string {
  if (notation !== undefined) requireChoice("notation", notation, ["r1c5", "e1"]);
  const grid = step ? fillCandidates(input) : toGrid(input);
  const margin = notation ? 26 : 2;
  const size = SIDE + margin + 2;
  return svgRoot(
    { class: "sudoku", viewBox: `${-margin} ${-margin} ${size} ${size}`, width: size, height: size },
    step?.text ?? "Sudoku",
    element("rect", { class: "paper", x: -margin, y: -margin, width: size, height: size, fill: "#fff" }),
    step ? drawAreas(step) : "",
    drawRules(),
    notation ? drawLabels(notation === "e1" ? "abcdefghi" : "123456789") : "",
    drawDigits(grid),
    step ? drawArgument(step) : "",
    drawMarks(grid),
  );
}

function drawLabels(columns: string): string {
  const labels = [...columns].map(
    (column, k) => centredText((k + 0.5) * CELL, -14, 15, column) + centredText(-14, (k + 0.5) * CELL, 15, `${k + 1}`),
  );
  return element("g", { class: "label", fill: "#57606a" }, ...labels);
}
