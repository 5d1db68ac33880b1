import type { Matches } from "../../model/matches.js";
import {
  DOWN,
  isAllowedTurn,
  NONE,
  opposite,
  pieceOf,
  poseShowing,
  RIGHT,
  sideCount,
  sideFacing,
} from "../../model/pose.js";
import type { Ratios } from "../ratios.js";

/** The paper admits matches within 1.07 of the best in squared distances; this is its root. */
const LARGEST_RATIO = 1.035;
const MOST_PARTNERS = 10;
/** Flat areas close loops without number, so only the cheapest few at each corner are kept. */
const LOOPS_PER_CORNER = 4;

/** A square of order n + 1: a loop of four squares of order n, each one cell from the next. */
export interface Loop {
  /** Indices into the order below: top left, top right, bottom left, bottom right. At order 1, they are poses. */
  readonly parts: readonly [number, number, number, number];
  readonly cost: number;
}

/** All squares of one order. Those with the same corner have consecutive indices. */
export interface Squares {
  readonly count: number;
  /** The pose in a square's top left cell. */
  cornerOf(square: number): number;
  /** The squares that may lie one cell to the right, or one cell down. */
  following(square: number, direction: typeof RIGHT | typeof DOWN): number[];
  /** `Infinity` if the parts make no loop after all. */
  costOf(parts: Loop["parts"]): number;
}

/** The four seams of a loop of poses, as pairs of sides. */
export function seamsOf([topLeft, topRight, bottomLeft, bottomRight]: Loop["parts"]): [number, number][] {
  const seam = (pose: number, direction: number, next: number): [number, number] => [
    sideFacing(pose, direction),
    sideFacing(next, opposite(direction)),
  ];
  return [
    seam(topLeft, RIGHT, topRight),
    seam(topLeft, DOWN, bottomLeft),
    seam(topRight, DOWN, bottomRight),
    seam(bottomLeft, RIGHT, bottomRight),
  ];
}

/** The squares of order 1: poses, followed by their likely partners. */
export function singlePieces(matches: Matches, ratios: Ratios): Squares {
  const { pieces, orientations, depth, candidates, costs } = matches;
  const ratioOf = ([side, other]: [number, number]): number =>
    ratios.match(side, other, matches.cost(side, other)).ratio;
  return {
    count: sideCount(pieces),
    cornerOf: (pose) => pose,
    following(pose, direction) {
      const poses: number[] = [];
      if (!isAllowedTurn(pose, orientations)) return poses;
      const side = sideFacing(pose, direction);
      for (let slot = side * depth; slot < side * depth + Math.min(depth, MOST_PARTNERS); slot++) {
        const other = candidates[slot];
        if (other === NONE || ratios.match(side, other, costs[slot]).ratio > LARGEST_RATIO) continue;
        poses.push(poseShowing(other, opposite(direction)));
      }
      return poses;
    },
    costOf(parts) {
      if (pieceOf(parts[0]) === pieceOf(parts[3]) || pieceOf(parts[1]) === pieceOf(parts[2])) return Infinity;
      return seamsOf(parts).reduce((sum, seam) => sum + ratioOf(seam), 0);
    },
  };
}

/** The loops of some squares, as the squares of the next order. One follows another where their parts coincide. */
export function nextOrder(below: Squares, loops: readonly Loop[]): Squares {
  const corners = Int32Array.from(loops, ({ parts }) => below.cornerOf(parts[0]));
  const byTopLeft = new Map<number, number[]>();
  loops.forEach(({ parts }, index) => {
    byTopLeft.set(parts[0], [...(byTopLeft.get(parts[0]) ?? []), index]);
  });
  return {
    count: loops.length,
    cornerOf: (square) => corners[square],
    following(square, direction) {
      const [, topRight, bottomLeft, bottomRight] = loops[square].parts;
      const [start, shared] = direction === RIGHT ? [topRight, 2] : [bottomLeft, 1];
      return (byTopLeft.get(start) ?? []).filter((next) => loops[next].parts[shared] === bottomRight);
    },
    costOf: (parts) => parts.reduce((sum, part) => sum + loops[part].cost, 0),
  };
}

/** Finds where going right and then down meets going down and then right. */
export function closeLoops(squares: Squares): Loop[] {
  const rights = Array.from({ length: squares.count }, (_, square) => squares.following(square, RIGHT));
  const downs = Array.from({ length: squares.count }, (_, square) => squares.following(square, DOWN));
  const loops: Loop[] = [];
  let atCorner: Loop[] = [];
  for (let topLeft = 0; topLeft < squares.count; topLeft++) {
    for (const topRight of rights[topLeft]) {
      for (const bottomLeft of downs[topLeft]) {
        // One way to close each pair of arms bounds the work where everything ties.
        const bottomRight = downs[topRight].find((square) => rights[bottomLeft].includes(square));
        if (bottomRight === undefined) continue;
        const parts = [topLeft, topRight, bottomLeft, bottomRight] as const;
        const cost = squares.costOf(parts);
        if (cost < Infinity) atCorner.push({ parts, cost });
      }
    }
    if (topLeft + 1 < squares.count && squares.cornerOf(topLeft + 1) === squares.cornerOf(topLeft)) continue;
    loops.push(...atCorner.sort((a, b) => a.cost - b.cost).slice(0, LOOPS_PER_CORNER));
    atCorner = [];
  }
  return loops;
}
