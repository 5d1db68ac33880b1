import type { Grid, Puzzle } from "@puzzlewerk/placement";

const PARTS = [2, 3];
/** Of the seams within the true tiles, at least this share are made again, and of those between them at most this. */
const REJOINED = 0.5;
const BY_CHANCE = 0.2;

/** Whether a cut split the true tiles: its pieces come together as they lay, but for every second or third line. */
export function splitsTiles(grid: Grid, puzzles: readonly Puzzle[]): boolean {
  const lines = [new Float64Array(grid.cols), new Float64Array(grid.rows)];
  for (const { cols, cells } of puzzles) {
    for (const [at, cell] of cells.entries()) {
      for (const next of [(at + 1) % cols > 0 ? cells[at + 1] : null, cells[at + cols]]) {
        if (!cell || !next) continue;
        const [later, apart] = [Math.max(cell.piece, next.piece), Math.abs(cell.piece - next.piece)];
        if (apart === 1) lines[0][later % grid.cols] += 1 / grid.rows;
        if (apart === grid.cols) lines[1][Math.floor(later / grid.cols)] += 1 / grid.cols;
      }
    }
  }
  const meanOf = (shares: Float64Array): number => shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return lines.some((kept) =>
    PARTS.some(
      (parts) =>
        kept.length > parts &&
        kept.length % parts === 0 &&
        meanOf(kept.filter((_, line) => line % parts > 0)) > REJOINED &&
        meanOf(kept.filter((_, line) => line > 0 && line % parts === 0)) < BY_CHANCE,
    ),
  );
}
