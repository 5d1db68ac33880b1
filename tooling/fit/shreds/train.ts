// Trains the seam network by noise-contrastive estimation, which makes its score a log-likelihood ratio: a stretch of
// a true seam against the same stretch with a stranger, who most often comes from the same lines of the same page.
import { BAND_COLUMNS, readBand } from "../../../packages/jigsaw/src/shreds/band.js";
import {
  CHANNELS,
  CONTEXT,
  FIRST_PAIRED,
  OWN_TERM,
  STEP_ROWS,
  UPRIGHT,
} from "../../../packages/jigsaw/src/shreds/network.js";
import { sigmoid } from "../regression.js";
import { stripBeside, treatmentOf } from "./cuts.js";
import type { Page } from "./documents.js";
import type { Draws } from "./draws.js";
import type { Trainer } from "./trainer.js";

/** A batch has this many pages, and this many cuts through each. Side 2k is left of cut k, and side 2k + 1 right of it. */
const PAGES = 3;
const CUTS = 8;
const SIDES = 2 * PAGES * CUTS;
/** A side is judged in several stretches of so many steps, and has a few more steps at either end. */
const STRETCHES = 3;
const STRETCH = 24;
const LEAD = 4;
const SIDE_STEPS = STRETCHES * STRETCH + 2 * LEAD;
/** The batch ends with blank paper, whose description is taken from all the others. */
const BLANK_STEP = SIDES * SIDE_STEPS + CONTEXT;
export const BATCH_STEPS = BLANK_STEP + 2 * CONTEXT;
/** The weight of a stranger from other lines, beside 1 for one from the same lines. */
const FAR_STRANGER = 0.1;
const STRANGERS = CUTS - 1 + FAR_STRANGER * (SIDES - 1 - CUTS);
const UPRIGHT_WEIGHT = 0.3;

/** The evidence that a step of blank paper gives for blank paper. It is learnt beside the network. */
interface Level {
  blank: number;
}

interface Batch {
  readonly output: Float32Array;
  /** By side: the chance that its band is upright, for all that a reader could tell. */
  readonly labels: readonly number[];
  readonly errors: Float32Array;
}

const signOf = (channel: number): number => (channel < FIRST_PAIRED ? 0 : 1 - 2 * (channel % 2));

/** Sides lie end to end in one band and see a little of each other, so those of one page are kept apart. */
const slotOf = (side: number): number => (side % (2 * CUTS)) * PAGES + Math.floor(side / (2 * CUTS));

/** Fills the band, and returns the labels. */
export function drawBatch(pages: readonly Page[], draws: Draws, band: Float32Array): number[] {
  const labels: number[] = [];
  const rows = SIDE_STEPS * STEP_ROWS;
  for (let side = 0; side < SIDES; ) {
    const [page, treatment] = [draws.pick(pages), treatmentOf(draws)];
    const top = draws.between(0, page.height - 2 * rows * treatment.scale);
    const [first, pitch] = [draws.between(0, page.width), draws.between(0.2, 1) * (page.width / CUTS)];
    for (let cut = 0; cut < CUTS; cut++) {
      const x = Math.round(first + cut * pitch + draws.between(0, 30)) % page.width;
      for (const hand of [-1, 1]) {
        const strip = stripBeside(page, x, hand, top, rows, treatment, draws);
        readBand(strip, hand > 0, band.subarray(slotOf(side++) * rows * BAND_COLUMNS));
        labels.push(page.hasWayUp ? Number(hand < 0) : 0.5);
      }
    }
  }
  return labels;
}

/** Where a side's stretch starts in the output. The right-hand sides run from the bottom up. */
const startOf = (side: number, stretch: number): number =>
  CHANNELS * (slotOf(side) * SIDE_STEPS + LEAD + STRETCH * (side % 2 ? STRETCHES - 1 - stretch : stretch));

/** The loss on one stretch of every side. Adds its gradient to `errors`. */
function judgeStretch(trainer: Trainer, { output, labels, errors }: Batch, stretch: number, level: Level): number {
  const length = STRETCH * CHANNELS;
  const [own, facing] = [new Float32Array(SIDES * length), new Float32Array(SIDES * length)];
  const [terms, uprights] = [new Float64Array(SIDES), new Float64Array(SIDES)];
  for (let side = 0; side < SIDES; side++) {
    for (let step = 0, from = startOf(side, stretch); step < STRETCH; step++) {
      for (let channel = 0; channel < CHANNELS; channel++) {
        const value = output[from++] - output[BLANK_STEP * CHANNELS + channel];
        own[side * length + step * CHANNELS + channel] = value;
        facing[(side + 1) * length - (step + 1) * CHANNELS + channel] = signOf(channel) * value;
      }
      terms[side] += own[side * length + step * CHANNELS + OWN_TERM];
      uprights[side] += own[side * length + step * CHANNELS + UPRIGHT];
    }
  }

  const pulls = trainer.product(own, facing, SIDES, length, SIDES, true);
  const termErrors = new Float64Array(SIDES);
  let loss = 0;
  for (let side = 0; side < SIDES; side++) {
    for (let other = 0; other < SIDES; other++) {
      const isTrue = other === (side ^ 1);
      const isNear = (side ^ other) % 2 === 1 && Math.floor(side / (2 * CUTS)) === Math.floor(other / (2 * CUTS));
      const weight = side === other ? 0 : isNear ? 1 : FAR_STRANGER;
      const evidence = pulls[side * SIDES + other] + terms[side] + terms[other] + STRETCH * level.blank;
      const chance = sigmoid(evidence - Math.log(STRANGERS));
      loss -= weight * Math.log(1e-9 + (isTrue ? chance : 1 - chance));
      pulls[side * SIDES + other] = weight * (chance - Number(isTrue));
      termErrors[side] += weight * (chance - Number(isTrue));
    }
    level.blank -= 1e-5 * termErrors[side];
  }

  const gradient = trainer.product(pulls, facing, SIDES, SIDES, length);
  for (let side = 0; side < SIDES; side++) {
    const uprightError = UPRIGHT_WEIGHT * (sigmoid(uprights[side]) - labels[side]);
    for (let at = 0, to = startOf(side, stretch); at < length; at++) {
      const channel = at % CHANNELS;
      const error =
        channel === OWN_TERM ? termErrors[side] : channel === UPRIGHT ? uprightError : gradient[side * length + at];
      errors[to + at] = error;
      errors[BLANK_STEP * CHANNELS + channel] -= error;
    }
  }
  return loss / SIDES;
}

/** Runs the network on the batch in its band. Returns the loss, and its gradient by the output. */
export function judgeBatch(
  trainer: Trainer,
  labels: readonly number[],
  level: Level,
): { loss: number; errors: Float32Array } {
  const output = trainer.network.run();
  const errors = new Float32Array(output.length);
  let loss = 0;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    loss += judgeStretch(trainer, { output, labels, errors }, stretch, level) / STRETCHES;
  }
  return { loss, errors };
}
