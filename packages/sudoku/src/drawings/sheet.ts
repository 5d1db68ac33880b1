import { toGrid } from "../formats/input.js";
import { requireChoice, requireInteger } from "../model/errors.js";
import type { GridInput } from "../model/grid.js";
import { drawDigits, drawMarks, drawRules, INK, SIDE } from "./board.js";
import { centredText, element, svgRoot } from "./element.js";

/** Options of `drawSheets`. */
export interface SheetOptions {
  /** A heading for every page. */
  title?: string;
  /** The text under each grid. Default: its number, from 1. */
  captions?: readonly string[];
  /** Grids on a page, from 1 to 12. Default: as many as there are, up to 6. */
  perPage?: number;
  /** Default: "a4". */
  paper?: "a4" | "letter";
}

// Lengths are in millimetres.
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const MARGIN = 15;
const GUTTER = 10;
const HEADING = 14;

/** Lays grids out for printing, and returns an SVG document of the paper's size for each page. */
export function drawSheets(grids: readonly GridInput[], options: SheetOptions = {}): string[] {
  const { title = "", captions, perPage = Math.max(1, Math.min(grids.length, 6)), paper = "a4" } = options;
  requireInteger("perPage", perPage, 1, 12);
  requireChoice("paper", paper, Object.keys(PAPERS));
  const [width, height] = PAPERS[paper];
  const top = MARGIN + (title ? HEADING : 0);
  const columns = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
  const slotWidth = (width - 2 * MARGIN + GUTTER) / columns;
  const slotHeight = (height - top - MARGIN) / Math.ceil(perPage / columns);
  const side = Math.min(slotWidth, slotHeight - 2) - GUTTER;

  function drawSlot(index: number, slot: number): string {
    const grid = toGrid(grids[index]);
    const middle = MARGIN - GUTTER / 2 + ((slot % columns) + 0.5) * slotWidth;
    const y = top + Math.floor(slot / columns) * slotHeight;
    const transform = `translate(${(middle - side / 2).toFixed(2)} ${y.toFixed(2)}) scale(${(side / SIDE).toFixed(5)})`;
    const caption = captions ? (captions[index] ?? "") : String(index + 1);
    return (
      element("g", { transform }, drawRules(), drawDigits(grid), drawMarks(grid)) +
      fittedText(middle, y + side + 4.5, 3.5, side, caption)
    );
  }

  return Array.from({ length: Math.ceil(grids.length / perPage) }, (_, page) => {
    const first = page * perPage;
    return svgRoot(
      { class: "sudoku-sheet", viewBox: `0 0 ${width} ${height}`, width: `${width}mm`, height: `${height}mm` },
      title || "Sudoku",
      element("rect", { class: "paper", width, height, fill: "#fff" }),
      fittedText(width / 2, MARGIN + 3, 7, width - 2 * MARGIN, title),
      ...grids.slice(first, first + perPage).map((_, slot) => drawSlot(first + slot, slot)),
    );
  });
}

/** Shrinks long text to the room it has, reckoning 0.6 em a character. */
const fittedText = (x: number, y: number, size: number, room: number, text: string): string =>
  text && centredText(x, y, Math.min(size, room / (0.6 * text.length)), text, { class: "caption", fill: INK });
