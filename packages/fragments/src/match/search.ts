import { clamp, inverse } from "@puzzlewerk/imaging";
import { mirrored, type Rim } from "../rim/rim.js";
import { LEVELS } from "../seam/model.js";
import { apart } from "../seam/pose.js";
import type { Match, Seams } from "../seam/seams.js";
import { fitPair } from "./fit.js";
import { Tree } from "./tree.js";
import { describe, descriptorSize } from "./windows.js";

/** Window lengths in steps: short for short seams, long for worn ones. */
const LENGTHS = [16, 32];
/** Windows are looked up this many times in their own length. */
const LOOKUPS = 4;
/**
 * About how many poses a search fits in all, if the limits on each window's shortlist allow. Most puzzles need only a
 * first search, in which loops make up for the seams that it misses.
 */
const FITS = { first: 10_000, later: 40_000 };
const SHORTLIST = { least: 4, most: 48 };
/** A look-up visits this many leaves of the tree, and one more for each place on its shortlist. */
const LEAVES = 16;
/** In a descriptor, a level of colour counts as this many steps to the side. */
const TINT = 0.03;
/** Poses of a pair closer than this many steps are one. */
const SAME_POSE = 2.5;
/** Each stretch of this many steps keeps its best few matches. */
const STRETCH = 16;
const KEPT = 4;
/** One sector of rim in this many is also tried mirrored. */
export const DECOY_WEIGHT = 3;
const SECTOR = 64;

/** A match that a search found. */
export interface Candidate extends Match {
  /** The middle of its seam, as a point of each rim. */
  middleA: number;
  middleB: number;
}

export interface Candidates {
  matches: Candidate[];
  /** Fits of the mirror image of `b`, which can only be chance. */
  decoys: Candidate[];
}

type Fit = Pick<Match, "a" | "pose">;

interface Index {
  length: number;
  tree: Tree;
  fragments: number[];
  starts: number[];
}

/** Finds matches by looking each window of a rim up among all others, and fitting only the nearest. */
export class Search {
  private readonly seams: Seams;
  private readonly taken: readonly Uint8Array[] | undefined;
  private readonly seed: number;
  private readonly indexes: Index[];
  private readonly query: Float32Array;
  private readonly shortlist: number;

  /** A later search leaves out the rim points that are `taken`, and gives the rest longer shortlists. */
  constructor(seams: Seams, seed: number, taken?: readonly Uint8Array[]) {
    this.seams = seams;
    this.seed = Math.abs(seed);
    this.taken = taken;
    this.query = new Float32Array(descriptorSize(seams.model.bands.length === LEVELS));
    this.indexes = LENGTHS.map((length) => this.index(length));
    const lookups = this.indexes.reduce((sum, { starts, length }) => sum + (starts.length * LOOKUPS) / length, 1);
    const fits = taken ? FITS.later : FITS.first;
    this.shortlist = clamp(Math.round(fits / lookups), SHORTLIST.least, SHORTLIST.most);
  }

  /** The best matches of some fragments, each as `b`, in the pairs that `allows`. */
  candidatesOf(fragments: number[], allows: (a: number, b: number) => boolean): Candidates {
    const [matches, decoys] = [false, true].map((decoy) =>
      fragments.flatMap((b) => this.matchesOf(b, (a) => allows(a, b), decoy)),
    );
    return { matches, decoys };
  }

  /** Fits the wanted windows of a rim to the fragments that have windows like them. */
  *fitsOf(
    rim: Rim,
    allows: (a: number) => boolean,
    isWanted: (from: number, length: number) => boolean,
  ): Iterable<Fit> {
    const { seams } = this;
    const tried = new Set<number>();
    for (const index of this.indexes) {
      const { length, fragments, starts } = index;
      const stride = length / LOOKUPS;
      for (let from = this.seed % stride; from < rim.count; from += stride) {
        if (!isWanted(from, length)) continue;
        for (const window of this.nearest(index, rim, from, allows)) {
          const a = fragments[window];
          // Along one seam, the indices on its two sides have a constant sum.
          const diagonal = ((starts[window] + from + length) % seams.rims[a].count) >> 1;
          const key = (a * 2048 + diagonal) * 128 + (from >> 5);
          if (tried.has(key)) continue;
          tried.add(key);
          const pose = fitPair(seams.field(a), starts[window], rim, from, length, seams.model);
          if (pose) yield { a, pose };
        }
      }
    }
  }

  private matchesOf(b: number, allows: (a: number) => boolean, decoy: boolean): Candidate[] {
    const { seams } = this;
    const rim = decoy ? mirrored(seams.rims[b]) : seams.rims[b];
    const taken = decoy ? this.taken?.[b].toReversed() : this.taken?.[b];
    const isWanted = (from: number, length: number): boolean =>
      (!decoy || (b + Math.floor((from + length / 2) / SECTOR)) % DECOY_WEIGHT === 0) &&
      isOpen(rim, taken, from, length);
    const found: Candidate[] = [];
    for (const { a, pose } of this.fitsOf(rim, allows, isWanted)) {
      const trace = seams.trace(a, rim, pose);
      const evidence = seams.weigh(trace);
      if (evidence <= 0) continue;
      const run = trace.runs.reduce((one, other) => (other.length > one.length ? other : one));
      const middle = (run.from + (run.length >> 1)) % rim.count;
      const [middleA, middleB] = [Math.max(trace.nearest[middle], 0), decoy ? rim.count - 1 - middle : middle];
      found.push({ a, b, pose, evidence, middleA, middleB });
    }
    const counts = new Uint16Array(Math.ceil(rim.count / STRETCH));
    return withoutRepeats(found, seams.rims).filter(({ middleB }) => counts[Math.floor(middleB / STRETCH)]++ < KEPT);
  }

  private index(length: number): Index {
    const { rims } = this.seams;
    const size = this.query.length;
    const [fragments, starts]: number[][] = [[], []];
    for (const [fragment, rim] of rims.entries()) {
      for (let from = 0; from < rim.count; from++) {
        if (!isOpen(rim, this.taken?.[fragment], from, length)) continue;
        fragments.push(fragment);
        starts.push(from);
      }
    }
    const vectors = new Float32Array(size * starts.length);
    for (let k = 0; k < starts.length; k++) {
      describe(rims[fragments[k]], starts[k], length, TINT, false, this.query);
      vectors.set(this.query, size * k);
    }
    return { length, tree: new Tree(vectors, size), fragments, starts };
  }

  /** The windows most like the one that would fit, no two of them side by side. */
  private nearest(
    { length, tree, fragments }: Index,
    rim: Rim,
    from: number,
    allows: (a: number) => boolean,
  ): number[] {
    const { shortlist } = this;
    const windows: number[] = [];
    const squares: number[] = [];
    describe(rim, from, length, TINT, true, this.query);
    tree.search(this.query, LEAVES + shortlist, (window, square) => {
      if (allows(fragments[window])) {
        let at = 0;
        while (at < windows.length && Math.abs(windows[at] - window) > 2) at++;
        if (at === windows.length) at = Math.min(at, shortlist - 1);
        if (at === windows.length || square < squares[at]) {
          for (; at > 0 && squares[at - 1] > square; at--) {
            windows[at] = windows[at - 1];
            squares[at] = squares[at - 1];
          }
          windows[at] = window;
          squares[at] = square;
        }
      }
      return windows.length < shortlist ? Infinity : squares[shortlist - 1];
    });
    return windows;
  }
}

/** The best of each set of candidates that lay a pair alike, best first. */
export function withoutRepeats(candidates: Candidate[], rims: readonly Rim[]): Candidate[] {
  const kept = new Map<number, Candidate[]>();
  return candidates
    .toSorted((one, other) => other.evidence - one.evidence)
    .filter((candidate) => {
      const { a, b, pose } = candidate;
      const key = Math.min(a, b) * rims.length + Math.max(a, b);
      const others = kept.get(key) ?? [];
      const isSame = (other: Candidate): boolean =>
        apart(pose, other.a === a ? other.pose : inverse(other.pose), rims[b].radius / 2) < SAME_POSE;
      if (others.some(isSame)) return false;
      kept.set(key, [...others, candidate]);
      return true;
    });
}

function isOpen({ count }: Rim, taken: Uint8Array | undefined, from: number, length: number): boolean {
  if (2 * length > count) return false;
  if (!taken) return true;
  let used = 0;
  for (let k = from; k < from + length; k++) used += taken[k % count];
  return used <= length / 8;
}
