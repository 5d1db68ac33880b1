// A puzzle of tiles: a photo that the page has scrambled, or pictures that came scrambled.

import { signal } from "@preact/signals";
import { findMisfits, type Layout, type LpRound, type Size, type Truth } from "@puzzlewerk/jigsaw";
import { type Bench, benchOf } from "../desk/desk.js";
import { leftOut } from "../desk/files.js";
import { loadSolver } from "../desk/load-solver.js";
import { type Photo, photoFrom } from "../desk/pictures.js";
import type { PhaseTimes } from "../desk/progress.js";
import { poolFor } from "../ui/pool.js";
import { type Description, UNDESCRIBED } from "./description.js";
import type { JigsawTasks } from "./worker.js";

export interface Scrambling {
  tile: number;
  rotate: boolean;
  noise: number;
}

export interface Result {
  layout: Layout;
  times: PhaseTimes;
  rounds: { round: LpRound; layout: Layout }[];
  /** The pieces that the solver must leave where they are. */
  locked: ReadonlySet<number>;
  isEdited?: boolean;
}

/** `photos` is one scrambled picture, or one picture a tile. */
export interface Jigsaw extends Bench {
  truth?: Truth;
  /** With the size of the photo that was scrambled. */
  scrambling?: Scrambling & { photo: Size };
  described: Description;
  result?: Result;
}

const USUAL_TILES = 400;
const MOST_TILES = 10_000;
const pool = poolFor<JigsawTasks>("jigsaw");

export const jigsaw = benchOf<Jigsaw>("jigsaw");
/** The sliders' values while the photo is being scrambled to match. */
export const pending = signal<Partial<Scrambling>>({});

jigsaw.subscribe(() => {
  pending.value = {};
});

export const inputOf = ({ photos }: Jigsaw): ImageData | ImageData[] =>
  photos.length === 1 ? photos[0].pixels : photos.map(({ pixels }) => pixels);

export function tileRange({ width, height }: Size): { min: number; max: number } {
  const min = Math.max(8, Math.ceil(Math.sqrt((width * height) / MOST_TILES)));
  return { min, max: Math.max(min, Math.min(160, Math.floor(Math.min(width, height) / 2))) };
}

/** Shreds come in any sizes. Pictures that share no size all stay, and the solver says what is wrong with them. */
export async function lay(photos: Photo[]): Promise<Jigsaw> {
  const pictures = photos.map(({ pixels }) => pixels);
  const found = findMisfits(pictures).map((index) => photos[index]);
  const areFew = found.length > 0 && found.length < photos.length;
  const misfits = areFew && !(await (await loadSolver()).mayBeShredded(pictures)) ? found : [];
  const notes = leftOut(
    misfits.map(({ name }) => name),
    "not the size of the other tiles",
  );
  return { photos: photos.filter((photo) => !misfits.includes(photo)), notes, described: UNDESCRIBED };
}

export async function scramble(photo: Photo, signal: AbortSignal, chosen?: Scrambling): Promise<Jigsaw> {
  const { width, height } = photo.pixels;
  const { min, max } = tileRange(photo.pixels);
  const usual = Math.min(max, Math.max(min, 20, Math.round(Math.sqrt((width * height) / USUAL_TILES))));
  const { tile, rotate, noise } = chosen ?? { rotate: false, noise: 0, ...jigsaw.value?.scrambling, tile: usual };
  const options = { tile, rotate, noise };
  const { picture, truth } = await pool.run("shuffle", { picture: photo.pixels, options }, { signal });
  const photos = [await photoFrom(photo.name, picture)];
  return { photos, notes: [], truth, scrambling: { ...options, photo: { width, height } }, described: UNDESCRIBED };
}
