import type { Board } from "./board.js";
import type { Matches } from "./matches.js";
import { NONE, sideCount, sideFacing } from "./pose.js";

/** The candidate whose cost stands for what a side pays with a stranger. */
const STRANGER_RANK = 6;
/** A side whose best partner leads a stranger by less than this is blank. */
const BLANK_LEAD = 0.01;
/** Past this energy a seam is plainly false, and more counts only in part: no search should break true seams to soften it. */
const KNEE = 4;
const PAST_KNEE = 0.2;

/** Matches whose costs are in nats, with what every search derives from them: cached costs, and a board's energy. */
export class CostCache {
  readonly matches: Matches;
  /** By side: what it pays for having no neighbour. A side that no stranger fits pays much. */
  readonly openCosts: Float32Array;
  /** By side: its share of the least that it can pay. */
  readonly lowerBounds: Float32Array;
  /** Counts the costs asked for. Searches are bounded by it, not by the clock. */
  work = 0;

  /** A direct-mapped cache of the lower side, the higher side and their cost, four words an entry. */
  private readonly keys: Int32Array;
  private readonly values: Float32Array;
  private readonly shift: number;
  /** Matches with frame costs say themselves what a false seam is worth. */
  private readonly knee: number;

  constructor(matches: Matches) {
    const { pieces, depth, costs, frameCosts } = matches;
    this.matches = matches;
    this.knee = frameCosts ? Infinity : KNEE;
    this.openCosts = new Float32Array(sideCount(pieces));
    this.lowerBounds = new Float32Array(sideCount(pieces));
    for (let side = 0; side < sideCount(pieces); side++) {
      let rank = Math.min(STRANGER_RANK, depth - 1);
      while (rank >= 0 && costs[side * depth + rank] === Infinity) rank--;
      this.openCosts[side] = frameCosts?.[side] ?? (rank < 0 ? 0 : costs[side * depth + rank] / 2);
      this.lowerBounds[side] = Math.min(this.openCosts[side], costs[side * depth] / 2);
    }
    const bits = Math.min(19, 39 - Math.clz32(pieces));
    this.shift = 32 - bits;
    this.keys = new Int32Array(4 << bits);
    this.values = new Float32Array(this.keys.buffer);
  }

  cost(side: number, other: number): number {
    const low = Math.min(side, other);
    const high = Math.max(side, other);
    const entry = (Math.imul(Math.imul(low, 0x2c1b3c6d) + high, 0x9e3779b1) >>> this.shift) << 2;
    this.work++;
    if (this.keys[entry] !== low || this.keys[entry + 1] !== high) {
      this.keys[entry] = low;
      this.keys[entry + 1] = high;
      this.values[entry + 2] = this.lookUp(low, high);
    }
    return this.values[entry + 2];
  }

  /** Most seams of a good board are among the candidates, and then the pieces' pixels need not be read at all. */
  private lookUp(side: number, other: number): number {
    const { candidates, costs, depth } = this.matches;
    for (let at = side * depth; at < (side + 1) * depth; at++) if (candidates[at] === other) return costs[at];
    return this.matches.cost(side, other);
  }

  /** What joining two sides adds to the energy: below 0 when they fit better than strangers do. */
  energyOf(side: number, other: number): number {
    const energy = this.cost(side, other) - this.openCosts[side] - this.openCosts[other];
    return energy > this.knee ? this.knee + PAST_KNEE * (energy - this.knee) : energy;
  }

  /** The energy of the seams that a pose has, or would have, in a cell. Walls and holes add nothing. */
  energyAround(board: Board, cell: number, pose: number): number {
    let total = 0;
    for (let direction = 0; direction < 4; direction++) {
      const other = board.sideAcross(cell, direction);
      if (other !== NONE) total += this.energyOf(sideFacing(pose, direction), other);
    }
    return total;
  }

  /** The sum over all seams, which searches minimise. */
  energy(board: Board): number {
    let total = 0;
    for (const cell of board.cells) if (cell !== NONE) total += this.energyAround(board, cell, board.poses[cell]);
    return total / 2;
  }

  /** Whether a side fits many others equally well, as in a burnt-out sky. */
  isBlank(side: number): boolean {
    return this.openCosts[side] - this.lowerBounds[side] < BLANK_LEAD;
  }

  /** How much cheaper a seam is than the best other partner of either side. Below 0, one of them would rather leave. */
  margin(side: number, other: number): number {
    return Math.min(this.rivalCost(side, other), this.rivalCost(other, side)) - this.cost(side, other);
  }

  /** The cost of a side's best partner other than the given one. */
  rivalCost(side: number, partner: number): number {
    const { candidates, costs, depth } = this.matches;
    const row = side * depth;
    return candidates[row] !== partner ? costs[row] : depth > 1 ? costs[row + 1] : Infinity;
  }
}

/** A distance's logarithm behaves like nats, at about this scale. */
const NATS_PER_LOG = 8;

function inNats(matches: Matches): Matches {
  if (matches.unit !== "distance") return matches;
  const convert = (distance: number): number => Math.fround(NATS_PER_LOG * Math.log1p(Math.fround(distance)));
  return {
    ...matches,
    unit: "nats",
    costs: matches.costs.map(convert),
    cost: (side, other) => convert(matches.cost(side, other)),
  };
}

const derived = new WeakMap<Matches, CostCache>();

/** The one `CostCache` of some matches, so that all steps of a solve share its cache. */
export function costCacheOf(matches: Matches): CostCache {
  const cache = derived.get(matches) ?? new CostCache(inNats(matches));
  derived.set(matches, cache);
  return cache;
}
