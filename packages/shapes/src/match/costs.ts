import { sideCount } from "@puzzlewerk/placement";
import type { Calibration } from "./calibrate.js";
import { costOf } from "./model.js";
import type { SideSet } from "./side-set.js";

/** About this many pairs are fitted, and at least `LEAST_SHORTLIST` a side. */
const FIT_BUDGET = 100_000;
const LEAST_SHORTLIST = 32;

/** The costs of seams, in nats: those of each side's likely partners at once, and any other on demand. */
export class SeamCosts {
  /** By side, the cost with each side on its shortlist, or on whose shortlist it is. */
  readonly shortlisted: Map<number, number>[];
  private readonly others = new Map<number, number>();

  constructor(
    readonly sides: SideSet,
    readonly calibration: Calibration,
    report: (done: number, total: number) => void,
  ) {
    const { signs } = sides;
    const count = Math.max(LEAST_SHORTLIST, Math.floor(FIT_BUDGET / signs.length));
    this.shortlisted = Array.from(signs, () => new Map<number, number>());
    for (let side = 0; side < signs.length; side++) {
      if (side % 64 === 63) report(side, signs.length);
      if (signs[side] === 0) continue;
      for (const other of sides.shortlist(side, count)) {
        if (this.shortlisted[side].has(other)) continue;
        const cost = this.measure(side, other);
        this.shortlisted[side].set(other, cost);
        this.shortlisted[other].set(side, cost);
      }
    }
    report(signs.length, signs.length);
  }

  /** One of the sides is a tab, and the other a blank. */
  of(side: number, other: number): number {
    const key = Math.min(side, other) * sideCount(this.sides.findings.pieces.length) + Math.max(side, other);
    const known = this.shortlisted[side].get(other) ?? this.others.get(key);
    if (known !== undefined) return known;
    const cost = this.measure(side, other);
    this.others.set(key, cost);
    return cost;
  }

  private measure(side: number, other: number): number {
    const { tolerances, model, weights } = this.calibration;
    return costOf(this.sides.try(side, other, tolerances), model, weights);
  }
}
