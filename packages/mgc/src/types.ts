/**
 * Edges of one length. Each is read clockwise round its tile, so two edges meet with one of them reversed.
 * Lines hold `count × length × 3` values, pixel by pixel, in 8-bit units of any three channels.
 */
export interface Edges {
  /** The pixels along each edge. */
  readonly length: number;
  /** Each edge's outermost line of pixels. */
  readonly outer: Float32Array;
  /** The line just inside it. */
  readonly inner: Float32Array;
  /** A number for each edge, such as its tile. Edges of one group are never candidates for each other. */
  readonly groups?: ArrayLike<number> | undefined;
}

/** A picture as 8-bit RGBA by rows, which a browser's `ImageData` already is. Alpha is ignored. */
export interface Tile {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Which edges to score against which. */
export interface Pairing {
  /** The edges that each get a row of the result, in this order. All by default. */
  readonly queries?: ArrayLike<number> | undefined;
  /** The edges that they may meet. All by default. */
  readonly targets?: ArrayLike<number> | undefined;
}

/** Options of `EdgeSet.best`. */
export interface BestOptions extends Pairing {
  /** How many candidates each query gets: 1 to 1,024, and 8 by default. */
  readonly depth?: number | undefined;
  /**
   * Trades the end of each row for speed: a target may be missed only if its score, times 1 + `epsilon`, passes the
   * row's last. It is 0 by default, which is exact.
   */
  readonly epsilon?: number | undefined;
}

/** Options of `EdgeSet.matrix`. */
export interface MatrixOptions extends Pairing {
  /** Score from the query's side alone. */
  readonly oneWay?: boolean | undefined;
  /** An array of `queries × targets` values to fill and return, in place of a new one. */
  readonly out?: Float32Array | undefined;
}

/** Options of `TileSet.best`. */
export interface TileBestOptions {
  /** How many candidates each side gets: 1 to 1,024, and 8 by default. */
  readonly depth?: number | undefined;
  /** Whether tiles may be turned: by quarter turns if they are square, and otherwise by half turns. */
  readonly rotate?: boolean | undefined;
}

/** A row of `depth` entries for each query, best first. Equal scores come in order of index. */
export interface Candidates {
  readonly depth: number;
  /** The partners, with -1 filling a short row. */
  readonly candidates: Int32Array<ArrayBuffer>;
  /** The symmetric score of each partner; `Infinity` where there is none. */
  readonly scores: Float32Array<ArrayBuffer>;
}
