import type { Picture } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import type { Hypothesis } from "../../model/hypothesis.js";
import type { Region } from "../../model/layout.js";
import type { Detector } from "./detector.js";
import { latticeHypothesis, type Span, spansBetween } from "./lattice.js";
import { linesOfComb, SeamMap, valueAt } from "./seam-map.js";

const SMALLEST_PITCH = 6;
const COUNTS_TRIED = 2;
/** So few seams are often too faint to stand out, so these square grids are always proposed. */
const SMALL_GRIDS = [2, 3, 4, 5];
const MOST_FAINT = 5;
/** More seams than that must have this mean strength. */
const FAINT = 0.06;

/** Tiles that fill a board from edge to edge, at any pitch: a scramble that was scaled, or one in a screenshot. */
export const detectFilledBoards: Detector = ({ picture, boards }) =>
  boards.flatMap((board) => {
    const [x, y] = (["x", "y"] as const).map((axis) => new SeamMap(picture, board, axis).profile());
    const [across, down] = [x, y].map(likelyCounts);
    const squareOn = (count: number, from: number, to: number): number => Math.max(1, Math.round((count * to) / from));
    const grids = [
      ...across.flatMap((cols) => down.map((rows) => [cols, rows])),
      [across[0], squareOn(across[0], board.width, board.height)],
      [squareOn(down[0], board.height, board.width), down[0]],
      [across[0], 1],
      [1, down[0]],
      ...SMALL_GRIDS.map((count) => [count, count]),
    ];
    const isFaint = (profile: Float32Array, count: number): boolean =>
      count > MOST_FAINT && strengthOf(profile, count) < FAINT;
    return grids
      .filter(([cols, rows]) => !isFaint(x, cols) && !isFaint(y, rows))
      .filter(([cols, rows]) => cols * rows > 1 && Math.min(board.width / cols, board.height / rows) >= SMALLEST_PITCH)
      .map(([cols, rows]) => latticeHypothesis(picture, spansOf(x, cols, board.left), spansOf(y, rows, board.top)));
  });

/** A board divided into the grid that the caller gave. */
export function filledBy(picture: Picture, board: Region, { cols, rows }: Grid): Hypothesis {
  const [x, y] = (["x", "y"] as const).map((axis) => new SeamMap(picture, board, axis).profile());
  return latticeHypothesis(picture, spansOf(x, cols, board.left), spansOf(y, rows, board.top));
}

function spansOf(profile: Float32Array, count: number, origin: number): Span[] {
  const length = profile.length - 1;
  const pitch = length / count;
  // A whole pitch is exact, and needs no second look.
  const lines = linesOfComb(
    Number.isInteger(pitch) || pitch < SMALLEST_PITCH ? new Float32Array(length + 1) : profile,
    0,
    pitch,
    count,
  );
  return spansBetween(lines.map((line) => origin + line));
}

/** The numbers of tiles along an axis that explain its seams best. The true one beats its multiples and divisors by √2. */
function likelyCounts(profile: Float32Array): number[] {
  const length = profile.length - 1;
  const ranked = [{ count: 1, merit: -Infinity }];
  for (let count = 2; count <= length / SMALLEST_PITCH; count++)
    ranked.push({ count, merit: strengthOf(profile, count) * Math.sqrt(count - 1) });
  return ranked
    .sort((a, b) => b.merit - a.merit)
    .slice(0, COUNTS_TRIED)
    .map(({ count }) => count);
}

function strengthOf(profile: Float32Array, count: number): number {
  let sum = 0;
  for (let tooth = 1; tooth < count; tooth++) sum += valueAt(profile, (tooth * (profile.length - 1)) / count);
  return sum / (count - 1);
}
