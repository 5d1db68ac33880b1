import { median, type Picture } from "@puzzlewerk/imaging";
import { pixelStep } from "../../model/colour.js";
import type { Region } from "../../model/layout.js";
import type { Detector } from "./detector.js";
import { latticeHypothesis, type Span } from "./lattice.js";

/** How far a gutter's pixels may lie from its colour: in a lossless file, and in a JPEG or a scaled picture. */
const TOLERANCES = [1, 10];
/** The share of a line's pixels that must have that colour. A badge or a cursor may cross it. */
const PLAIN_SHARE = 0.92;
const SAMPLES = 200;
const SMALLEST_TILE = 8;

/** Tiles between gutters of one colour, which need not be of one width. */
export const detectGutters: Detector = ({ picture, boards }) =>
  boards.flatMap((board) =>
    TOLERANCES.flatMap((tolerance) => {
      const [columns, rows] = (["x", "y"] as const).map((axis) => spansBetweenGutters(picture, board, axis, tolerance));
      const isFound = columns.length > 0 && rows.length > 0 && columns.length * rows.length > 1;
      return isFound ? [latticeHypothesis(picture, columns, rows)] : [];
    }),
  );

/** The runs of lines that are not plain, if they are about equally long. */
function spansBetweenGutters({ data, width }: Picture, board: Region, axis: "x" | "y", tolerance: number): Span[] {
  const [origin, length, along, breadth, across] =
    axis === "x"
      ? [board.left, board.width, 4, board.height, 4 * width]
      : [board.top, board.height, 4 * width, board.width, 4];
  const count = Math.min(SAMPLES, breadth);
  const offsets = Int32Array.from({ length: count }, (_, at) => Math.floor(((at + 0.5) * breadth) / count) * across);
  const isPlain = (line: number): boolean =>
    [0.3, 0.7].some((share) => {
      const first = 4 * (board.top * width + board.left) + line * along;
      const reference = first + offsets[Math.floor(share * count)];
      let allowed = (1 - PLAIN_SHARE) * count;
      for (let at = 0; at < count && allowed >= 0; at++)
        if (pixelStep(data, first + offsets[at], reference) > tolerance) allowed--;
      return allowed >= 0;
    });

  const runs: Span[] = [];
  for (let line = 0, start = 0; line <= length; line++) {
    if (line < length && !isPlain(line)) continue;
    if (line - start >= SMALLEST_TILE) runs.push({ start: origin + start, end: origin + line });
    start = line + 1;
  }
  const usual = median(runs.map(({ start, end }) => end - start));
  const areAlike = runs.every(({ start, end }) => Math.abs(end - start - usual) <= Math.max(2, 0.04 * usual));
  return areAlike ? runs : [];
}
