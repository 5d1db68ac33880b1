import { motionBetween, movePoint, type Point } from "@puzzlewerk/imaging";
import type { Ink } from "./ink.js";

/** Cells across a piece, and from the window's middle to its edge. */
const CELLS = 24;
const HALF = 38;
const ANGLES = 18;
/** In cells: the shoulder at either end of a side, beyond which no knob sticks out, and how far bare ground must reach. */
const SHOULDER = 6;
const CLEARANCE = 5;
/** The body covers the window's middle, give or take this many cells. */
const PLAY = 4;

/**
 * The corners of the rectangles that may be a piece's body, best first, one for each angle: ink lines their shoulders
 * and lies within them, and none lies beyond their corners. `lengths` bounds a side.
 */
export function likelyBodies(ink: Ink, [shortest, longest]: [number, number], count: number): Point[][] {
  const cell = ink.size / CELLS;
  const [least, most] = [
    Math.round(shortest / cell),
    Math.min(Math.round(longest / cell), HALF - CLEARANCE - PLAY + 4),
  ];
  const spans: [number, number][] = [];
  for (let length = least; length <= most; length++) {
    for (let from = HALF - length - PLAY; from <= HALF + PLAY; from++) {
      if (from >= CLEARANCE && from + length + CLEARANCE <= 2 * HALF) spans.push([from, from + length]);
    }
  }
  const bodies = Array.from({ length: ANGLES }, (_, step) => {
    const motion = motionBetween({ x: HALF, y: HALF }, ink.centre, (step * Math.PI) / 2 / ANGLES, cell);
    const sum = summed((x, y) => {
      const point = movePoint(motion, { x, y });
      return ink.at(point.x, point.y);
    });
    // What a corner earns, by its place, for each of the four ways that it can face.
    const [upLeft, upRight, downRight, downLeft] = [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ].map(([dx, dy]) =>
      Float32Array.from({ length: (2 * HALF + 1) ** 2 }, (_, at) => {
        const [x, y] = [at % (2 * HALF + 1), Math.floor(at / (2 * HALF + 1))];
        const box = (a: number, b: number, c: number, d: number): number =>
          sum(x + dx * a, y + dy * b, x + dx * c, y + dy * d);
        const lining = Math.min(box(-1, -1, SHOULDER, 1), SHOULDER) + Math.min(box(-1, -1, 1, SHOULDER), SHOULDER);
        const beyond = box(-CLEARANCE, -CLEARANCE, SHOULDER, SHOULDER) - box(-1, -1, SHOULDER, SHOULDER);
        return lining - beyond + 0.05 * dx * dy * sum(0, 0, x, y);
      }),
    );
    let best = { merit: -Infinity, corners: [] as Point[] };
    for (const [top, bottom] of spans) {
      const [upper, lower] = [top * (2 * HALF + 1), bottom * (2 * HALF + 1)];
      for (const [left, right] of spans) {
        const merit = upLeft[upper + left] + upRight[upper + right] + downRight[lower + right] + downLeft[lower + left];
        if (merit <= best.merit) continue;
        best = {
          merit,
          corners: [
            [left, top],
            [right, top],
            [right, bottom],
            [left, bottom],
          ].map(([x, y]) => movePoint(motion, { x, y })),
        };
      }
    }
    return best;
  });
  return bodies
    .filter(({ corners }) => corners.length > 0)
    .sort((a, b) => b.merit - a.merit)
    .slice(0, count)
    .map(({ corners }) => corners);
}

/** Sums a function over any box of the window's cells, given two opposite corners, by a summed-area table. */
function summed(valueAt: (x: number, y: number) => number): (x0: number, y0: number, x1: number, y1: number) => number {
  const stride = 2 * HALF + 1;
  const table = new Float32Array(stride * stride);
  for (let y = 1; y < stride; y++) {
    for (let x = 1, line = 0; x < stride; x++) {
      line +=
        (valueAt(x - 0.75, y - 0.75) +
          valueAt(x - 0.25, y - 0.75) +
          valueAt(x - 0.75, y - 0.25) +
          valueAt(x - 0.25, y - 0.25)) /
        4;
      table[y * stride + x] = table[(y - 1) * stride + x] + line;
    }
  }
  const upTo = (x: number, y: number): number => table[y * stride + x] ?? 0;
  return (x0, y0, x1, y1) => Math.abs(upTo(x1, y1) - upTo(x0, y1) - upTo(x1, y0) + upTo(x0, y0));
}
