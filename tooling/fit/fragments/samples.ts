// True seams and chance fits, described as the solver would see them before and after it has learnt its puzzle.
import { Search } from "../../../packages/fragments/src/match/search.js";
import { OVERLAP_COST, plainEvidence } from "../../../packages/fragments/src/seam/evidence.js";
import { describeRun, FEATURES, SHAPE } from "../../../packages/fragments/src/seam/features.js";
import { learnModel } from "../../../packages/fragments/src/seam/learn.js";
import { firstModel } from "../../../packages/fragments/src/seam/model.js";
import { nudge, relative } from "../../../packages/fragments/src/seam/pose.js";
import { Seams } from "../../../packages/fragments/src/seam/seams.js";
import type { Trace } from "../../../packages/fragments/src/seam/trace.js";
import {
  distance,
  type Motion,
  movePoint,
  type Point,
  pointAt,
  quantile,
} from "../../../packages/imaging/src/index.js";
import type { Puzzle, Random } from "./puzzles.js";

export interface Sample {
  runs: Float64Array[];
  /** What is added to the runs' evidence to give the log odds of a true seam. */
  offset: number;
  isTrue: boolean;
  weight: number;
}

interface Pair {
  a: number;
  b: number;
  pose: Motion;
}

/** Chance fits weigh this many times as much as true seams, so that the fit is best where the solver has to decide. */
const PRIOR_ODDS = 150;
/** So many fragments of a puzzle are searched for chance fits. */
const SEARCHED = 4;
/** Beyond the seam's width, a pose is true within so many steps of the key, and false beyond so many. */
const NEAR = 3;
const FAR = 5;

export function samplesOf({ rims, poses }: Puzzle, random: Random): Sample[] {
  const seams = new Seams(rims, { ...firstModel(false), gap: 4.5, slack: 0.6 });
  const traceOf = ({ a, b, pose }: Pair): Trace => seams.trace(a, rims[b], pose);
  /** The middle of a pair's longest run, on `b`. */
  const middleOf = (pair: Pair): Point | undefined => {
    const [run] = traceOf(pair).runs.toSorted((one, other) => other.length - one.length);
    return run && pointAt(rims[pair.b].points, (run.from + (run.length >> 1)) % rims[pair.b].count);
  };

  // The true seams, and their width.
  const neighbours = poses
    .flatMap((one, a) => poses.flatMap((other, b) => (a === b ? [] : { a, b, pose: relative(one, other) })))
    .flatMap((pair) => {
      const middle = middleOf(pair);
      return middle ? { ...pair, middle } : [];
    });
  const widths = neighbours.flatMap((pair) => {
    const { runs, gaps, moving } = traceOf(pair);
    return runs.map(({ from, length }) => gaps[(from + (length >> 1)) % moving.count]);
  });
  const gap = quantile(widths, 0.35);
  const errorOf = ({ a, b, pose }: Pair, point: Point): number =>
    distance(movePoint(pose, point), movePoint(relative(poses[a], poses[b]), point)) - gap;
  const settled = (): Pair[] =>
    neighbours.flatMap(({ a, b, pose, middle }) => {
      const pivot = movePoint(pose, middle);
      const { model } = seams;
      const pair = { a, b, pose: nudge(pose, pivot, 2 * random() - 1, 2 * random() - 1, 0) };
      // A wide seam is closed in stages.
      for (const share of [0.6, 0.2, 0]) {
        seams.model = { ...model, gap: model.gap + share * (gap - model.gap) };
        pair.pose = seams.settle(a, b, pair.pose, pivot);
      }
      seams.model = model;
      return errorOf(pair, middle) < NEAR && middleOf(pair) ? pair : [];
    });

  const describe = (pair: Pair, isTrue: boolean): Sample => {
    const trace = traceOf(pair);
    const runs = trace.runs.map((run) => {
      const features = new Float64Array(FEATURES);
      describeRun(trace, run, seams.model, seams.palette, features);
      return features;
    });
    return { runs, offset: -OVERLAP_COST * trace.overlap - Math.log(PRIOR_ODDS), isTrue, weight: 1 };
  };
  const collect = (): Sample[] => {
    const right = settled().map((pair) => describe(pair, true));
    const search = new Search(seams, 1);
    const wrong: Sample[] = [];
    for (let tried = 0; tried < SEARCHED; tried++) {
      const b = Math.floor(random() * rims.length);
      const isWanted = (_: number, length: number): boolean => 2 * length <= rims[b].count;
      for (const fit of search.fitsOf(rims[b], (a) => a !== b, isWanted)) {
        const pair = { ...fit, b };
        const middle = middleOf(pair);
        if (!middle || errorOf(pair, middle) < FAR) continue;
        const sample = describe(pair, false);
        const kept = Math.min(1, 0.06 + Math.exp((promiseOf(sample) - 6) / 2));
        if (random() < kept) wrong.push({ ...sample, weight: 1 / kept });
      }
    }
    const scale = (PRIOR_ODDS * right.length) / wrong.reduce((sum, { weight }) => sum + weight, 0);
    return [...right, ...wrong.map((sample) => ({ ...sample, weight: scale * sample.weight }))];
  };

  seams.model = firstModel(false);
  const before = collect();
  // The solver learns from the seams that it made first, which are the best ones, and finds their width slowly.
  seams.model = { ...seams.model, gap: gap * (0.4 + 0.8 * random()) };
  const best = settled()
    .map((pair) => ({ pair, promise: promiseOf(describe(pair, true)) }))
    .sort((one, other) => other.promise - one.promise)
    .filter((_, rank) => rank % 2 === 0);
  function* traces(): Iterable<Trace> {
    for (const { pair } of best.slice(0, Math.ceil((0.15 + 0.7 * random()) * best.length))) yield traceOf(pair);
  }
  seams.model = learnModel(traces(), seams.model, seams.palette);
  return [...before, ...collect()];
}

/** A rough evidence that needs no fit. Few of the many hopeless chance fits are kept, each with a larger weight. */
const promiseOf = ({ runs }: Sample): number =>
  runs.reduce((sum, run) => sum + plainEvidence(run) + (run[SHAPE + 11] - 1), 0);
