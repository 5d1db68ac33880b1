// Logistic regression through the network of packages/fragments/src/seam/evidence.ts, by Adam.
import { runEvidence, UNIT } from "../../../packages/fragments/src/seam/evidence.js";
import { COLOUR, FEATURES } from "../../../packages/fragments/src/seam/features.js";
import { sigmoid } from "../regression.js";
import type { Random } from "./puzzles.js";
import type { Sample } from "./samples.js";

const UNITS = 17;
const STEPS = 16_000;
const BATCH = 256;
const RATE = 0.01;
const DECAY = 0.01;
/** The share of samples that are shown without their colours, as for `shapeOnly`. */
const BLANK = 0.2;

const blanked = (run: Float64Array): Float64Array => run.slice().fill(0, COLOUR);
const oddsOf = (network: Float64Array, runs: Float64Array[], offset: number): number =>
  runs.reduce((sum, run) => sum + runEvidence(network, run), offset);

/** The loss for each true seam, in nats. */
export function lossOf(network: Float64Array, samples: Sample[], blank = false): number {
  let loss = 0;
  for (const { runs, offset, isTrue, weight } of samples) {
    const odds = oddsOf(network, blank ? runs.map(blanked) : runs, offset);
    loss += weight * Math.log1p(Math.exp(isTrue ? -odds : odds));
  }
  return loss / samples.filter(({ isTrue }) => isTrue).length;
}

export function train(samples: Sample[], random: Random): Float64Array {
  // Features are standardised for the fit, and that is folded into the weights at the end.
  const rows = samples.flatMap(({ runs }) => [...runs, ...(random() < BLANK ? runs.map(blanked) : [])]);
  const meanOver = (of: (row: Float64Array) => number): number =>
    rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
  const means = Float64Array.from({ length: FEATURES }, (_, k) => meanOver((row) => row[k]));
  const spreads = means.map((mean, k) => Math.sqrt(meanOver((row) => (row[k] - mean) ** 2)) + 1e-3);
  const standard = (run: Float64Array): Float64Array => run.map((value, k) => (value - means[k]) / spreads[k]);
  const [coloured, blank] = [standard, (run: Float64Array) => standard(blanked(run))].map((view) =>
    samples.map(({ runs }) => runs.map(view)),
  );

  const network = Float64Array.from({ length: UNITS * UNIT }, (_, at) => (at < UNIT ? 0 : 0.3 * (random() - 0.5)));
  const [gradient, first, second] = [0, 1, 2].map(() => new Float64Array(network.length));
  for (let step = 1; step <= STEPS; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const index = Math.floor(random() * samples.length);
      const { offset, isTrue, weight } = samples[index];
      const runs = (random() < BLANK ? blank : coloured)[index];
      const slope = weight * (sigmoid(oddsOf(network, runs, offset)) - Number(isTrue));
      if (Math.abs(slope) > 1e-3) for (const run of runs) addGradient(network, run, slope, gradient);
    }
    const rate = RATE * Math.min(step / 200, 1 - step / STEPS);
    for (let at = 0; at < network.length; at++) {
      first[at] += 0.1 * (gradient[at] - first[at]);
      second[at] += Math.max(0.002, 1 / step) * (gradient[at] ** 2 - second[at]);
      network[at] -= rate * (first[at] / (Math.sqrt(second[at]) + 1e-8) + DECAY * network[at]);
    }
  }
  for (let at = 0; at < network.length; at += UNIT) {
    for (let k = 0; k < FEATURES; k++) {
      network[at + k] /= spreads[k];
      network[at + FEATURES] -= network[at + k] * means[k];
    }
  }
  return network;
}

function addGradient(network: Float64Array, run: Float64Array, slope: number, gradient: Float64Array): void {
  for (let at = 0; at < network.length; at += UNIT) {
    let inner = slope;
    if (at > 0) {
      let sum = network[at + FEATURES];
      for (let k = 0; k < FEATURES; k++) sum += network[at + k] * run[k];
      gradient[at + FEATURES + 1] += (slope * sum) / (1 + Math.abs(sum));
      inner *= network[at + FEATURES + 1] / (1 + Math.abs(sum)) ** 2;
    }
    for (let k = 0; k < FEATURES; k++) gradient[at + k] += inner * run[k];
    gradient[at + FEATURES] += inner;
  }
}
