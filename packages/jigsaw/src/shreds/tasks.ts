// The work on shredded strips that runs on the pool.
import type { Picture } from "@puzzlewerk/imaging";
import type { TaskContext } from "@puzzlewerk/pool";
import type { Ink } from "./band.js";
import { Describer, type Description, MAGNIFIED, ROWS, STEPS, STRETCH, type Weights } from "./describe.js";
import { findStrips } from "./find-strips.js";
import { findGround } from "./ground.js";
import { inkOf, printOn } from "./ink.js";
import { type Kernel, newKernel } from "./kernel.js";
import { CHANNELS } from "./network.js";
import { offsetsBetween } from "./offsets.js";
import type { Course } from "./ribs.js";
import { SeamScorer, type Search } from "./seams.js";
import { StripReader } from "./straighten.js";

/** All that is kept of a strip once its picture has gone. */
export interface Shred extends ReturnType<typeof printOn> {
  readonly course: Course;
  readonly ink: Ink;
  /** The brightness of its paper. */
  readonly paper: number;
}

/** The bytes of a side's description. */
export const SIDE_BYTES = STEPS * CHANNELS;
/** The sides that one rough task takes on either hand. */
export const BLOCK = 256;
/** The rough search takes this many steps as one. */
const POOLED = 4;

const FINE: Search = { steps: STEPS, stretch: STRETCH, reach: 12, unit: MAGNIFIED ** -2, offset: 0.3, bend: 0.8 };
/** A seam that is to be drawn is known to be true, so its shift may not dodge a line that fits badly. */
const STIFF: Search = { ...FINE, bend: 4 };
const ROUGH: Search = {
  steps: STEPS / POOLED,
  stretch: 11,
  reach: 2,
  unit: POOLED * FINE.unit,
  offset: POOLED * FINE.offset,
  bend: POOLED * FINE.bend,
};

/** The kernel's memory has one fixed layout, so a thread makes it once. */
let made: { kernel: Kernel; describer?: Describer; fine: SeamScorer; stiff: SeamScorer; rough: SeamScorer } | undefined;

function tools(): NonNullable<typeof made> {
  if (made) return made;
  const kernel = newKernel();
  const [fine, rough] = [new SeamScorer(kernel, FINE, 1), new SeamScorer(kernel, ROUGH, BLOCK)];
  made = { kernel, fine, rough, stiff: new SeamScorer(kernel, STIFF, 1) };
  return made;
}

export const sideIn = (descriptions: Int8Array, side: number): Int8Array =>
  descriptions.subarray(side * SIDE_BYTES, (side + 1) * SIDE_BYTES);

function pooled(side: Int8Array): Int8Array {
  const means = new Int8Array(side.length / POOLED);
  for (let at = 0; at < means.length; at++) {
    const first = POOLED * at - (POOLED - 1) * (at % CHANNELS);
    let sum = 0;
    for (let step = 0; step < POOLED; step++) sum += side[first + step * CHANNELS];
    means[at] = Math.round(sum / POOLED);
  }
  return means;
}

export const shredTasks = {
  /** The strips in a picture, and the number of other things on it. */
  readShreds(picture: Picture, { transfer }: TaskContext): { shreds: Shred[]; others: number } {
    const { courses, others } = findStrips(picture);
    const ground = findGround(picture);
    const shreds = courses.map((course) => {
      const { paper, ...ink } = inkOf(new StripReader(picture, course, ground), course, ROWS);
      transfer(ink.data);
      return { course, ink, paper, ...printOn(ink) };
    });
    return { shreds, others };
  },

  /** `rough` is the two sides at a fraction of their length. */
  describeShred({ ink, weights }: { ink: Ink; weights: Weights }): Description & { rough: Int8Array[] } {
    const own = tools();
    own.describer ??= new Describer(own.kernel, weights);
    const description = own.describer.describe(ink);
    return { ...description, rough: [0, 1].map((side) => pooled(sideIn(description.sides, side))) };
  },

  /** The rough gain of every seam between some sides and others, by rows. */
  screenSeams({ sides, others }: { sides: Int8Array[]; others: Int8Array[] }): Float32Array {
    const { rough } = tools();
    const gains = new Float32Array(sides.length * others.length);
    for (const [slot, other] of others.entries()) rough.setOther(slot, other);
    sides.forEach((side, row) => {
      rough.setOwn(side);
      for (let slot = 0; slot < others.length; slot++) gains[row * others.length + slot] = rough.gain(slot);
    });
    return gains;
  },

  /** For each side asked about, the gain of its seam with each of its candidates. */
  scoreSeams({ descriptions, asked }: { descriptions: Int8Array; asked: [number, number[]][] }): number[][] {
    const { fine } = tools();
    return asked.map(([side, candidates]) => {
      fine.setOwn(sideIn(descriptions, side));
      return candidates.map((other) => {
        fine.setOther(0, sideIn(descriptions, other));
        return fine.gain(0);
      });
    });
  },

  /** For each stretch down an upright seam: how many rows lower the print lies on its right than on its left. */
  measureOffsets({ sides, inks }: { sides: Int8Array[]; inks: Ink[] }): Float32Array {
    const { stiff } = tools();
    // A left side is described from the bottom up, so turning it round makes both run down.
    stiff.setOwn(sides[1]);
    stiff.setOther(0, sides[0]);
    stiff.gain(0);
    return offsetsBetween(inks[0], inks[1], stiff.course());
  },
};

export type ShredTasks = typeof shredTasks;
