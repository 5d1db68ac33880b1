export interface SearchResult {
  count: number;
  /** The first solution found, if `count` is not 0. */
  solution: Uint8Array;
}

/** Counts the solutions of some digits (0 for empty) up to `limit`. `marks` are the masks that empty cells keep to. */
export type Search = (digits: ArrayLike<number>, limit: number, marks?: ArrayLike<number>) => SearchResult;
