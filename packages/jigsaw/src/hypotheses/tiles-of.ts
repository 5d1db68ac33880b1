import { type Arrangement, type Cell, type LockInput, turnsAfter } from "@puzzlewerk/placement";
import { type CutTiles, cutTiles, restacked } from "../input/cut.js";
import { findFlips } from "../measures/symmetries.js";
import { lineStep } from "../model/colour.js";
import { type Facts, type Hypothesis, posesOf } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import type { Tiles } from "../model/tiles.js";

/** How the matched tiles came from the input's pieces. */
export interface Posing {
  /** The pieces that were given a quarter turn, and then those that were flipped. */
  readonly across: ReadonlySet<number>;
  readonly flips: Uint8Array | undefined;
  /** A sliding puzzle's blank, which is not matched: later pieces count one less as tiles. */
  readonly blank: number | undefined;
}

/** A sliding puzzle has at most so many cells, and its blank varies by less than so many levels. */
const LARGEST_SLIDER = 64;
const PLAIN = 1;

/** The tiles to match under a hypothesis: all of one handedness, lying one way, and without a blank. */
export function tilesOf(
  input: Input,
  hypothesis: Hypothesis,
  facts: Facts,
  mayOmit: boolean,
): CutTiles & { posing: Posing } {
  const { tiles, across, notes } = cutTiles(input, hypothesis.cut);
  const flips = posesOf(hypothesis, facts).mirror ? findFlips(tiles) : undefined;
  const blank = mayOmit && hypothesis.grid ? blankAmong(tiles) : undefined;
  const posing = { across, flips, blank };
  if (!flips && blank === undefined) return { tiles, across, notes, posing };
  const kept = Array.from({ length: tiles.count }, (_, piece) => piece).filter((piece) => piece !== blank);
  return { tiles: restacked(tiles, kept, (piece) => flips?.[piece] === 1), across, notes, posing };
}

/** The one tile that is plain, where all others show something. */
function blankAmong({ data, width, height, count }: Tiles): number | undefined {
  if (count < 4 || count > LARGEST_SLIDER) return undefined;
  const plain = Array.from({ length: count }, (_, piece) => piece).filter((piece) => {
    const first = 4 * piece * width * height;
    const middle = first + 4 * ((height >> 1) * width + (width >> 1));
    return lineStep(data, first, 4 * 7, middle, 0, Math.floor((width * height) / 7)) < PLAIN;
  });
  return plain.length === 1 ? plain[0] : undefined;
}

/** An arrangement of tiles as one of the input's pieces. The blank takes the hole that the others leave. */
export function inPieces({ puzzles, unplaced }: Arrangement, { across, flips, blank }: Posing): Arrangement {
  if (across.size === 0 && !flips && blank === undefined) return { puzzles, unplaced };
  const pieceAt = (tile: number): number => (blank !== undefined && tile >= blank ? tile + 1 : tile);
  const cellOf = ({ piece: tile, turns, confidence }: Cell): Cell => {
    const piece = pieceAt(tile);
    const mirrored = flips?.[piece] === 1;
    return {
      piece,
      turns: turnsAfter(Number(across.has(piece)), mirrored, turns),
      ...(mirrored && { mirrored }),
      confidence,
    };
  };
  const result = {
    puzzles: puzzles.map((puzzle) => ({ ...puzzle, cells: puzzle.cells.map((cell) => cell && cellOf(cell)) })),
    unplaced: unplaced.map(pieceAt),
  };
  if (blank === undefined) return result;
  const cells = result.puzzles[0]?.cells ?? [];
  const hole = cells.indexOf(null);
  if (hole < 0 || unplaced.length > 0) result.unplaced.push(blank);
  else cells[hole] = { piece: blank, turns: 0, confidence: 1 };
  return result;
}

/** Locks on the input's pieces as locks on tiles. */
export const inTiles = (locks: readonly LockInput[], { across, flips }: Posing): LockInput[] =>
  locks.map((lock) =>
    across.has(lock.piece) ? { ...lock, turns: turnsAfter(-1, flips?.[lock.piece] === 1, lock.turns ?? 0) } : lock,
  );
