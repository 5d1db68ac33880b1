import type { Picture } from "@puzzlewerk/imaging";
import type { Arrangement } from "@puzzlewerk/placement";
import { cropped, withScanlines } from "../input/pieces.js";
import { PixelLines } from "../input/pixel-lines.js";
import type { Hypothesis } from "../model/hypothesis.js";
import type { Scanlines } from "../model/layout.js";
import { chanceOfLines, type LineEvidence } from "../verdict/chance.js";
import { evidenceOf, orderLines, SAMPLES } from "./order.js";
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
    const evidence = (["rows", "columns"] as const).map((kind) => evidenceOf(new PixelLines(result, kind, SAMPLES)));
    return solved([0], evidence, { shifts });
  }
  const pieces = orderLines(picture, lines === "rows" ? "rows" : "columns");
  if (lines !== "both") return solved(pieces.order, [pieces.evidence]);
  const rows = orderLines(picture, "rows");
  return solved(pieces.order, [pieces.evidence, rows.evidence], { order: rows.order });
}
