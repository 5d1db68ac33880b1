import type { Photo } from "./photos.js";

/** What every part is given. Paths are from the root of the project. */
export interface Fitting {
  readonly photos: readonly Photo[];
  /** The share of its usual work that a part is to do: 1, or less for a trial. */
  readonly share: number;
  /** Compiles an AssemblyScript file, and returns the exports of a new instance. */
  compile(path: string): Promise<unknown>;
  inRoot(path: string): string;
  log(line: string): void;
}

/** One set of fitted numbers. The same photos must give the same numbers, so draw only from seeded generators. */
export interface Part {
  /** The generated TypeScript file. */
  readonly file: string;
  /** Returns that file's constants by name, as plain data. */
  fit(fitting: Fitting): Promise<Record<string, unknown>>;
}
