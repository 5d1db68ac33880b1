import { type CutTiles, restacked } from "../input/cut.js";
import { findFlips } from "../measures/symmetries.js";
import { lineStep } from "../model/colour.js";
import { type Facts, type Hypothesis, posesOf } from "../model/hypothesis.js";
import type { Tiles } from "../model/tiles.js";
import type { Posing } from "./posing.js";

/** A sliding puzzle has at most so many cells, and its blank varies by less than so many levels. */
const LARGEST_SLIDER = 64;
const PLAIN = 1;

/** The tiles to match under a hypothesis: all of one handedness, lying one way, and without a blank. */
export function tilesOf(
  { tiles, across, notes }: CutTiles,
  hypothesis: Hypothesis,
  facts: Facts,
  mayOmit: boolean,
): CutTiles & { posing: Posing } {
  const flips = posesOf(hypothesis, facts).mirror ? findFlips(tiles) : undefined;
  const blank = mayOmit && hypothesis.grid ? blankAmong(tiles) : undefined;
  const posing = { across, flips, blank };
  if (!flips && blank === undefined) return { tiles, across, notes, posing };
  const kept = Array.from({ length: tiles.count }, (_, piece) => piece).filter((piece) => piece !== blank);
  return { tiles: restacked(tiles, kept, (piece) => flips?.[piece] === 1), across, notes, posing };
}

/** The one tile that is plain, where all others show something. */
function blankAmong({ data, width, height, count }: Tiles): number | undefined {
  if (count < 4 || count > LARGEST_SLIDER) return undefined;
  const plain = Array.from({ length: count }, (_, piece) => piece).filter((piece) => {
    const first = 4 * piece * width * height;
    const middle = first + 4 * ((height >> 1) * width + (width >> 1));
    return lineStep(data, first, 4 * 7, middle, 0, Math.floor((width * height) / 7)) < PLAIN;
  });
  return plain.length === 1 ? plain[0] : undefined;
}
