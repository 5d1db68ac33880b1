// What lies on the table, for every kind of jigsaw. It is one value, so that any change to it can be undone.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { History } from "../ui/history.js";
import type { Photo } from "./pictures.js";

export type Kind = "jigsaw" | "interlocking" | "fragments";

/** How the pictures are taken: as a kind of puzzle, or as a photo that the page cuts up into that kind. */
export interface Way {
  kind: Kind;
  cutUp: boolean;
}

/** What the person brought, or a sample. */
export interface Source {
  photos: Photo[];
  notes: string[];
  /** What the pictures looked like. A sample has none. */
  guess?: Way;
  /** The whole picture, as on a puzzle's box. */
  reference?: Photo;
}

/** A puzzle and the work done on it. Each kind adds its own fields. */
export interface Bench {
  /** What the solver is given. */
  photos: Photo[];
  notes: string[];
  /** Present when the page did the cutting. */
  truth?: unknown;
  result?: unknown;
}

/** A kind of jigsaw: how its puzzles are set up, and its parts of the screen. */
export interface Workshop {
  title: string;
  lead: string;
  lay(photos: Photo[]): Bench | Promise<Bench>;
  cut(photo: Photo, signal: AbortSignal): Promise<Bench>;
  Board: ComponentType;
  Below?: ComponentType;
  Solver: ComponentType;
  Settings: ComponentType;
}

export interface Desk {
  source: Source;
  way: Way;
  workshop: Workshop;
  /** By way, so that going back to one finds the work as it was left. */
  benches: Record<string, Bench>;
  /** Whether the last step took work off the table. */
  setAside?: boolean;
}

/** At eight bytes each. */
const MOST_REMEMBERED_PIXELS = 80e6;

export const timeline = new History<Desk | undefined>(undefined, (desks) => pixelsOf(desks) > MOST_REMEMBERED_PIXELS);
export const desk = timeline.state;

export const keyOf = ({ kind, cutUp }: Way): string => `${kind}${cutUp ? ", cut up" : ""}`;

export const bench = computed(() => desk.value?.benches[keyOf(desk.value.way)]);

/** The bench, while it is of one kind. */
export const benchOf = <Own extends Bench>(kind: Kind): ReadonlySignal<Own | undefined> =>
  computed(() => (desk.value?.way.kind === kind ? (bench.value as Own) : undefined));

/** Changes the bench, as a step that can be undone. */
export function update<Own extends Bench>(next: Own, gesture?: string): void {
  const now = desk.value;
  if (!now) return;
  const setAside = !next.result && Boolean(bench.value?.result || now.setAside);
  timeline.commit({ ...now, benches: { ...now.benches, [keyOf(now.way)]: next }, setAside }, gesture);
}

function pixelsOf(desks: (Desk | undefined)[]): number {
  const lists = new Set(
    desks.flatMap((old) => (old ? [old.source, ...Object.values(old.benches)] : [])).map(({ photos }) => photos),
  );
  return [...new Set([...lists].flat())].reduce((sum, { pixels }) => sum + pixels.width * pixels.height, 0);
}
