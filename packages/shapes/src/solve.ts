import type { Picture } from "@puzzlewerk/imaging";
import type { Pool } from "@puzzlewerk/pool";
import { checkGrid, checkNumber, checkPieceCount, pictureList, soundPicture } from "./checks.js";
import { ShapesError } from "./errors.js";
import { type Findings, gaugeOf, sortShapes } from "./find/pieces.js";
import { LARGEST } from "./find/shape.js";
import type { Layout } from "./layout.js";
import type { SolveOptions } from "./options.js";
import type { tasks } from "./tasks.js";
import { withPool } from "./workers.js";

/** Finds the pieces that lie on a plain ground in one picture or several, and joins those that fit. */
export async function solve(input: Picture | readonly Picture[], options: SolveOptions = {}): Promise<Layout> {
  const pictures = pictureList(input);
  const { shapeOnly = false, grid, turns = 0, seed = 1, signal, onProgress } = options;
  if (grid !== undefined && grid !== "unknown") checkGrid(grid, 1);
  checkNumber("turns", turns, 0, 3);
  const reference = options.reference === undefined ? undefined : soundPicture(options.reference, "the reference");
  const room = typeof grid === "object" ? grid.cols * grid.rows : Infinity;
  const sizes = pictures.map(({ width, height }) => ({ width, height }));
  return withPool(options, async (pool) => {
    const findings = await findPieces(pool, pictures, options);
    const count = findings.pieces.length;
    if (count === 0) {
      throw new ShapesError(
        "no-pieces",
        "found no jigsaw pieces; lay them apart on a plain background that differs from them, or cut a photo into some",
      );
    }
    if (count > room) {
      throw new ShapesError(
        "bad-option",
        `a grid of ${room} cells cannot hold the ${count} pieces found; give a larger one, or none`,
      );
    }
    checkPieceCount(count);
    return pool.run(
      "solve",
      { findings, pictures: sizes, reference, shapeOnly, grid, turns, seed },
      { signal, onProgress },
    );
  });
}

async function findPieces(
  pool: Pool<typeof tasks>,
  pictures: Picture[],
  { reference, signal, onProgress }: SolveOptions,
): Promise<Findings> {
  let done = 0;
  onProgress?.({ phase: "find", done, total: pictures.length });
  const withPrint = reference !== undefined;
  const shapes = await Promise.all(
    pictures.map(async (picture) => {
      const found = await pool.run("find", { picture, withPrint }, { signal });
      onProgress?.({ phase: "find", done: ++done, total: pictures.length });
      return found;
    }),
  );
  // A picture of nothing but joined sections does not tell how large a piece is, but the others do.
  const findings = sortShapes(shapes);
  const gauge = gaugeOf(findings);
  const again = shapes.map((own, at) => {
    const hasOnlySections =
      !findings.pieces.some(({ picture }) => picture === at) && own.some(({ area }) => area > LARGEST * gauge.usual);
    return hasOnlySections ? pool.run("find", { picture: pictures[at], gauge, withPrint }, { signal }) : own;
  });
  return sortShapes(await Promise.all(again));
}
