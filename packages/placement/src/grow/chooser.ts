import { type Board, WALL } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { NONE, opposite, pieceOf, poseOf, poseShowing, sideCount, sideFacing, turnStep } from "../model/pose.js";
import { mix } from "../model/random.js";
import { type Bonds, FIRM } from "./bonds.js";

/** What biases the choices of one growth. */
export interface Priors {
  bonds?: Bonds | undefined;
  /** Each choice is disturbed by up to this many nats, differently for each `salt`. */
  noise?: number;
  salt?: number;
}

/** With this few pieces left, trying all is cheaper than reading the candidate lists. */
const FEW_PIECES = 12;
/** The most pieces tried for a slot that no candidate fits. */
const MOST_TRIED = 300;
/** The nats by which a piece may exceed its lower bounds, for each neighbour, before no piece at all seems likelier. */
const DOUBT = 5;
const PERFECT = 0.01;
/** A lead of this many nats is as good as any. */
const CLEAR_LEAD = 6;
/** Slots with more neighbours go a little earlier, and those that need a search later. */
const PER_NEIGHBOUR = 0.5;
const IF_UNSEARCHED = -3;

/** Finds the best free piece for a slot. A pose's score is by how much its seams there exceed their sides' lower bounds. */
export class Chooser {
  /** Of the slot last weighed: its best pose, how sure that is, and whether a search of the free pieces might beat it. */
  pose = NONE;
  priority = 0;
  needsSearch = false;
  freeCount = 0;

  private readonly cache: CostCache;
  private readonly board: Board;
  /** The pieces to place, and by piece its index there. */
  private readonly free: Int32Array;
  private readonly freeAt: Int32Array;
  private bonds: Bonds | undefined;
  private noise = 0;
  private salt = 0;

  /** By direction: the side that faces the slot, `NONE` or `WALL`. */
  private readonly around = new Int32Array(4);
  /** By pose: the last weighing that scored it. */
  private readonly triedIn: Int32Array;
  private weighing = 0;
  private best = 0;
  private second = 0;

  constructor(cache: CostCache, board: Board) {
    const { pieces } = cache.matches;
    this.cache = cache;
    this.board = board;
    this.free = new Int32Array(pieces);
    this.freeAt = new Int32Array(pieces);
    this.triedIn = new Int32Array(sideCount(pieces));
  }

  /** Starts a growth with the pieces that are off the board. */
  start(pieces: readonly number[], { bonds, noise = 0, salt = 0 }: Priors): void {
    this.bonds = bonds;
    this.noise = noise / 2 ** 32;
    this.salt = salt;
    this.freeCount = 0;
    for (const piece of pieces) {
      this.freeAt[piece] = this.freeCount;
      this.free[this.freeCount++] = piece;
    }
  }

  take(piece: number): void {
    const last = this.free[--this.freeCount];
    this.freeAt[last] = this.freeAt[piece];
    this.free[this.freeAt[last]] = last;
  }

  /** Weighs a slot, by its neighbours' candidates or by a `search`. Tells whether it has any neighbour to go by. */
  weigh(cell: number, search: boolean): boolean {
    const neighbours = this.lookAround(cell);
    if (neighbours === 0) return false;
    this.weighing++;
    this.best = this.second = Infinity;
    this.pose = NONE;
    this.needsSearch = false;

    if (this.bonds && this.followsFirmBond(cell, this.bonds)) {
      this.priority = -this.best;
      return true;
    }
    const hasFew = this.freeCount <= FEW_PIECES;
    const unlisted = hasFew ? Infinity : this.considerCandidates(cell);
    if (search || hasFew) this.considerFreePieces(cell);
    else this.needsSearch = this.best >= unlisted;

    const lead = Math.min(this.second, this.best + CLEAR_LEAD, DOUBT * neighbours) - this.best;
    this.priority = (this.needsSearch ? Math.min(lead, 0) + IF_UNSEARCHED : lead) + PER_NEIGHBOUR * neighbours;
    if (this.pose === NONE) this.priority = -Infinity;
    return true;
  }

  private lookAround(cell: number): number {
    const { around, board } = this;
    let neighbours = 0;
    for (let direction = 0; direction < 4; direction++) {
      const pose = board.poses[cell + board.steps[direction]];
      around[direction] = pose < 0 ? pose : sideFacing(pose, opposite(direction));
      if (pose >= 0) neighbours++;
    }
    return neighbours;
  }

  /** Scores the pieces that the neighbours are bonded to, and tells whether one firm bond settles the matter. */
  private followsFirmBond(cell: number, bonds: Bonds): boolean {
    for (let direction = 0; direction < 4; direction++) {
      const side = this.around[direction];
      if (side >= 0 && bonds.partners[side] !== NONE)
        this.consider(poseShowing(bonds.partners[side], direction), cell, bonds);
    }
    return this.best < -FIRM / 2 && this.second === Infinity;
  }

  /** Scores the neighbours' candidates. Returns about the best that a piece on none of their lists could score. */
  private considerCandidates(cell: number): number {
    const { matches, lowerBounds } = this.cache;
    const { candidates, costs, depth } = matches;
    let unlisted = 0;
    for (let direction = 0; direction < 4; direction++) {
      const side = this.around[direction];
      if (side < 0) continue;
      for (let at = side * depth; at < (side + 1) * depth && candidates[at] !== NONE; at++) {
        // Costs only rise along a list. The 1 allows for a candidate with a lower bound below this side's.
        if (costs[at] - 2 * lowerBounds[side] > this.bar() + 1) break;
        this.consider(poseShowing(candidates[at], direction), cell, undefined);
      }
      unlisted += costs[(side + 1) * depth - 1] - 2 * lowerBounds[side];
    }
    return unlisted;
  }

  private considerFreePieces(cell: number): void {
    const { free, freeCount } = this;
    const step = turnStep(this.cache.matches.orientations);
    const first = (mix(cell + this.salt) >>> 1) % Math.max(1, freeCount);
    for (let index = first; index < first + Math.min(freeCount, MOST_TRIED); index++) {
      // Two pieces that fit perfectly look the same, and no third can do better.
      if (this.second <= PERFECT + this.noise * 2 ** 32) return;
      const piece = free[index < freeCount ? index : index - freeCount];
      for (let turns = 0; turns < 4; turns += step) this.consider(poseOf(piece, turns), cell, undefined);
    }
  }

  /** The score from which a pose changes neither the choice nor its priority. */
  private bar(): number {
    return Math.min(this.second, this.best + CLEAR_LEAD);
  }

  private consider(pose: number, cell: number, bonds: Bonds | undefined): void {
    if (this.board.cells[pieceOf(pose)] !== NONE || this.triedIn[pose] === this.weighing) return;
    this.triedIn[pose] = this.weighing;
    const { around, cache } = this;
    const { lowerBounds } = cache;
    // No seam scores below 0 but by a bond, so the sum can be left once it passes the bar.
    const bar = bonds ? Infinity : this.bar();
    let score = this.noise === 0 ? 0 : this.noise * (mix(Math.imul(cell, 0x61c88647) + pose + this.salt) >>> 0);
    for (let direction = 0; direction < 4; direction++) {
      const other = around[direction];
      if (other === NONE) continue;
      const side = sideFacing(pose, direction);
      score +=
        (other === WALL ? cache.openCosts[side] : cache.cost(side, other) - lowerBounds[other]) - lowerBounds[side];
      if (bonds && other !== WALL && bonds.partners[other] === side) score -= bonds.strengths[other];
      if (score >= bar) return;
    }
    if (score < this.best) {
      this.second = this.best;
      this.best = score;
      this.pose = pose;
    } else if (score < this.second) this.second = score;
  }
}
