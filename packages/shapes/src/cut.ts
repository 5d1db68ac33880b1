import { clamp, type Picture, type Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { checkGrid, checkNumber, checkPieceCount, LIMITS, pictureList } from "./checks.js";
import type { Scattered } from "./cut/scatter.js";
import { ShapesError } from "./errors.js";
import type { CutOptions } from "./options.js";
import { withPool } from "./workers.js";

/** Cuts a picture into interlocking pieces, and scatters them on a background whose colour it avoids. */
export async function cut(input: Picture, options: CutOptions = {}): Promise<Scattered> {
  const [picture] = pictureList(input);
  const {
    pieces = 48,
    rotate = true,
    table = false,
    touching = 0,
    missing = 0,
    blur = 0,
    noise = 0,
    seed = 1,
    signal,
    onProgress,
  } = options;
  if (options.pieces !== undefined && options.grid) {
    throw new ShapesError("bad-option", "give the number of pieces or the grid, not both");
  }
  checkNumber("the number of pieces", pieces, 4, Infinity);
  checkPieceCount(pieces);
  checkNumber("the piece size", options.pieceSize, 32, 1000, false);
  checkNumber("the blur", blur, 0, 10, false);
  checkNumber("the noise", noise, 0, 255, false);
  const grid = options.grid ?? gridFor(picture, pieces);
  checkGrid(grid, 2);
  checkNumber("the share that touch", touching, 0, 1, false);
  checkNumber("the number of missing pieces", missing, 0, grid.cols * grid.rows - 1);
  const natural = Math.sqrt((picture.width * picture.height) / (grid.cols * grid.rows));
  const pieceSize = options.pieceSize ?? clamp(natural, 64, 1000);
  const job = { picture, grid, pieceSize, rotate, table, touching, missing, blur, noise, seed };
  return withPool(options, (pool) => pool.run("cut", job, { signal, onProgress }));
}

/** The grid that best trades the number of pieces against their squareness. */
function gridFor({ width, height }: Size, pieces: number): Grid {
  let best = { cols: 2, rows: 2 };
  const flaw = ({ cols, rows }: Grid): number =>
    Math.abs(Math.log((cols * rows) / pieces)) + Math.log(width / cols / (height / rows)) ** 2 / 4;
  for (let rows = 2; rows <= pieces / 2; rows++) {
    const grid = { cols: Math.round(pieces / rows), rows };
    if (grid.cols * grid.rows <= LIMITS.pieces && flaw(grid) < flaw(best)) best = grid;
  }
  return best;
}
