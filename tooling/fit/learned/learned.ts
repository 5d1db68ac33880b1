// Trains the learned measure's network to tell each side's true partner from the other sides of a damaged puzzle.
import { LAYERS, type Weights, windowsOf } from "../../../packages/jigsaw/src/measures/learned/network.js";
import { permutation, type Random, seededRandom } from "../../../packages/placement/src/model/random.js";
import type { Part } from "../part.js";
import { type Photo, scaledPhoto } from "../photos.js";
import { anyOf, between, makePuzzle, type Puzzle, type Recipe } from "../puzzles.js";
import { Optimiser } from "./optimiser.js";
import { HEAD_FLOATS, MOST_ROWS, MOST_SIDES, Trainer, type TrainingExports } from "./trainer.js";

const STEPS = 44_000;
/** Batches are drawn from this many puzzles, and one is replaced every so many steps. */
const PUZZLES_IN_HAND = 40;
const STEPS_A_PUZZLE = 2;
/** Smaller copies of each photo are sharper, and free of any JPEG's blocks. */
const SCALES = [0.75, 0.5];

const KINDS: Record<string, (random: Random) => Omit<Recipe, "span">> = {
  jpeg: (random) => ({ tile: anyTile(random), jpeg: between(45, 95, random) }),
  thin: (random) => ({ tile: anyTile(random), wear: anyOf([1, 1, 1, 2], random) }),
  wide: (random) => ({ tile: anyOf([40, 48, 64], random), wear: anyOf([2, 3, 4, 4, 4, 6], random) }),
  noise: (random) => ({ tile: anyTile(random), noise: between(3, 13, random), wear: anyOf([0, 0, 0, 0, 1], random) }),
  scaled(random) {
    const tile = anyOf([32, 40, 48], random);
    const jpeg = random() < 0.7 ? between(65, 95, random) : 0;
    return { tile, scaledTo: Math.round(tile * between(0.6, 1.2, random)), jpeg, wear: anyOf([1, 2, 2], random) };
  },
};
const DRAWN = ["jpeg", "jpeg", "jpeg", "jpeg", "jpeg", "thin", "thin", "wide", "wide", "noise", "noise", "scaled"];

const anyTile = (random: Random): number =>
  random() < 0.5 ? 28 : random() < 0.4 ? anyOf([16, 24, 32, 40], random) : Math.round(between(14, 50, random));

/** The photo, or half the time a copy in other hues and contrast: a long fit would learn thirty photos by heart. */
function anyToning(photo: Photo, random: Random): Photo {
  if (random() < 0.5) return photo;
  const [red, green, blue] = random() < 0.5 ? [0, 1, 2] : permutation(3, random);
  const [contrast, gamma] = [between(0.55, 1, random), 1.5 ** between(-1, 1, random)];
  const [reds, greens, blues] = [0, 1, 2].map(() => {
    const black = (1 - contrast) * between(0.2, 0.8, random);
    return new Uint8ClampedArray(256).map((_, level) => 255 * (black + contrast * (level / 255) ** gamma));
  });
  const data = new Uint8Array(photo.data);
  for (let at = 0; at < data.length; at += 4) {
    const [r, g, b] = [photo.data[at + red], photo.data[at + green], photo.data[at + blue]];
    data[at] = reds[r];
    data[at + 1] = greens[g];
    data[at + 2] = blues[b];
  }
  return { ...photo, data };
}

async function drawPuzzle(photos: readonly Photo[], random: Random): Promise<Puzzle & { kind: string }> {
  const kind = anyOf(DRAWN, random);
  const recipe = KINDS[kind](random);
  // A small part of a photo has the rivals that are hardest to tell apart.
  const span = Math.round(between(10, 14, random) * (28 / recipe.tile) ** 0.5);
  const puzzle = await makePuzzle(anyToning(anyOf(photos, random), random), { ...recipe, span }, random);
  // Tiles may also come as a list, with no sheet.
  return { ...puzzle, kind, facts: random() < 0.1 ? { ...puzzle.facts, sheetCols: undefined } : puzzle.facts };
}

function drawSides({ facts, seams }: Puzzle, random: Random): number[] {
  const most = Math.min(seams.length, MOST_SIDES / 2, MOST_ROWS / 2 / windowsOf(facts.tiles.width)) & ~1;
  return Array.from(permutation(seams.length, random).subarray(0, most)).flatMap((seam) => seams[seam]);
}

function weightsOf(trainer: Trainer): Weights {
  const rounded = (value: number): number => Number(value.toPrecision(4));
  return {
    layers: LAYERS.map(({ inputs, outputs }, index) => {
      const weights = trainer.floats(trainer.embedder.weights[index], inputs * outputs);
      const unit = rounded(weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127);
      return {
        bytes: Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / unit)).buffer).toString("base64"),
        unit,
      };
    }),
    head: Array.from(trainer.floats(trainer.wasm.head.value, HEAD_FLOATS), rounded),
    lengthPower: rounded(trainer.lengthPower),
  };
}

export const learnedPart: Part = {
  file: "packages/jigsaw/src/measures/learned/fitted.ts",
  async fit({ photos: originals, share, compile, log }) {
    const random = seededRandom(1);
    const trainer = new Trainer((await compile("tooling/fit/learned/assembly/index.ts")) as TrainingExports);
    const optimiser = new Optimiser(trainer, random);
    const photos: Photo[] = [];
    for (const photo of originals) {
      photos.push(photo, photo);
      for (const scale of SCALES)
        photos.push(await scaledPhoto(photo, Math.round(photo.width * scale), Math.round(photo.height * scale)));
    }
    const puzzles = [];
    while (puzzles.length < PUZZLES_IN_HAND) puzzles.push(await drawPuzzle(photos, random));

    const steps = Math.ceil(STEPS * share);
    let losses: Record<string, number[]> = {};
    for (let step = 1; step <= steps; step++) {
      if (step % STEPS_A_PUZZLE === 0)
        puzzles[(step / STEPS_A_PUZZLE) % PUZZLES_IN_HAND] = await drawPuzzle(photos, random);
      const puzzle = anyOf(puzzles, random);
      losses[puzzle.kind] ??= [];
      losses[puzzle.kind].push(trainer.learnFrom(puzzle.facts, drawSides(puzzle, random)));
      optimiser.step(Math.min(step / 20, 1.02 - step / steps));
      if (step % Math.ceil(steps / 10) > 0) continue;
      const means = Object.entries(losses).map(
        ([kind, all]) => `${kind} ${(all.reduce((a, b) => a + b) / all.length).toFixed(2)}`,
      );
      log(`step ${step} of ${steps}: loss in nats ${means.sort().join(", ")}`);
      losses = {};
    }
    return { WEIGHTS: weightsOf(trainer) };
  },
};
