import { checkedDepth, checkIndex, checkSize } from "./checks.js";
import { EdgeSet } from "./edge-set.js";
import { MgcError } from "./errors.js";
import type { Candidates, Edges, Tile, TileBestOptions } from "./types.js";

/**
 * Tiles of one size, ready to be scored against each other. Lower scores are better.
 * A side is `tile * 4 + direction`, with 0 up, 1 right, 2 down and 3 left.
 */
export class TileSet {
  /** The number of tiles. */
  readonly count: number;
  /** One set for square tiles. Otherwise two, for the even and the odd sides, in which a side's edge is `side >> 1`. */
  readonly #sets: readonly EdgeSet[];
  readonly #shift: number;

  constructor(tiles: readonly Tile[]) {
    checkTiles(tiles);
    this.count = tiles.length;
    this.#shift = tiles[0].width === tiles[0].height ? 0 : 1;
    const families = this.#shift === 0 ? [[0, 1, 2, 3]] : [0, 1].map((direction) => [direction, direction + 2]);
    this.#sets = families.map((directions) => new EdgeSet(edgesOf(tiles, directions)));
  }

  /** Hands the set's WebAssembly memory on, as in `EdgeSet.dispose`. */
  dispose(): void {
    for (const set of this.#sets) set.dispose();
  }

  /** The symmetric score of two sides laid against each other, as in `EdgeSet.score`. */
  score(side: number, other: number): number {
    return this.#setOf(side, other).score(side >> this.#shift, other >> this.#shift);
  }

  /** The score from one side's point of view, as in `EdgeSet.oneWay`. */
  oneWay(from: number, to: number): number {
    return this.#setOf(from, to).oneWay(from >> this.#shift, to >> this.#shift);
  }

  /** The symmetric sum of distances and not of their squares, as in `EdgeSet.scoreRoots`. */
  scoreRoots(side: number, other: number): number {
    return this.#setOf(side, other).scoreRoots(side >> this.#shift, other >> this.#shift);
  }

  /** The one-way sum of distances, as in `EdgeSet.oneWayRoots`. */
  oneWayRoots(from: number, to: number): number {
    return this.#setOf(from, to).oneWayRoots(from >> this.#shift, to >> this.#shift);
  }

  /** Each side's best partners among the other tiles' sides, exactly, with a row for each side. */
  best(options: TileBestOptions = {}): Candidates {
    const depth = checkedDepth(options.depth);
    const shift = this.#shift;
    const candidates = new Int32Array(4 * this.count * depth);
    const scores = new Float32Array(4 * this.count * depth);
    const facing = (direction: number): Int32Array =>
      Int32Array.from({ length: this.count }, (_, tile) => (tile * 4 + direction) >> shift);
    for (let direction = 0; direction < 4; direction++) {
      const family = direction & shift;
      const targets = options.rotate ? undefined : facing(direction ^ 2);
      const found = this.#sets[family].best({ queries: facing(direction), targets, depth });
      found.candidates.forEach((edge, i) => {
        const at = (Math.floor(i / depth) * 4 + direction) * depth + (i % depth);
        candidates[at] = edge < 0 ? -1 : (edge << shift) + family;
        scores[at] = found.scores[i];
      });
    }
    return { depth, candidates, scores };
  }

  #setOf(side: number, other: number): EdgeSet {
    checkIndex(side, 4 * this.count);
    checkIndex(other, 4 * this.count);
    if ((side ^ other) & this.#shift) {
      throw new MgcError("bad-index", `Sides ${side} and ${other} differ in length. Pair two odd or two even sides.`);
    }
    return this.#sets[side & this.#shift];
  }
}

function checkTiles(tiles: readonly Tile[]): void {
  if (!Array.isArray(tiles) || tiles.length === 0) {
    throw new MgcError("bad-tiles", "There are no tiles. Give an array of { width, height, data } pictures.");
  }
  tiles.forEach((tile: Tile, index) => {
    const sized = [tile?.width, tile?.height].every((size) => Number.isInteger(size) && size > 0);
    if (!sized || tile.data?.length !== 4 * tile.width * tile.height) {
      throw new MgcError("bad-tiles", `Tile ${index} is not RGBA. Give { width, height, data } with 4 bytes a pixel.`);
    }
    const { width, height } = tiles[0];
    if (tile.width !== width || tile.height !== height) {
      throw new MgcError(
        "bad-tiles",
        `Tile ${index} is ${tile.width}x${tile.height}, but tile 0 is ${width}x${height}. Give tiles of one size.`,
      );
    }
  });
}

/** The edges that face some directions, tile by tile, read clockwise. */
function edgesOf(tiles: readonly Tile[], directions: readonly number[]): Edges {
  const { width, height } = tiles[0];
  const length = directions[0] === 0 ? width : height;
  const count = tiles.length * directions.length;
  checkSize(count, length);
  const corners = [0, width - 1, width * height - 1, width * (height - 1)];
  const steps = [1, width, -1, -width];
  // A tile one pixel thick has no inner line, and so no gradient.
  const inwards = [height > 1 ? width : 0, width > 1 ? -1 : 0, height > 1 ? -width : 0, width > 1 ? 1 : 0];
  const outer = new Float32Array(count * length * 3);
  const inner = new Float32Array(count * length * 3);
  let to = 0;
  for (const { data } of tiles) {
    for (const direction of directions) {
      for (let p = 0; p < length; p++) {
        const pixel = corners[direction] + p * steps[direction];
        for (let channel = 0; channel < 3; channel++, to++) {
          outer[to] = data[4 * pixel + channel];
          inner[to] = data[4 * (pixel + inwards[direction]) + channel];
        }
      }
    }
  }
  const groups = Int32Array.from({ length: count }, (_, edge) => Math.floor(edge / directions.length));
  return { length, outer, inner, groups };
}
