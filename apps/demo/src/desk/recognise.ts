// Asks the packages what the person's pictures show.
import type { NoteCode } from "@puzzlewerk/jigsaw";
import type { Kind, Way } from "./desk.js";
import { pool } from "./files.js";
import { loadSolver } from "./load-solver.js";
import { type Photo, shrunk } from "./pictures.js";

const UNSCRAMBLED: string[] = ["no-seams", "in-order"] satisfies NoteCode[];
const KINDS = { interlocking: "interlocking", "free-form": "fragments", rectangles: "jigsaw" } as const;
/** Of many pictures, so many are looked at. */
const SAMPLED = 5;

/** An ordinary photo is to be cut up, into the kind of puzzle that is in use. */
export async function recognise(photos: Photo[], current: Kind, signal: AbortSignal): Promise<Way> {
  const sample = photos.filter((_, at) => at % Math.ceil(photos.length / SAMPLED) === 0);
  const pictures = await Promise.all(sample.map(async (photo) => (await shrunk(photo)).pixels));
  const loose = await pool.run("detectPieces", pictures, { signal });
  if (loose) return { kind: KINDS[loose], cutUp: false };
  const isPhoto = photos.length === 1 && !(await isScrambled(photos[0], signal));
  return isPhoto ? { kind: current, cutUp: true } : { kind: "jigsaw", cutUp: false };
}

/** Only a solve tells a few tiles from a collage. Many clear seams are proof enough. */
async function isScrambled({ pixels }: Photo, signal: AbortSignal): Promise<boolean> {
  if (await pool.run("hasManySeams", pixels, { signal })) return true;
  const { solve } = await loadSolver();
  const { notes = [] } = await solve(pixels, { effort: "fast", signal });
  return !notes.some(({ code }) => UNSCRAMBLED.includes(code));
}
