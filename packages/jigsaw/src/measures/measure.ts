import type { Matches, Shortlist } from "@puzzlewerk/placement";
import type { Note } from "../model/notes.js";
import type { Tiles } from "../model/tiles.js";
import type { Damage } from "./damage.js";
import type { Rows } from "./share.js";

/** The tiles, with what is known of how they were cut and damaged. */
export interface TileFacts extends Damage {
  readonly tiles: Tiles;
  readonly orientations: 1 | 2 | 4;
  /** The pixels lost between two neighbours. */
  readonly gap: number;
  /** The tiles in a row of the scrambled picture, if they lay edge to edge from its top left corner. */
  readonly sheetCols?: number | undefined;
}

export interface Scorer extends Pick<Matches, "cost" | "frameCosts"> {
  /** A quicker way to the `cost` of each partner in some rows. */
  costRows?(rows: Rows): Float32Array;
  /** Hands its WebAssembly memory on, once nothing will ask for a cost again. */
  dispose?(): void;
}

/** A way to score seams. `Model` is plain data: one worker learns it, and any worker can score by it. */
export interface MeasureDefinition<Model = unknown> {
  readonly unit: "nats" | "distance";
  /** Whether MGC's best candidates hold this measure's. If not, all pairs are tried. */
  readonly shortlisted: boolean;
  /** Whether true seams are mostly first choices, so that a lack of loops among those means that there are none. */
  readonly closesLoops: boolean;
  /** Whether its shortlist must be the exact one, as a published measure needs. */
  readonly isExact?: boolean;
  /** What users are told of the choice of this measure. */
  noteOn?(facts: TileFacts): Note | undefined;
  /** Numbers for `learn` that are fetched only when needed, on the calling thread: a worker is a single script. */
  load?(): Promise<unknown>;
  learn?(facts: TileFacts, shortlist: Shortlist | undefined, loaded?: unknown): Model;
  scorer(facts: TileFacts, model: Model): Scorer;
}
