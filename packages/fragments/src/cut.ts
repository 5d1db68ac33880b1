import type { Picture } from "@puzzlewerk/imaging";
import { checkNumber, checkPieceCount, checkPixelCount, pictureList } from "./checks.js";
import type { Scattered } from "./cut/scatter.js";
import { FragmentsError } from "./errors.js";
import type { CutOptions } from "./options.js";
import { withPool } from "./workers.js";

const LEAST_DEFAULT_SIZE = 64;

/** Tears a picture into fragments, wears their edges, and scatters them at random angles on a transparent ground. */
export async function cut(input: Picture, options: CutOptions = {}): Promise<Scattered> {
  const [picture] = pictureList(input);
  const { pieces = 24, pieceSize, erode = 0, seed = 1, signal, onProgress } = options;
  checkNumber("pieces", pieces, 2, Infinity);
  checkPieceCount(pieces);
  checkNumber("pieceSize", pieceSize, 32, 1000, false);
  const natural = Math.sqrt((picture.width * picture.height) / pieces);
  const size = pieceSize ?? Math.max(natural, LEAST_DEFAULT_SIZE);
  checkNumber("erode", erode, 0, Math.floor(size / 8), false);
  checkPixelCount(Math.ceil(pieces * size * size), "the enlarged picture", "ask for fewer or smaller fragments");
  if (Math.min(picture.width, picture.height) < natural / 2) {
    throw new FragmentsError("bad-picture", `the picture is too narrow for ${pieces} fragments; ask for more`);
  }
  const job = { picture, pieces, zoom: size / natural, erode, seed };
  return withPool(options, (pool) => pool.run("cut", job, { signal, onProgress }));
}
