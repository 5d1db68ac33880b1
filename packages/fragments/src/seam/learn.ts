import { clamp, quantile } from "@puzzlewerk/imaging";
import type { Palette } from "../rim/palette.js";
import { type Band, firstModel, LEVELS, type Model } from "./model.js";
import { cornersAt, detailAt, detailOdds, isStraight, likenessOdds, likenessShares } from "./terms.js";
import type { Trace } from "./trace.js";

const CORRELATIONS = [0.05, 0.2, 0.4, 0.6, 0.75, 0.85, 0.9, 0.95, 0.97, 0.985, 0.993];
const NOISE_FACTORS = [0.125, 0.25, 0.5, 1, 2, 4];
const EXPONENTS = [0.3, 0.6, 0.9, 1.2, 1.5, 1.8];
const MOST_SAMPLES = 1200;
/** The first model counts for as much as this many seam ends, and this many seams. */
const PRIOR_ENDS = 40;
const PRIOR_RUNS = 2;
const LEAST_SLACK = 0.12;

const bestOf = <Item>(items: Item[], merit: (item: Item) => number): Item =>
  items.map((item) => ({ item, merit: merit(item) })).reduce((a, b) => (b.merit > a.merit ? b : a)).item;

/** The model that best explains seams taken to be true. With few of them it stays near the first model. */
export function learnModel(traces: Iterable<Trace>, { gap, bands }: Model, palette: Palette): Model {
  const first = firstModel(bands.length === LEVELS);
  const details = bands.map((): number[] => []);
  const ends = first.ends.map((share) => PRIOR_ENDS * share);
  const runs = { all: PRIOR_RUNS, straight: PRIOR_RUNS * first.straight };
  const shares: number[] = [];
  const misses: number[] = [];
  for (const trace of traces) {
    for (const run of trace.runs) {
      trace.read(run);
      for (const [index, pairs] of details.entries()) {
        const [channel, width] = [Math.floor(index / LEVELS), 1 << (index % LEVELS)];
        for (let k = 0; k + 2 * width <= run.length; k += Math.max(2 * width, 4)) {
          pairs.push(detailAt(trace.fixedSums, channel, k, width), detailAt(trace.movingSums, channel, k, width));
        }
      }
      runs.all++;
      if (isStraight(trace, run)) runs.straight++;
      shares.push(...likenessShares(trace, run.length, palette));
      for (const end of [run.from, run.from + run.length - 1]) ends[cornersAt(trace, end)]++;
      for (let k = 0; k < run.length; k++) misses.push(Math.abs(trace.gaps[(run.from + k) % trace.moving.count] - gap));
    }
  }
  if (misses.length === 0) return { ...first, gap };
  const total = ends[0] + ends[1] + ends[2];
  return {
    gap,
    slack: clamp(quantile(misses, 0.7), LEAST_SLACK, 1),
    bands: details.map((pairs, index) => learnBand(pairs, first.bands[index])),
    likeness: bestOf(EXPONENTS, (exponent) => likenessOdds(shares, exponent)),
    ends: ends.map((count) => count / total),
    straight: runs.straight / runs.all,
    learnt: true,
  };
}

function learnBand(pairs: number[], first: Band): Band {
  const stride = 2 * Math.ceil(pairs.length / 2 / MOST_SAMPLES);
  const bands = CORRELATIONS.flatMap((correlation) =>
    NOISE_FACTORS.map((factor) => ({ correlation, noise: factor * first.noise })),
  );
  return bestOf(bands, (band) => {
    let sum = 0;
    for (let at = 0; at < pairs.length; at += stride) sum += Math.log(detailOdds(pairs[at], pairs[at + 1], band)) / 2;
    const strayed = Math.atanh(band.correlation) - Math.atanh(first.correlation);
    return sum - 2 * strayed ** 2 - Math.log(band.noise / first.noise) ** 2;
  });
}
