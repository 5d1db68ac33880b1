import { type Arrangement, type Cell, type LockInput, turnsAfter } from "@puzzlewerk/placement";

/** How the matched tiles came from the input's pieces. */
export interface Posing {
  /** The pieces that were given a quarter turn, and then those that were flipped. */
  readonly across: ReadonlySet<number>;
  readonly flips: Uint8Array | undefined;
  /** A sliding puzzle's blank, which is not matched: later pieces count one less as tiles. */
  readonly blank: number | undefined;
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
