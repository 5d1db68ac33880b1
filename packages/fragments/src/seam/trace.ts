import { clamp, type Motion, wrapAngle } from "@puzzlewerk/imaging";
import type { Field } from "../rim/field.js";
import { CHANNELS } from "../rim/print.js";
import type { Rim } from "../rim/rim.js";
import { giveOf, type Model, reachOf, snugOf } from "./model.js";
import { FACING } from "./pull.js";

/** A stretch along which two rims run together. */
export interface Run {
  /** Its first point on the moving rim, and how many follow. */
  from: number;
  length: number;
}

const LEAST_RUN = 5;
/** A run carries on over a flaw of up to this many points. */
const LONGEST_FLAW = 3;
const MOST_POINTS = 4100;

/** How one rim lies along another. It is filled anew for each pair, so that nothing is allocated. */
export class Trace {
  fixed!: Rim;
  moving!: Rim;
  runs: Run[] = [];
  /** The area by which they overlap beyond the model's give, in square steps. */
  overlap = 0;
  /** For each point of the moving rim, the nearest of the fixed one. */
  readonly nearest = new Int16Array(MOST_POINTS);
  readonly gaps = new Float32Array(MOST_POINTS);
  /** Running sums of each side's signals along the run that was last read. */
  readonly fixedSums = new Float64Array(CHANNELS * (MOST_POINTS + 1));
  readonly movingSums = new Float64Array(CHANNELS * (MOST_POINTS + 1));
  /** Half the width of the seam, over which each side's print is carried on. */
  private half = 0;
  private readonly along = new Float32Array(MOST_POINTS);
  private readonly touching = new Uint8Array(MOST_POINTS);

  follow(fixed: Field, moving: Rim, { cos, sin, dx, dy }: Motion, model: Model): this {
    const { points, normals, count } = moving;
    const facing = fixed.rim.normals;
    const reach = reachOf(model);
    const give = giveOf(model);
    this.fixed = fixed.rim;
    this.moving = moving;
    this.overlap = 0;
    this.half = Math.max(model.gap, 0) / 2;
    for (let k = 0, at = 0; k < count; k++, at += 2) {
      const x = cos * points[at] - sin * points[at + 1] + dx;
      const near = fixed.probe(x, sin * points[at] + cos * points[at + 1] + dy);
      this.nearest[k] = near;
      this.touching[k] = 0;
      if (near < 0) continue;
      this.gaps[k] = fixed.gap;
      this.along[k] = fixed.along;
      if (fixed.gap > reach) continue;
      if (fixed.gap < -give) this.overlap -= fixed.gap + give;
      const ox = cos * normals[at] - sin * normals[at + 1];
      const oy = sin * normals[at] + cos * normals[at + 1];
      if (ox * facing[2 * near] + oy * facing[2 * near + 1] < FACING && Math.abs(fixed.along) < 1.5)
        this.touching[k] = 1;
    }
    this.findRuns(snugOf(model));
    return this;
  }

  /** Fills the running sums for a run. */
  read({ from, length }: Run): void {
    const { fixed, moving, fixedSums, movingSums } = this;
    const reach = this.half + moving.depth;
    let fixedHeading = 0;
    let movingHeading = 0;
    for (let k = 0, out = 0; k < length; k++, out += CHANNELS) {
      const own = (from + k) % moving.count;
      const near = Math.max(this.nearest[own], 0);
      const share = clamp(Math.abs(this.along[own]), 0, 1);
      const a = CHANNELS * near;
      const b = CHANNELS * ((near + (this.along[own] > 0 ? 1 : fixed.count - 1)) % fixed.count);
      const heading = fixed.signals[a] + share * wrapAngle(fixed.signals[b] - fixed.signals[a]);
      fixedHeading += wrapAngle(heading - fixedHeading);
      movingHeading += wrapAngle(moving.signals[CHANNELS * own] - movingHeading);
      fixedSums[out + CHANNELS] = fixedSums[out] + fixedHeading;
      movingSums[out + CHANNELS] = movingSums[out] + movingHeading;
      addColour(fixed, near + clamp(this.along[own], -1, 1) - fixed.slants[near] * reach, fixedSums, out);
      addColour(moving, own - moving.slants[own] * reach, movingSums, out);
    }
  }

  /** A run starts and ends where the rims are within `snug`, so that it leaves out where they part. */
  private findRuns(snug: number): void {
    const { count } = this.moving;
    const { touching, gaps } = this;
    this.runs = [];
    let start = 0;
    for (let clear = 0; start < count && clear <= LONGEST_FLAW; start++) clear = touching[start] ? 0 : clear + 1;
    let first = -1;
    let last = -1;
    let flaw = 0;
    for (let k = start; k <= start + count; k++) {
      const own = k < count ? k : k % count;
      if (k < start + count && touching[own]) {
        flaw = 0;
        if (gaps[own] > snug) continue;
        if (first < 0) first = k;
        last = k;
      } else if (first >= 0 && (++flaw > LONGEST_FLAW || k === start + count)) {
        if (last - first + 1 >= LEAST_RUN) this.runs.push({ from: first % count, length: last - first + 1 });
        first = -1;
      }
    }
  }
}

/** Carries running sums on by the colour at a place between two points of a rim. */
function addColour({ signals, count }: Rim, place: number, sums: Float64Array, out: number): void {
  const before = (place + count) | 0;
  const share = place + count - before;
  const a = CHANNELS * (before % count);
  const b = a + CHANNELS < signals.length ? a + CHANNELS : 0;
  for (let c = 1; c < CHANNELS; c++) {
    sums[out + CHANNELS + c] = sums[out + c] + signals[a + c] + share * (signals[b + c] - signals[a + c]);
  }
}
