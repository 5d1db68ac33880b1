import { describeRules } from "../explain/describe.js";
import { toGrid } from "../formats/input.js";
import { requireChoice, requireInteger } from "../model/errors.js";
import type { GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { Canvas, drawDigits, drawLines, drawMarks, INK } from "./board.js";
import { centredText, element, svgRoot } from "./element.js";
import { drawFigures } from "./figures.js";

/** Options of `drawSheets`. */
export interface SheetOptions {
  /** A heading for every page. */
  title?: string;
  /** The text under each grid. Default: its number, from 1. */
  captions?: readonly string[];
  /** Grids on a page, from 1 to 12. Default: as many as there are, up to 6. */
  perPage?: number;
  /** A paper or trim size by name, or in millimetres from 80 to 1,000. Default: "a4". */
  paper?: "a4" | "letter" | Paper | PaperSize;
  /** The number of the first page. Default: pages have no numbers. */
  firstPage?: number;
  /** For printing in one ink: text is black, and tints are grey. Givens stay bolder than other digits. */
  blackOnly?: boolean;
  /** The language of the rules' names, which stand under a grid that has any. Default: "en". */
  language?: "en" | "de";
}

/** The paper and trim sizes that have a name, as width and height in millimetres. Those with an x are in inches. */
export const PAPERS = {
  a4: [210, 297],
  a5: [148, 210],
  b5: [176, 250],
  letter: [215.9, 279.4],
  "5x8": [127, 203.2],
  "5.5x8.5": [139.7, 215.9],
  "6x9": [152.4, 228.6],
  "7x10": [177.8, 254],
  "8x10": [203.2, 254],
} as const;

/** The name of a paper or trim size. */
export type Paper = keyof typeof PAPERS;

/** A page's size, in millimetres. */
export interface PaperSize {
  readonly width: number;
  readonly height: number;
}

function sizeOf(paper: NonNullable<SheetOptions["paper"]>): readonly [number, number] {
  if (typeof paper === "string") {
    requireChoice("paper", paper, Object.keys(PAPERS));
    return PAPERS[paper];
  }
  for (const side of ["width", "height"] as const) requireInteger(`paper.${side}`, Math.round(paper?.[side]), 80, 1000);
  return [paper.width, paper.height];
}

// Lengths are in millimetres.
const MARGIN = 15;
const GUTTER = 10;
const HEADING = 14;

/** Lays grids out for printing, and returns an SVG document of the paper's size for each page. */
export function drawSheets(grids: readonly GridInput[], options: SheetOptions = {}): string[] {
  requireKnownOptions(options, ["title", "captions", "perPage", "paper", "firstPage", "blackOnly", "language"]);
  const { title = "", captions, paper = "a4", firstPage, blackOnly, language } = options;
  const all = grids.map(toGrid);
  const [width, height] = sizeOf(paper);
  // Large grids, small sums and small pages need more room for each grid.
  const crowding =
    all.reduce((most, { digits, rules }) => Math.max(most, digits.length * (rules?.cages ? 2 : 1)), 0) *
    (width < 180 ? 2 : 1);
  const { perPage = Math.max(1, Math.min(all.length, crowding > 350 ? 1 : crowding > 100 ? 2 : 6)) } = options;
  requireInteger("perPage", perPage, 1, 12);
  if (firstPage !== undefined) requireInteger("firstPage", firstPage, 1);
  const top = MARGIN + (title ? HEADING : 0);
  const columns = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
  const slotWidth = (width - 2 * MARGIN + GUTTER) / columns;
  const slotHeight = (height - top - MARGIN) / Math.ceil(perPage / columns);
  const side = Math.min(slotWidth, slotHeight - 2) - GUTTER;

  function drawSlot(index: number, slot: number): string {
    const grid = all[index];
    const canvas = new Canvas(grid);
    const scale = side / (canvas.side + 2 * canvas.margin);
    const inset = scale * canvas.margin;
    const middle = MARGIN - GUTTER / 2 + ((slot % columns) + 0.5) * slotWidth;
    const y = top + Math.floor(slot / columns) * slotHeight;
    const transform = `translate(${(middle - side / 2 + inset).toFixed(2)} ${(y + inset).toFixed(2)}) scale(${scale.toFixed(5)})`;
    const caption = captions ? (captions[index] ?? "") : String(index + 1);
    const names = grid.rules ? describeRules(grid.rules, { language }).rules.map(({ name }) => name) : [];
    const parts = [
      drawFigures(canvas, "under"),
      drawLines(canvas),
      drawFigures(canvas, "over"),
      drawDigits(canvas, grid),
      drawMarks(canvas, grid),
    ];
    return (
      element("g", { transform }, ...parts) +
      fittedText(middle, y + side + 4.5, 3.5, side, [caption, ...names].filter(Boolean).join(" · "))
    );
  }

  return Array.from({ length: Math.ceil(grids.length / perPage) }, (_, page) => {
    const first = page * perPage;
    const sheet = svgRoot(
      { class: "sudoku-sheet", viewBox: `0 0 ${width} ${height}`, width: `${width}mm`, height: `${height}mm` },
      title || "Sudoku",
      element("rect", { class: "paper", width, height, fill: "#fff" }),
      fittedText(width / 2, MARGIN + 3, 7, width - 2 * MARGIN, title),
      ...grids.slice(first, first + perPage).map((_, slot) => drawSlot(first + slot, slot)),
      firstPage === undefined
        ? ""
        : centredText(width / 2, height - 10, 3.5, `${firstPage + page}`, { class: "page-number", fill: INK }),
    );
    return blackOnly ? inBlack(sheet) : sheet;
  });
}

/** Turns each colour into the grey of its lightness, and the dark ones of text and lines into black. */
const inBlack = (svg: string): string =>
  svg.replace(/ (fill|stroke)="#([\da-f]{6})"/g, (_, name: string, hex: string) => {
    const [red, green, blue] = [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    const grey = Math.round(0.3 * red + 0.59 * green + 0.11 * blue);
    return ` ${name}="#${(grey < 128 ? "00" : grey.toString(16)).repeat(3)}"`;
  });

/** Shrinks long text to the room it has, reckoning 0.6 em a character. */
const fittedText = (x: number, y: number, size: number, room: number, text: string): string =>
  text && centredText(x, y, Math.min(size, room / (0.6 * text.length)), text, { class: "caption", fill: INK });
