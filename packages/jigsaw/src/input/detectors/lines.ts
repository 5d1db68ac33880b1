import { median, type Picture } from "@puzzlewerk/imaging";
import { lineStep } from "../../model/colour.js";
import type { Hypothesis, LineKind } from "../../model/hypothesis.js";
import type { Region } from "../../model/layout.js";
import { info } from "../../model/notes.js";
import { cropped } from "../pieces.js";
import { bestShift, PixelLines } from "../pixel-lines.js";
import type { Detector } from "./detector.js";

/** Ordering tries every pair of lines. */
const MOST_LINES = 8000;
const FEWEST_LINES = 16;
const LINES_TESTED = 16;
const SAMPLES = 96;
/** A line in its place has both its neighbours among this many nearest. */
const NEAR_RANK = 6;
/** Lines that belong together differ by less than this share of what strangers do. */
const ORDERED = 0.7;
/** Lines that were moved by a rule, such as a stride, have a partner that is closer by this than those beside them. */
const CLOSER = 0.85;

/** Shuffled rows or columns of one pixel, or rows that were each rolled sideways. */
export const detectLines: Detector = ({ picture: whole, region }) => {
  const picture = cropped(whole, region);
  const [columns, rows] = (["columns", "rows"] as const).map((kind) =>
    areShuffled(new PixelLines(picture, kind, SAMPLES)),
  );
  const isWhole = picture === whole;
  const kinds: LineKind[] = [];
  if (!columns && isWhole && areShifted(picture)) kinds.push("shifted");
  if (columns || rows) kinds.push(columns && rows && isWhole ? "both" : columns ? "columns" : "rows");
  return kinds.map((lines) => linesHypothesis(region, lines));
};

export function linesHypothesis({ left, top, width, height }: Region, lines: LineKind): Hypothesis {
  const grid = { cols: lines === "columns" || lines === "both" ? width : 1, rows: lines === "rows" ? height : 1 };
  const tile = { width: width / grid.cols, height: height / grid.rows };
  const what = lines === "both" ? "rows and columns" : lines;
  const note =
    lines === "shifted"
      ? info("shifted-rows", "Each row of pixels was rolled sideways.")
      : info("lines", `The ${what} of pixels were shuffled. The picture may come out as its mirror image.`);
  return { cut: { tile, sheet: { ...grid, left, top, gutterX: 0, gutterY: 0 } }, grid, lines, notes: [note] };
}

const spreadOver = (count: number): number[] =>
  Array.from({ length: LINES_TESTED }, (_, at) => 1 + Math.floor(((at * 0.618034 + 0.3) % 1) * (count - 2)));

/** Whether most lines have a close partner, and lie beside others. In noise they have none. */
function areShuffled({ count, distance }: PixelLines): boolean {
  if (count < FEWEST_LINES || count > MOST_LINES) return false;
  const lines = Array.from({ length: count }, (_, line) => line);
  const stepsOver = (reach: number): number =>
    lines.reduce((sum, line) => sum + distance(line, (line + reach) % count), 0);
  const [near, far] = [[1, 2, 4].map(stepsOver), [count >> 2, count >> 3].map(stepsOver)];
  const isDithered = Math.max(near[1], near[2]) < ORDERED * near[0];
  if (isDithered || near[0] + near[1] < ORDERED * (far[0] + far[1])) return false;
  // Lines through print differ sharply from the next too, but only at random do all reaches differ alike.
  const isRandom = Math.min(...near, ...far) > (0.95 - count ** -0.5) * Math.max(...near, ...far);
  const displaced = spreadOver(count).filter((line) => {
    const distances = Float64Array.from(lines, (other) => distance(line, other));
    const beside = [distances[line - 1], distances[line + 1]];
    distances.sort();
    if (!isRandom) return distances[1] < CLOSER * Math.min(...beside);
    const isApart = Math.max(...beside) > 1.1 * distances[Math.min(NEAR_RANK, count >> 2)];
    return isApart && distances[1] < 0.92 * distances[count >> 1];
  });
  return displaced.length > LINES_TESTED * (isRandom ? 0.5 : 0.75);
}

function areShifted(picture: Picture): boolean {
  const { data, width, height } = picture;
  if (Math.min(width, height) < FEWEST_LINES || width > MOST_LINES) return false;
  const rows = spreadOver(height);
  const stepsTo = (offset: number): number =>
    median(rows.map((row) => lineStep(data, 4 * row * width, 4, 4 * (row * width + offset), 4, width - 1)));
  if (stepsTo(-width) < 1.3 * stepsTo(1)) return false;
  return (
    rows.map((row) => bestShift(picture, row)).filter(({ cost, unshifted }) => cost < 0.85 * unshifted).length >
    LINES_TESTED / 2
  );
}
