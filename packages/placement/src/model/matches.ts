/** The most pieces in one puzzle. */
export const MOST_PIECES = 100_000;

/**
 * All that an assembler knows of the pieces: each side's best few partners, and the cost of any seam on demand.
 * A side is `piece * 4 + direction`, with 0 up, 1 right, 2 down and 3 left as the piece lies in the input.
 */
export interface Matches {
  readonly pieces: number;
  /** How many ways a piece may lie: 1 upright only, 2 also upside down, 4 at any quarter turn. */
  readonly orientations: 1 | 2 | 4;
  /**
   * What costs are: negative log-likelihoods (`"nats"`, the default), whose differences matter, or distances, whose
   * ratios do.
   */
  readonly unit?: "nats" | "distance";
  /** The length of each side's row in `candidates` and `costs`. */
  readonly depth: number;
  /** Each side's best partners, cheapest first, with -1 filling a short row. Never a side of the same piece. */
  readonly candidates: Int32Array;
  /** The cost of each candidate; `Infinity` where there is none. */
  readonly costs: Float32Array;
  /**
   * What each side pays for having no neighbour, at the frame or a hole, when the pieces tell: 0 for a flat side. Two
   * sides are joined if that costs less than both pay apart, so give a tab about half the cost of a doubtful seam.
   * By default, a side pays half of what it would with a stranger.
   */
  readonly frameCosts?: Float32Array;
  /** The cost of joining two sides that `orientations` lets meet: finite, at least 0, and the same both ways. */
  cost(side: number, other: number): number;
}
