// What the network sees of a run. Any change here needs a new fit: `npm run fit -- PHOTOS --only fragments`.
import type { Palette } from "../rim/palette.js";
import { CHANNELS } from "../rim/print.js";
import type { Rim } from "../rim/rim.js";
import { firstModel, LEVELS, type Model } from "./model.js";
import { cornersAt, detailAt, detailTerm, isStraight, likenessOdds, likenessShares, strayOf } from "./terms.js";
import type { Run, Trace } from "./trace.js";

/** Where each set of features starts: those of shape, of the two ends, and of colour. */
export const SHAPE = 0;
const ENDS = 18;
const PER_END = 7;
export const COLOUR = ENDS + 2 * PER_END;
export const FEATURES = COLOUR + 12;

const FIRST = /* @__PURE__ */ firstModel(false);
/** Details of fewer levels than this are fine. */
const FINE = 2;
/** Past the end of a run, an outline's direction is read between these pairs of points, against its last `ARM`. */
const CHORDS = [0, 4, 3, 9, 7, 17];
const ARM = 8;

/** Odds for a seam add up without bound. Those against it soon say no more, since a stain or a chip may cause them. */
const eased = (odds: number): number => (odds > 0 ? odds : -2 * Math.log(1 - odds / 2));

/** Writes the features of a run. They are the same whichever fragment is the fixed one, but for sampling. */
export function describeRun(trace: Trace, run: Run, model: Model, palette: Palette, out: Float64Array): void {
  trace.read(run);
  describeShape(trace, run, model, out);
  describeEnds(trace, run, out);
  if (model.bands.length > LEVELS) describeColour(trace, run, model, palette, out);
  else out.fill(0, COLOUR);
}

function describeShape(trace: Trace, run: Run, model: Model, out: Float64Array): void {
  const { gaps, moving, fixedSums, movingSums } = trace;
  const { from, length } = run;
  let misses = 0;
  let squares = 0;
  let tight = 0;
  for (let k = from; k < from + length; k++) {
    const miss = gaps[k % moving.count] - model.gap;
    misses += miss;
    squares += miss * miss;
    tight += 1 / (1 + (miss / model.slack) ** 2);
  }
  const first = cornersAt(trace, from);
  const last = cornersAt(trace, from + length - 1);
  const straight = Number(isStraight(trace, run));
  out[SHAPE] = eased(detailTerm(trace, run, model.bands, 0, 0, FINE));
  out[SHAPE + 1] = eased(detailTerm(trace, run, model.bands, 0, FINE));
  out[SHAPE + 2] = eased(detailTerm(trace, run, FIRST.bands, 0, 1));
  out[SHAPE + 3] = Math.log(length);
  out[SHAPE + 4] = Math.log(0.1 + Math.sqrt(squares / length));
  out[SHAPE + 5] = misses / length;
  out[SHAPE + 6] = tight / length;
  writeSorted(Math.log(0.1 + strayOf(fixedSums, length)), Math.log(0.1 + strayOf(movingSums, length)), out, SHAPE + 7);
  writeSorted(roughnessOf(fixedSums, 0, length, 0.01), roughnessOf(movingSums, 0, length, 0.01), out, SHAPE + 9);
  out[SHAPE + 11] = first + last;
  out[SHAPE + 12] = Math.log(model.ends[first] * model.ends[last]);
  out[SHAPE + 13] = straight;
  out[SHAPE + 14] = straight * Math.log(model.straight);
  out[SHAPE + 15] = Math.log(model.slack);
  out[SHAPE + 16] = Math.min(Math.max(model.gap, 0), 6);
  out[SHAPE + 17] = Number(model.learnt);
}

function writeSorted(a: number, b: number, out: Float64Array, at: number): void {
  out[at] = Math.min(a, b);
  out[at + 1] = Math.max(a, b);
}

/** The logarithm of a channel's usual detail over two steps, away from the run's ends. */
function roughnessOf(sums: Float64Array, channel: number, length: number, least: number): number {
  let sum = 0;
  let count = 0;
  for (let k = length > 8 ? 2 : 0; count === 0 || k + 6 <= length; k += 2, count++) {
    sum += Math.abs(detailAt(sums, channel, k, 2));
  }
  return Math.log(least + sum / count);
}

const turns = new Float64Array(2 * PER_END);

/** A crack ends where it meets another, so true seams end in corners, and chance ones where outlines drift apart. */
function describeEnds({ fixed, moving, nearest }: Trace, { from, length }: Run, out: Float64Array): void {
  for (let end = 0; end < 2; end++) {
    const own = (from + end * (length - 1)) % moving.count;
    const way = 2 * end - 1;
    const at = end * PER_END;
    for (let chord = 0; chord < 3; chord++) {
      turns[at + chord] = turnPast(moving, own, way, chord);
      turns[at + 3 + chord] = turnPast(fixed, nearest[own], -way, chord);
    }
    // The side that turns more comes first.
    if (turns[at + 1] < turns[at + 4]) {
      for (let k = at; k < at + 3; k++) {
        const turn = turns[k];
        turns[k] = turns[k + 3];
        turns[k + 3] = turn;
      }
    }
    // Whether both go on in one line, as along a border or an older crack.
    turns[at + 6] = 1 / (1 + ((turns[at + 2] + turns[at + 5] - Math.PI) / 0.12) ** 2);
  }
  const shift = turns[1] + turns[4] < turns[PER_END + 1] + turns[PER_END + 4] ? PER_END : 0;
  for (let k = 0; k < 2 * PER_END; k++) out[ENDS + k] = turns[(k + shift) % (2 * PER_END)];
}

/** How far an outline has turned inward past a point, going one way along it. */
function turnPast({ points, count }: Rim, point: number, way: number, chord: number): number {
  const here = 2 * point;
  const back = 2 * ((point - way * ARM + count) % count);
  const from = 2 * ((point + way * CHORDS[2 * chord] + 2 * count) % count);
  const to = 2 * ((point + way * CHORDS[2 * chord + 1] + 2 * count) % count);
  const ux = points[here] - points[back];
  const uy = points[here + 1] - points[back + 1];
  const vx = points[to] - points[from];
  const vy = points[to + 1] - points[from + 1];
  const turn = Math.atan2(way * (ux * vy - uy * vx), ux * vx + uy * vy);
  return turn < -2.2 ? turn + 2 * Math.PI : turn;
}

function describeColour(trace: Trace, run: Run, model: Model, palette: Palette, out: Float64Array): void {
  const { fixed, moving, nearest, fixedSums, movingSums } = trace;
  const { from, length } = run;
  const shares = likenessShares(trace, length, palette);
  let slants = 0;
  let grain = 0;
  let grainMiss = 0;
  for (let k = from; k < from + length; k++) {
    const own = k % moving.count;
    const near = Math.max(nearest[own], 0);
    const a = fixed.slants[near];
    const b = moving.slants[own];
    slants += (a * b) / (0.3 + a * a + b * b);
    grain += fixed.grains[near] + moving.grains[own];
    grainMiss += Math.abs(fixed.grains[near] - moving.grains[own]);
  }
  const missOf = (channel: number): number =>
    Math.abs(fixedSums[CHANNELS * length + channel] - movingSums[CHANNELS * length + channel]) / length;
  out[COLOUR] = eased(likenessOdds(shares, model.likeness));
  out[COLOUR + 1] = eased(detailTerm(trace, run, model.bands, 1, 0, FINE));
  out[COLOUR + 2] = eased(detailTerm(trace, run, model.bands, 1, FINE));
  out[COLOUR + 3] = eased(detailTerm(trace, run, model.bands, 2) + detailTerm(trace, run, model.bands, 3));
  out[COLOUR + 4] = slants / Math.sqrt(length);
  out[COLOUR + 5] = grain / length / 2;
  out[COLOUR + 6] = Math.log(0.1 + grainMiss / length);
  out[COLOUR + 7] = Math.log(1 + missOf(1));
  out[COLOUR + 8] = Math.log(1 + missOf(2) + missOf(3));
  out[COLOUR + 9] = Math.abs(roughnessOf(fixedSums, 1, length, 1) - roughnessOf(movingSums, 1, length, 1));
  out[COLOUR + 10] = model.likeness;
  out[COLOUR + 11] = 1;
}
