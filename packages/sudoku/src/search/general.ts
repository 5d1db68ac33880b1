import { BROKEN, type Pruner } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import { bitOf, countBits, highestDigit, lowestBit } from "../model/masks.js";
import type { SearchResult } from "./search.js";

export interface RunOptions {
  limit: number;
  marks?: ArrayLike<number>;
  /** The search gives up after this many guesses. */
  guesses?: number;
  /** For each cell, the digit to try first. */
  preferred?: ArrayLike<number>;
  onSolution?: (solution: Uint8Array) => void;
}

/** Depth-first search under any rules. It guesses where guesses have failed most, for the fewest candidates. */
export class GeneralSearch {
  private readonly masks: Int32Array;
  private readonly houses: Int32Array[];
  private readonly peers: Int32Array[];
  private readonly pruners: Pruner[];
  private readonly scopes: Int32Array[];
  private readonly watchers: Int32Array[];
  private readonly words: number;
  private readonly watching: Int32Array;
  private readonly stale: Int32Array;
  private readonly singles: Int32Array;
  private pending = 0;
  private readonly before: Int32Array;
  private readonly blame: Float64Array;
  private bump = 1;

  constructor(private readonly geometry: Geometry) {
    const { cells, houses, peers, constraints } = geometry;
    this.masks = new Int32Array(cells.length);
    this.before = new Int32Array(cells.length);
    this.singles = new Int32Array(cells.length);
    this.blame = new Float64Array(cells.length);
    this.houses = houses.map((house) => Int32Array.from(house));
    this.peers = peers.map((own) => Int32Array.from(own));
    this.pruners = constraints.map(({ pruner }) => pruner);
    this.scopes = [...this.houses, ...this.pruners.map((pruner) => Int32Array.from(pruner.cells))];
    this.watchers = this.scopes.map((scope) =>
      Int32Array.from(peers[scope[0]]?.filter((cell) => scope.every((own) => geometry.sees(cell, own))) ?? []),
    );
    this.words = Math.ceil(this.scopes.length / 32);
    this.stale = new Int32Array(this.words);
    this.watching = new Int32Array(cells.length * this.words);
    this.scopes.forEach((scope, index) => {
      for (const cell of scope) this.watching[cell * this.words + (index >> 5)] |= 1 << (index & 31);
    });
  }

  run(digits: ArrayLike<number>, options: RunOptions): SearchResult & { finished: boolean } {
    const { limit, marks, preferred, onSolution } = options;
    const { masks, blame } = this;
    let { guesses = Infinity } = options;
    let [count, solution] = [0, new Uint8Array(masks.length)];
    blame.fill(1);
    this.bump = 1;
    this.pending = 0;
    for (let cell = 0; cell < masks.length; cell++)
      this.set(cell, digits[cell] ? bitOf(digits[cell]) : (marks?.[cell] ?? this.geometry.allDigits));
    if (masks.includes(0)) return { count, solution, finished: true };
    const saved: Int32Array[] = [];
    const [cells, rests]: number[][] = [[], []];
    let last = 0;
    for (;;) {
      if (this.propagate()) {
        const cell = this.choose();
        if (cell >= 0) {
          if (guesses-- <= 0) return { count, solution, finished: false };
          const guess = (preferred ? masks[cell] & bitOf(preferred[cell]) : 0) || masks[cell] & -masks[cell];
          saved[cells.length] ??= new Int32Array(masks.length);
          saved[cells.length].set(masks);
          cells.push(cell);
          rests.push(masks[cell] & ~guess);
          this.set(cell, guess);
          last = cell;
          continue;
        }
        if (count === 0 || onSolution) {
          const found = Uint8Array.from(masks, highestDigit);
          if (count === 0) solution = found;
          onSolution?.(found);
        }
        if (++count === limit) break;
      } else {
        blame[last] += this.bump;
        this.stale.fill(0);
        this.pending = 0;
      }
      if (cells.length === 0) break;
      last = cells.pop() as number;
      masks.set(saved[cells.length]);
      this.set(last, rests.pop() as number);
    }
    return { count, solution, finished: true };
  }

  private choose(): number {
    const { masks, blame } = this;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < masks.length; cell++) {
      const count = countBits(masks[cell]);
      if (count > 1 && blame[cell] > bestScore * count) {
        best = cell;
        bestScore = blame[cell] / count;
      }
    }
    return best;
  }

  private set(cell: number, mask: number): void {
    const { words, stale, watching } = this;
    this.masks[cell] = mask;
    if ((mask & (mask - 1)) === 0) this.singles[this.pending++] = cell;
    for (let word = 0; word < words; word++) stale[word] |= watching[cell * words + word];
  }

  private strike(cells: Int32Array, bits: number): boolean {
    const { masks } = this;
    for (let at = 0; at < cells.length; at++) {
      const mask = masks[cells[at]];
      if (!(mask & bits)) continue;
      if (!(mask & ~bits)) return false;
      this.set(cells[at], mask & ~bits);
    }
    return true;
  }

  private propagate(): boolean {
    const { masks, stale, words, houses } = this;
    for (;;) {
      while (this.pending > 0) {
        const cell = this.singles[--this.pending];
        if (!this.strike(this.peers[cell], masks[cell])) return false;
      }
      let word = 0;
      while (word < words && stale[word] === 0) word++;
      if (word === words) return true;
      const index = 32 * word + lowestBit(stale[word]);
      stale[word] &= stale[word] - 1;
      if (!(index < houses.length ? this.hiddenSingles(houses[index]) : this.prune(index))) return false;
    }
  }

  private hiddenSingles(house: Int32Array): boolean {
    const { masks } = this;
    let once = 0;
    let twice = 0;
    let filled = 0;
    for (let at = 0; at < house.length; at++) {
      const mask = masks[house[at]];
      twice |= once & mask;
      once |= mask;
      if ((mask & (mask - 1)) === 0) filled |= mask;
    }
    if (once !== this.geometry.allDigits) return false;
    for (let at = 0, lone = once & ~twice & ~filled; lone && at < house.length; at++) {
      const own = masks[house[at]] & lone;
      if (own & (own - 1)) return false;
      if (own) this.set(house[at], own);
    }
    return true;
  }

  private prune(index: number): boolean {
    const { masks, before } = this;
    const scope = this.scopes[index];
    for (let at = 0; at < scope.length; at++) before[at] = masks[scope[at]];
    const needed = this.pruners[index - this.houses.length].prune(masks);
    if (needed === BROKEN) return false;
    for (let at = 0; at < scope.length; at++)
      if (masks[scope[at]] !== before[at]) this.set(scope[at], masks[scope[at]]);
    return needed === 0 || this.strike(this.watchers[index], needed);
  }
}
