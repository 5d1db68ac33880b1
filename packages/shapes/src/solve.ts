import type { Picture } from "@puzzlewerk/imaging";
import type { Pool } from "@puzzlewerk/pool";
import { checkGrid, checkNumber, checkPieceCount, pictureList } from "./checks.js";
import { ShapesError } from "./errors.js";
import { type Findings, sortShapes } from "./find/pieces.js";
import type { Layout } from "./layout.js";
import type { SolveOptions } from "./options.js";
import type { Attempt, tasks } from "./tasks.js";
import { withPool } from "./workers.js";

/** An attempt stands if nearly all its sides are surely right, or if most are and nothing is amiss. */
function stands({ layout: { pieces, problems, notes }, merit }: Attempt): boolean {
  return pieces.length > problems.length && merit >= (notes?.length ? 0.95 : 0.6) * 4 * pieces.length;
}

/** Finds the pieces that lie apart on a plain background in one picture or several, and puts them together. */
export async function solve(input: Picture | readonly Picture[], options: SolveOptions = {}): Promise<Layout> {
  const pictures = pictureList(input);
  const { shapeOnly = false, grid, turns = 0, seed = 1, signal, onProgress } = options;
  if (grid !== undefined && grid !== "unknown") checkGrid(grid, 1);
  checkNumber("turns", turns, 0, 3);
  const room = typeof grid === "object" ? grid.cols * grid.rows : Infinity;
  const sizes = pictures.map(({ width, height }) => ({ width, height }));
  return withPool(options, async (pool) => {
    let best: Attempt | undefined;
    let mostFound = 0;
    // A grey patch may be a shadow or part of a piece. Only the fit of the pieces tells which.
    for (const shadows of [false, true]) {
      const findings = await findPieces(pool, pictures, shadows, options);
      const count = findings.pieces.length;
      mostFound = Math.max(mostFound, count);
      if (count === 0 || count > room) continue;
      checkPieceCount(count);
      const job = { findings, pictures: sizes, shapeOnly, grid, turns, seed };
      const attempt = await pool.run("solve", job, { signal, onProgress });
      if (!best || attempt.merit > best.merit) best = attempt;
      if (stands(attempt)) break;
    }
    if (best) return best.layout;
    if (mostFound > room) {
      throw new ShapesError(
        "bad-option",
        `a grid of ${room} cells cannot hold the ${mostFound} pieces found; give a larger one, or none`,
      );
    }
    throw new ShapesError(
      "no-pieces",
      "found no jigsaw pieces; lay them apart on a plain background that differs from them, or cut a photo into some",
    );
  });
}

async function findPieces(
  pool: Pool<typeof tasks>,
  pictures: Picture[],
  shadows: boolean,
  { signal, onProgress }: SolveOptions,
): Promise<Findings> {
  let done = 0;
  onProgress?.({ phase: "find", done, total: pictures.length });
  const shapes = pictures.map(async (picture) => {
    const found = await pool.run("find", { picture, shadows }, { signal });
    onProgress?.({ phase: "find", done: ++done, total: pictures.length });
    return found;
  });
  return sortShapes(await Promise.all(shapes));
}
