import type { Kind, Way } from "./desk.js";
import { pool } from "./files.js";
import type { Photo } from "./pictures.js";

/** Asks the packages what the pictures show. An ordinary photo is to be cut up, into the kind that is in use. */
export async function recognise(photos: Photo[], current: Kind, signal: AbortSignal): Promise<Way> {
  if (photos.length > 1 || (await pool.run("looksScrambled", photos[0].pixels, { signal })))
    return { kind: "jigsaw", cutUp: false };
  return { kind: current, cutUp: true };
}
