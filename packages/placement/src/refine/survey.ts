import { type Bonds, FIRM, FIRM_MARGIN, noBonds } from "../grow/bonds.js";
import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { firstSideOf, NONE, pieceOf, sideCount, sideFacing, turned } from "../model/pose.js";

/** A seam that beats its rivals by this many nats is taken as sound. */
export const SOUND_MARGIN = 1.5;
const TIE = 0.01;
const WEAK_BOND = 0.7;

/** What the refiner knows of each seam on a board, kept up to date as cells change. */
export class Survey {
  /** By side: the energy and the margin of its seam. */
  readonly energies: Float32Array;
  readonly margins: Float32Array;
  /** The board's seams, firm where their margin is wide. */
  readonly bonds: Bonds;
  /** By cell, as of the last `findSegments`: which segment it is in, named by one of its cells. */
  readonly segmentOf: Int32Array;
  largestSegment = NONE;
  private readonly cache: CostCache;
  private readonly board: Board;

  constructor(cache: CostCache, board: Board) {
    const { pieces } = cache.matches;
    this.cache = cache;
    this.board = board;
    this.energies = new Float32Array(sideCount(pieces));
    this.margins = new Float32Array(sideCount(pieces));
    this.bonds = noBonds(pieces);
    this.segmentOf = new Int32Array(board.poses.length);
    for (let side = 0; side < sideCount(pieces); side++) this.update(side);
  }

  /** Reads again the seams of a cell. */
  updateCell(cell: number): void {
    const pose = this.board.poses[cell];
    for (let direction = 0; direction < 4; direction++) {
      const side = pose < 0 ? this.board.sideAcross(cell, direction) : sideFacing(pose, direction);
      if (side !== NONE) this.update(side);
    }
  }

  update(side: number): void {
    const { cache, bonds, energies, margins } = this;
    const other = this.board.partnerOf(side);
    if (other === NONE) {
      const { candidates, costs, depth } = cache.matches;
      const wanted = candidates[side * depth];
      bonds.partners[side] = NONE;
      energies[side] = 0;
      // An open side is content unless some other side would clearly rather have it than any rival.
      margins[side] = wanted === NONE ? Infinity : costs[side * depth] - cache.rivalCost(wanted, side) + SOUND_MARGIN;
    } else if (bonds.partners[side] !== other || bonds.partners[other] !== side) {
      const margin = cache.margin(side, other);
      bonds.partners[side] = other;
      bonds.partners[other] = side;
      bonds.strengths[side] = bonds.strengths[other] = margin > FIRM_MARGIN ? FIRM : WEAK_BOND;
      energies[side] = energies[other] = cache.energyOf(side, other);
      margins[side] = margins[other] = margin;
    }
  }

  /** How many sides of the piece in a cell have more than a margin. */
  sidesAbove(cell: number, margin: number): number {
    const first = firstSideOf(pieceOf(this.board.poses[cell]));
    let count = 0;
    for (let side = first; side < first + 4; side++) if (this.margins[side] > margin) count++;
    return count;
  }

  /** The placed sides that would rather have another partner, unless a loop of otherwise leading seams vouches for theirs. */
  unstableSides(): number[] {
    const { margins, board, bonds } = this;
    const sides: number[] = [];
    for (let side = 0; side < margins.length; side++) {
      if (margins[side] > -TIE || board.cells[pieceOf(side)] === NONE) continue;
      const other = bonds.partners[side];
      if (other === NONE || !(this.isVouchedFor(side) || this.isVouchedFor(other))) sides.push(side);
    }
    return sides;
  }

  private isVouchedFor(first: number): boolean {
    const { partners } = this.bonds;
    for (let side = first, corner = 1; corner < 4; corner++) {
      side = turned(partners[side], 1);
      if (partners[side] === NONE || this.margins[side] <= 0) return false;
    }
    return true;
  }

  /** Splits the board into segments, the cells held together by seams above a margin. Largest first. */
  findSegments(margin: number): number[][] {
    const { board, segmentOf, margins } = this;
    const segments: number[][] = [];
    segmentOf.fill(NONE);
    for (const start of board.cells) {
      if (start === NONE || segmentOf[start] !== NONE) continue;
      const cells = [start];
      segmentOf[start] = start;
      for (const cell of cells) {
        for (let direction = 0; direction < 4; direction++) {
          const next = cell + board.steps[direction];
          if (board.poses[next] < 0 || segmentOf[next] !== NONE) continue;
          if (margins[sideFacing(board.poses[cell], direction)] <= margin) continue;
          segmentOf[next] = start;
          cells.push(next);
        }
      }
      segments.push(cells);
    }
    segments.sort((a, b) => b.length - a.length);
    this.largestSegment = segments[0][0];
    return segments;
  }
}
