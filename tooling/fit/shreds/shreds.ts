// Trains the network that scores shredded seams, on made-up documents. The photos serve only as their illustrations.
import { newKernel } from "../../../packages/jigsaw/src/shreds/kernel.js";
import { LAYERS, type Layer, weightCount } from "../../../packages/jigsaw/src/shreds/network.js";
import { seededRandom } from "../../../packages/placement/src/model/random.js";
import type { Part } from "../part.js";
import { imageOf, type Photo } from "../photos.js";
import { drawDocument, type Page } from "./documents.js";
import { drawsFrom } from "./draws.js";
import { withNativeLoops } from "./native.js";
import { BATCH_STEPS, drawBatch, judgeBatch } from "./train.js";
import { Trainer } from "./trainer.js";

const BATCHES = 12_000;
/** Batches are drawn from this many pages, and one is replaced every so many batches. */
const PAGES_IN_HAND = 100;
const BATCHES_A_PAGE = 20;

const short = (value: number): number => Number(value.toPrecision(4));

/** A weight goes to one byte of base64 text: 128, plus its ratio to the scale of its output. */
function packed(parameters: Float32Array, layer: Layer): { scale: number[]; weights: string; biases: number[] } {
  const weights = parameters.slice(0, weightCount(layer));
  const scale = Array.from({ length: layer.outputs }, (_, output) =>
    short(Math.max(...weights.filter((_, at) => at % layer.outputs === output).map(Math.abs)) / 127),
  );
  const bytes = Buffer.from(Array.from(weights, (weight, at) => 128 + Math.round(weight / scale[at % layer.outputs])));
  return { scale, weights: bytes.toString("base64"), biases: Array.from(parameters.slice(weights.length), short) };
}

async function dataUrlOf(photo: Photo, turns: number): Promise<string> {
  const jpeg = await imageOf(photo)
    .rotate(90 * turns)
    .resize(500, 500, { fit: "inside" })
    .greyscale()
    .jpeg()
    .toBuffer();
  return `data:image/jpeg;base64,${jpeg.toString("base64")}`;
}

export const shredsPart: Part = {
  file: "packages/jigsaw/src/shreds/fitted.ts",
  async fit({ photos, share, inRoot, log }) {
    const draws = drawsFrom(seededRandom(1));
    const trainer = new Trainer(withNativeLoops(newKernel(), inRoot("tooling/fit/shreds/dense.c")), BATCH_STEPS, draws);
    // Photos lie every way, so that only print tells which way up a page is.
    const urls = await Promise.all(photos.flatMap((photo) => [0, 1, 2, 3].map((turns) => dataUrlOf(photo, turns))));
    const pages: Page[] = [];
    while (pages.length < PAGES_IN_HAND) pages.push(await drawDocument(draws, urls));

    const batches = Math.ceil(BATCHES * share);
    const level = { blank: 0 };
    let losses: number[] = [];
    for (let batch = 1; batch <= batches; batch++) {
      if (batch % BATCHES_A_PAGE === 0)
        pages[(batch / BATCHES_A_PAGE) % PAGES_IN_HAND] = await drawDocument(draws, urls);
      const { loss, errors } = judgeBatch(trainer, drawBatch(pages, draws, trainer.network.band), level);
      trainer.learn(errors, Math.min(1, batch / 30, (1.1 * (batches - batch)) / batches + 0.01));
      losses.push(loss);
      if (batch % Math.ceil(batches / 10) > 0) continue;
      log(`batch ${batch} of ${batches}: loss in nats ${(losses.reduce((a, b) => a + b) / losses.length).toFixed(3)}`);
      losses = [];
    }
    return {
      BLANK_EVIDENCE: short(level.blank),
      PARAMETERS: LAYERS.map((layer, index) => packed(trainer.network.parametersOf(index), layer)),
    };
  },
};
