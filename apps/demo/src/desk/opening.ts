// The one way in: files or a sample are opened, recognised, and laid on the desk.

import { Job } from "../ui/job.js";
import { revealBoard } from "../ui/reveal.js";
import {
  type Bench,
  type Desk,
  desk,
  type Kind,
  keyOf,
  type Source,
  timeline,
  update,
  type Way,
  type Workshop,
} from "./desk.js";
import { fetchSample, openPictures } from "./files.js";
import { type Photo, shrunk } from "./pictures.js";
import { recognise } from "./recognise.js";

export const loading = new Job();

const workshops = new Map<Kind, () => Promise<Workshop>>();

/** Makes a kind of jigsaw known. The kinds build on the desk, so it cannot import them. */
export function offer(kind: Kind, load: () => Promise<Workshop>): void {
  workshops.set(kind, load);
}

// What is still loading was meant for a desk that has gone.
desk.subscribe(() => loading.cancel());

export function chooseSample(file: string, kind = desk.value?.way.kind ?? "jigsaw"): Promise<void> {
  return loading.run(async (signal) => {
    const source = await openPictures([await fetchSample(file, signal)], signal);
    await replace(source, { kind, cutUp: true }, signal);
  });
}

export function openFiles(files: File[]): Promise<void> {
  return loading.run(async (signal) => {
    const source = await openPictures(files, signal);
    const guess = await recognise(source.photos, desk.value?.way.kind ?? "jigsaw", signal);
    await replace({ ...source, guess }, guess, signal);
  });
}

/** Adds pictures to those on the desk, and takes them in the same way. */
export function addFiles(files: File[]): Promise<void> {
  return loading.run(async (signal) => {
    if (!desk.value) return;
    const { source, way } = desk.value;
    await replace({ ...source, ...(await openPictures(files, signal, source.photos)) }, way, signal);
  });
}

/** With no file, the box picture is taken away. */
export function chooseReference(files: File[]): Promise<void> {
  return loading.run(async (signal) => {
    const reference = files.length > 0 ? (await openPictures(files, signal)).photos[0] : undefined;
    if (desk.value) timeline.commit({ ...desk.value, source: { ...desk.value.source, reference } });
  });
}

/** Takes the same pictures in another way. */
export function takeAs(changes: Partial<Way>): Promise<void> {
  return loading.run(async (signal) => {
    if (!desk.value) return;
    const { source, way, benches } = desk.value;
    const next = await laidOut(source, { ...way, ...changes }, benches, signal);
    if (keyOf(next.way) !== keyOf(way)) timeline.commit(next);
  });
}

/** Cuts the photo on the desk up again. Drags of one slider are one `gesture`. */
export function cutAgain(cut: (photo: Photo, signal: AbortSignal) => Promise<Bench>, gesture?: string): Promise<void> {
  return loading.run(async (signal) => {
    if (desk.value) update(await cutUp(desk.value.source.photos[0], cut, signal), gesture);
  });
}

async function replace(source: Source, way: Way, signal: AbortSignal): Promise<void> {
  const [before, next] = [desk.value, await laidOut(source, way, {}, signal)];
  if (!before) return timeline.amend(next);
  const hadResult = Object.values(before.benches).some(({ result }) => result);
  const isAdded = source.photos.includes(before.source.photos[0]);
  timeline.commit({ ...next, setAside: hadResult || (Boolean(before.source.guess) && !isAdded) });
  revealBoard();
}

async function laidOut(source: Source, way: Way, benches: Desk["benches"], signal: AbortSignal): Promise<Desk> {
  const workshop = await workshops.get(way.kind)?.();
  if (!workshop) throw new Error(`${way.kind} was never offered`);
  const bench =
    benches[keyOf(way)] ??
    (way.cutUp ? await cutUp(source.photos[0], workshop.cut, signal) : await workshop.lay(source.photos));
  signal.throwIfAborted();
  return { source, way, workshop, benches: { ...benches, [keyOf(way)]: bench } };
}

async function cutUp(photo: Photo, cut: Workshop["cut"], signal: AbortSignal): Promise<Bench> {
  const small = await shrunk(photo);
  const bench = await cut(small, signal);
  signal.throwIfAborted();
  const [from, to] = [photo, small].map(({ pixels }) => `${pixels.width} × ${pixels.height}`);
  return from === to
    ? bench
    : { ...bench, notes: [`The photo was scaled down from ${from} to ${to} pixels before cutting.`] };
}
