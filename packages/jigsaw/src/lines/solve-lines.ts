import { blockOf, type Picture } from "@puzzlewerk/imaging";
import type { Arrangement } from "@puzzlewerk/placement";
import { cropped, remapped, withScanlines } from "../input/pieces.js";
import type { Hypothesis } from "../model/hypothesis.js";
import type { Scanlines } from "../model/layout.js";
import { chanceOfLines, type LineEvidence } from "../verdict/chance.js";
import { judgeLines } from "../verdict/judge-lines.js";
import { orderLines } from "./order.js";
import { unshiftRows } from "./unshift.js";

export interface SolvedLines {
  arrangement: Arrangement;
  scanlines?: Scanlines;
  /** For each axis that was solved. */
  evidence: LineEvidence[];
}

/** Solves a hypothesis whose pieces are lines of one pixel. */
export function solveLines(input: Picture, { cut, grid = { cols: 1, rows: 1 }, lines }: Hypothesis): SolvedLines {
  const { left = 0, top = 0 } = cut.sheet ?? {};
  const picture = cropped(input, { left, top, width: grid.cols * cut.tile.width, height: grid.rows * cut.tile.height });
  const solved = (order: number[], evidence: LineEvidence[], scanlines?: Scanlines): SolvedLines => {
    const confidence = Math.round(1000 * chanceOfLines(evidence)) / 1000;
    const cells = order.map((piece) => ({ piece, turns: 0, confidence }));
    return { arrangement: { puzzles: [{ ...grid, cells }], unplaced: [] }, evidence, ...(scanlines && { scanlines }) };
  };
  if (lines === "shifted") {
    const shifts = unshiftRows(picture);
    const result = withScanlines(picture, { shifts });
    return solved([0], [judgeLines(result, "rows"), judgeLines(result, "columns")], { shifts });
  }
  const kinds = lines === "both" ? (["columns", "rows"] as const) : [lines ?? "columns"];
  const orders = kinds.map((kind) => orderLines(picture, kind));
  const [columns, rows] = lines === "rows" ? [undefined, orders[0]] : orders;
  const { words, width, height } = remapped(
    blockOf(picture),
    picture,
    (x) => columns?.[x] ?? x,
    (y) => rows?.[y] ?? y,
  );
  const result = { width, height, data: new Uint8Array(words.buffer) };
  const evidence = kinds.map((kind) => judgeLines(result, kind, picture));
  return solved(orders[0], evidence, lines === "both" ? { order: rows } : undefined);
}
