import { seededRandom } from "@puzzlewerk/placement";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newKernel } from "../../src/shreds/kernel.js";
import { CHANNELS, CONTEXT, LAYERS, Network, weightCount } from "../../src/shreds/network.js";
import { SeamScorer } from "../../src/shreds/seams.js";

const range = (count) => [...Array(count).keys()];

/** The network's plain twin. */
function plainRun(band, parameters, steps) {
  return LAYERS.reduce((input, layer, index) => {
    const { taps, inputs, outputs } = layer;
    return Float64Array.from(range(steps * outputs), (at) => {
      const [step, output] = [Math.floor(at / outputs), at % outputs];
      let sum = parameters[index][weightCount(layer) + output];
      taps.forEach((tap, k) => {
        for (let from = 0; from < inputs; from++) {
          sum += (input[(step + tap) * inputs + from] ?? 0) * parameters[index][(k * inputs + from) * outputs + output];
        }
      });
      return index < LAYERS.length - 1 ? Math.max(0, sum) : sum;
    });
  }, band);
}

/** The scorer's plain twin, which tries every change of shift. */
function plainGain(own, other, { steps, stretch, reach, unit, offset, bend }) {
  const shifts = range(2 * reach + 1).map((at) => at - reach);
  let totals = shifts.map((shift) => -offset * Math.abs(shift));
  for (let start = 0; start < steps; start += stretch) {
    totals = shifts.map((shift) => {
      let product = 0;
      for (let step = start; step < start + stretch; step++) {
        for (let channel = 0; channel < CHANNELS; channel++) {
          const pair = own[(steps - 1 - step) * CHANNELS + channel] * (other[(step + shift) * CHANNELS + channel] ?? 0);
          product += channel % 2 === 0 ? pair : -pair;
        }
      }
      return unit * product + Math.max(...totals.map((total, at) => total - bend * Math.abs(shifts[at] - shift)));
    });
  }
  return Math.max(...totals);
}

test("the network agrees with its plain twin", () => {
  const random = seededRandom(1);
  const steps = 2 * CONTEXT + 4;
  const network = new Network(newKernel(), steps);
  const fill = (values, size) => values.set(values.map(() => size * (random() - 0.5)));
  const parameters = LAYERS.map((_, index) => network.parametersOf(index));
  for (const values of parameters) fill(values, 0.3);
  fill(network.band, 2);
  const expected = plainRun(network.band, parameters, steps);
  expect(Math.max(...network.run().map((value, at) => Math.abs(value - expected[at])))).toBeLessThan(1e-4);
  expect(Math.max(...expected)).toBeGreaterThan(0.1);
});

test("a seam's gain agrees with its plain twin", () => {
  const kernel = newKernel();
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(2, 7, 12),
    fc.integer({ min: 1, max: 5 }),
    (seed, reach, stretch) => {
      const random = seededRandom(seed);
      const search = { steps: 6 * stretch, stretch, reach, unit: 1e-4, offset: random(), bend: 3 * random() };
      const [own, other] = [0, 1].map(() =>
        Int8Array.from(range(search.steps * CHANNELS), () => 254 * (random() - 0.5)),
      );
      own.fill(0, 0, 2 * stretch * CHANNELS);
      const scorer = new SeamScorer(kernel, search, 2);
      scorer.setOther(0, own);
      scorer.setOther(1, other);
      scorer.setOwn(own);
      expect(scorer.gain(1)).toBeCloseTo(plainGain(own, other, search), 2);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});
