// Reads the input a few pictures at a time, and keeps only what matching needs of each strip.
import { median, type Picture, type Size } from "@puzzlewerk/imaging";
import { JigsawError } from "@puzzlewerk/placement";
import { checkPicture } from "../model/checks.js";
import { LIMITS } from "../model/limits.js";
import { mayHoldStrips, SHORTEST } from "./find-strips.js";
import { isSlender } from "./ground.js";
import type { ShredJob } from "./match.js";
import type { Shred } from "./tasks.js";

/** A picture that is read when it is needed, and then let go. A bag of many pages need not fit in memory. */
export interface Scan extends Size {
  read(): Picture | Promise<Picture>;
}

/** A strip of the input. They are numbered by picture, and on a sheet from left to right. */
export interface Piece extends Shred {
  readonly piece: number;
  readonly picture: number;
}

/** Fewer strips are left to the solver of tiles. */
const FEWEST = 3;
/** If none of this many first pictures may hold strips, the rest are not looked at. */
const GLANCES = 3;
/** A document's paper is at least this bright, and mostly plain. This share of its rows cross a thin stroke. */
const DARKEST_PAPER = 110;
const LEAST_PLAIN = 0.5;
const LEAST_STROKED = 0.015;

export async function pictureOf(scans: readonly (Picture | Scan)[], index: number): Promise<Picture> {
  const scan = scans[index];
  const picture = "read" in scan && typeof scan.read === "function" ? await scan.read() : (scan as Picture);
  checkPicture(picture, scans.length > 1 ? `picture ${index}` : undefined);
  return { width: picture.width, height: picture.height, data: picture.data };
}

function checkStripCount(strips: number): void {
  if (strips <= LIMITS.strips) return;
  const [count, limit] = [strips, LIMITS.strips].map((number) => number.toLocaleString("en"));
  throw new JigsawError(
    "too-large",
    `there are at least ${count} strips and the limit is ${limit}; give fewer at once`,
  );
}

/** Whether pictures may hold shredded strips. It rules out nearly all other input, by its sizes and a few pixels. */
export async function mayBeShredded(scans: readonly (Picture | Scan)[]): Promise<boolean> {
  const long = scans.filter((scan) => Math.max(scan?.width, scan?.height) >= SHORTEST);
  if (long.length <= scans.length / 2 || scans.some((scan) => !scan)) return false;
  const slender = long.filter(isSlender);
  if (slender.length > scans.length / 2) {
    // So many strips may still be within the limits of tiles.
    if (slender.reduce((sum, { width, height }) => sum + width * height, 0) > LIMITS.pixels)
      checkStripCount(slender.length);
    return slender.length >= FEWEST && slender.length <= LIMITS.strips;
  }
  for (let index = 0; index < Math.min(GLANCES, scans.length); index++) {
    if (mayHoldStrips(await pictureOf(scans, index))) return true;
  }
  return false;
}

/** The strips, the pictures that hold none, and the number of things on sheets that are not strips. */
export interface Input {
  readonly pieces: Piece[];
  readonly strays: number[];
  readonly others: number;
}

/** Returns nothing unless most of the pictures hold strips. */
export async function readInput(job: ShredJob, scans: readonly (Picture | Scan)[]): Promise<Input | undefined> {
  const { pool, signal, report } = job;
  const found = scans.map(() => ({ shreds: [] as Shred[], others: 0 }));
  let [next, done, strips] = [0, 0, 0];
  const lane = async (): Promise<void> => {
    try {
      while (next < scans.length) {
        const index = next++;
        const picture = await pictureOf(scans, index);
        if (mayHoldStrips(picture)) found[index] = await pool.run("readShreds", picture, { signal });
        strips += found[index].shreds.length;
        checkStripCount(strips);
        report("cut", { done: ++done, total: scans.length });
      }
    } finally {
      next = scans.length;
    }
  };
  // A whole sheet is large, so fewer are held at once.
  await Promise.all(Array.from({ length: isSlender(scans[0]) ? 2 * pool.size + 2 : Math.min(pool.size, 2) }, lane));

  const strays = [...found.keys()].filter((index) => found[index].shreds.length === 0);
  if (strips < FEWEST || 2 * strays.length > scans.length) return undefined;
  const pieces = found
    .flatMap(({ shreds }, picture) => shreds.map((shred) => ({ ...shred, picture })))
    .map((shred, piece) => ({ ...shred, piece }));
  const others = found.reduce((sum, each) => sum + (each.shreds.length > 0 ? each.others : 0), 0);
  return { pieces, strays, others };
}

/** Whether the strips are mostly plain, light paper with thin marks on it. */
export function isPrinted(shreds: readonly Shred[]): boolean {
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const [stroked, inked] = [mean(shreds.map(({ stroked }) => stroked)), mean(shreds.map(({ inked }) => inked))];
  return (
    median(shreds.map(({ paper }) => paper)) >= DARKEST_PAPER &&
    mean(shreds.map(({ plain }) => plain)) >= LEAST_PLAIN &&
    stroked >= Math.max(LEAST_STROKED, inked / 5)
  );
}

/** The strips in an order that only their pixels decide, so that the order of the input decides nothing. */
export function inOwnOrder(pieces: readonly Piece[]): Piece[] {
  const hashOf = ({ ink: { data } }: Piece): number => {
    let hash = 0;
    for (let at = 0; at < data.length; at++) hash = (Math.imul(hash, 31) + data[at]) | 0;
    return hash;
  };
  return pieces
    .map((piece) => ({ piece, hash: hashOf(piece) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ piece }) => piece);
}
