import { DOWN, poseOf, RIGHT, STEP_X, STEP_Y, sideCount, turnsAfter } from "./pose.js";
import type { Arrangement, Grid } from "./puzzle.js";

/** Where each piece truly belongs. */
export interface Key extends Grid {
  /** For each cell of the original, by rows, its piece, and the clockwise quarter turns that set that upright. */
  order: readonly number[];
  turns: readonly number[];
  /** Whether that piece must be flipped first. */
  mirrored?: readonly boolean[];
}

/** The accuracy measures of Cho, Avidan and Freeman (2010) and Gallagher (2012). Shares run from 0 to 1. */
export interface Score {
  /** The share of tiles in their place and upright, under the best turn or mirroring of the whole. */
  direct: number;
  /** The share of true pairs of neighbours that the layout keeps. */
  neighbor: number;
  /** The share of tiles in the largest group that is joined by true pairs. */
  largestComponent: number;
  /** Whether every tile is in its place. */
  perfect: boolean;
}

/** Where the layout puts a tile, and how far from upright. */
interface Spot {
  puzzle: number;
  x: number;
  y: number;
  turns: number;
  mirrored: boolean;
}

/** Compares an arrangement with its key. Both must be sound, and of the same pieces. */
export function scoreArrangement(layout: Arrangement, truth: Key): Score {
  const spots = spotsByHome(layout, truth);
  const { cols, rows } = truth;
  const pairs = (cols - 1) * rows + cols * (rows - 1);
  const kept = keptPairs(spots, truth);
  const inPlace = mostInPlace(spots, truth, layout.puzzles.length);
  return {
    direct: inPlace / spots.length,
    neighbor: pairs === 0 ? inPlace : kept.length / pairs,
    largestComponent: largestGroup(spots.length, kept) / spots.length,
    perfect: inPlace === spots.length,
  };
}

/** For each cell of the original, where its tile went. */
function spotsByHome({ puzzles }: Arrangement, truth: Key): (Spot | undefined)[] {
  const byPiece = new Array<Spot | undefined>(truth.order.length);
  puzzles.forEach(({ cols, cells }, puzzle) => {
    cells.forEach((cell, at) => {
      if (!cell) return;
      const { turns, mirrored = false } = cell;
      byPiece[cell.piece] = { puzzle, x: at % cols, y: Math.floor(at / cols), turns, mirrored };
    });
  });
  return truth.order.map((piece, home) => {
    const spot = byPiece[piece];
    if (!spot) return undefined;
    const mirrored = spot.mirrored !== (truth.mirrored?.[home] ?? false);
    return { ...spot, mirrored, turns: turnsAfter(-truth.turns[home], mirrored, spot.turns) };
  });
}

function keptPairs(spots: (Spot | undefined)[], { cols }: Grid): [number, number][] {
  const kept: [number, number][] = [];
  const visit = (home: number, next: number, direction: number): void => {
    const [a, b] = [spots[home], spots[next]];
    if (!a || !b || a.puzzle !== b.puzzle || a.turns !== b.turns || a.mirrored !== b.mirrored) return;
    const facing = turnsAfter(direction, a.mirrored, a.turns);
    if (b.x === a.x + STEP_X[facing] && b.y === a.y + STEP_Y[facing]) kept.push([home, next]);
  };
  for (let home = 0; home < spots.length; home++) {
    if ((home + 1) % cols !== 0) visit(home, home + 1, RIGHT);
    visit(home, home + cols, DOWN);
  }
  return kept;
}

function mostInPlace(spots: (Spot | undefined)[], { cols, rows }: Grid, puzzles: number): number {
  const counts = new Int32Array(2 * sideCount(puzzles));
  spots.forEach((spot, home) => {
    if (!spot) return;
    const [x, y] = [spot.mirrored ? cols - 1 - (home % cols) : home % cols, Math.floor(home / cols)];
    const turnedX = [x, rows - 1 - y, cols - 1 - x, y][spot.turns];
    const turnedY = [y, x, rows - 1 - y, cols - 1 - x][spot.turns];
    if (spot.x === turnedX && spot.y === turnedY) counts[poseOf(2 * spot.puzzle + Number(spot.mirrored), spot.turns)]++;
  });
  return counts.reduce((most, count) => Math.max(most, count), 0);
}

function largestGroup(count: number, pairs: [number, number][]): number {
  const parents = Int32Array.from({ length: count }, (_, index) => index);
  const sizes = new Int32Array(count).fill(1);
  const rootOf = (member: number): number => (parents[member] === member ? member : rootOf(parents[member]));
  let largest = 1;
  for (const pair of pairs) {
    const [small, large] = pair.map(rootOf).sort((a, b) => sizes[a] - sizes[b]);
    if (small === large) continue;
    parents[small] = large;
    sizes[large] += sizes[small];
    largest = Math.max(largest, sizes[large]);
  }
  return largest;
}
