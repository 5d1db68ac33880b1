import {
  type Calibration,
  type Curve,
  Locator,
  moveCurve,
  movePoint,
  type Patch,
  type Picture,
  type Sighting,
} from "@puzzlewerk/imaging";
import type { TaskContext } from "@puzzlewerk/pool";
import { assemble } from "./assemble/assemble.js";
import { conclude } from "./assemble/conclude.js";
import { type CutJob, type Scattered, scatter } from "./cut/scatter.js";
import { describe, type Findings } from "./describe.js";
import { type Found, findIn } from "./find.js";
import type { Layout } from "./layout.js";
import { type Candidates, Search } from "./match/search.js";
import type { Progress } from "./options.js";
import { layOnReference } from "./reference.js";
import { peeled } from "./rim/core.js";
import type { Crop } from "./rim/cutout.js";
import { type Rim, readRim } from "./rim/rim.js";
import { firstModel } from "./seam/model.js";
import { STILL } from "./seam/pose.js";
import { Seams } from "./seam/seams.js";

/** The rims of all fragments. A worker keeps one copy for all its calls. */
export interface Puzzle {
  rims: Rim[];
  /** In pixels. */
  step: number;
  shapeOnly: boolean;
  seed: number;
}

/** A reference, and how it shows the fragments. */
export interface Calibrated {
  reference: Picture;
  calibration: Calibration;
}

/** Remembers what was made from a value for as long as the worker keeps that value. */
function cached<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? (values.set(key, make(key)).get(key) as Value);
}

const seamsOf = cached(({ rims, shapeOnly }: Puzzle) => new Seams(rims, firstModel(shapeOnly)));
const searchOf = cached((puzzle: Puzzle) => new Search(seamsOf(puzzle), puzzle.seed));
const locatorOf = cached(({ reference, calibration }: Calibrated) => Locator.restore(reference, calibration));

/** The heavy steps, as a worker serves them. */
export const tasks = {
  find: ({ pictures }: { pictures: [number, Picture][] }): Found[][] =>
    pictures.map(([index, picture]) => findIn(picture, index)),

  read: (job: { cutouts: Crop[]; step: number; core?: number[]; shapeOnly: boolean }) =>
    job.cutouts.map((cutout): { rim: Rim; outline: Curve } => {
      const { picture, origin } = cutout;
      const outline = job.core ? peeled(cutout, job.core, job.step) : cutout.outline;
      const rim = readRim(outline, job.step, job.shapeOnly ? undefined : picture);
      const back = { ...STILL, dx: origin.x, dy: origin.y };
      return { rim: { ...rim, centre: movePoint(back, rim.centre) }, outline: moveCurve(back, outline) };
    }),

  match: ({ puzzle, fragments }: { puzzle: Puzzle; fragments: number[] }): Candidates =>
    searchOf(puzzle).candidatesOf(fragments, (a, b) => a !== b),

  assemble(
    job: { puzzle: Puzzle; candidates: Candidates; findings: Findings },
    context: TaskContext<Progress>,
  ): Layout {
    const { rims, step, seed } = job.puzzle;
    const onRound = (done: number): void => context.progress({ phase: "assemble", done, total: rims.length });
    return describe(conclude(assemble(seamsOf(job.puzzle), job.candidates, seed, onRound), step), job.findings);
  },

  calibrate: ({ patches, reference }: { patches: Patch[]; reference: Picture }): Calibration | undefined =>
    Locator.calibrate(patches, reference, 1)?.calibration,

  locate({ calibrated, patches }: { calibrated: Calibrated; patches: Patch[] }): Sighting[][] {
    const locator = locatorOf(calibrated);
    return patches.map((patch) =>
      locator.locate(patch).map((sighting, rank) => (rank === 0 ? locator.polish(patch, sighting) : sighting)),
    );
  },

  lay: (job: { puzzle: Puzzle; sightings: Sighting[][]; findings: Findings }): Layout =>
    describe(layOnReference(job.findings.fragments, job.sightings, job.puzzle), job.findings),

  cut(job: CutJob, context: TaskContext<Progress>): Scattered {
    const scattered = scatter(job, (done) => context.progress({ phase: "cut", done, total: job.pieces }));
    context.transfer(scattered.picture.data);
    return scattered;
  },
};
