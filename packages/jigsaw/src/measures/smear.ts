import { median } from "@puzzlewerk/imaging";
import { directionOf, sideCount, sideOf } from "@puzzlewerk/placement";
import { brightnessAt } from "./edges.js";
import type { Sides } from "./sides.js";

const SIDES_SAMPLED = 160;
const WIDEST = 4;
/** The median log ratio, to the steps further in, above which a line is smeared. */
const EXCESS = 0.15;
/** One side may show this much by chance, as where the picture has a border. */
const CHANCE = 2;

/** How many outer lines of the tiles are mixed with whatever lay beside them, as after scaling. */
export function smearOf({ data, count, walkOf }: Sides): number {
  const { length: width, depth: height } = walkOf(0);
  const widest = Math.min(WIDEST, Math.floor((Math.min(width, height) - 4) / 8));
  if (widest < 1) return 0;
  const sides = Math.min(SIDES_SAMPLED, sideCount(count));
  const excess = Array.from({ length: widest }, () => new Float64Array(sides));
  for (let sample = 0; sample < sides; sample++) {
    const { corner, along, inward, length } = walkOf(sideOf(Math.floor((sample * count) / sides), directionOf(sample)));
    const first = corner + widest * along;
    const stepAt = (line: number): number => {
      let sum = 0;
      for (let k = 0, at = first + line * inward; k < length - 2 * widest; k++, at += along)
        sum += Math.abs(brightnessAt(data, at) - brightnessAt(data, at + inward));
      return 1 + sum / (length - 2 * widest);
    };
    const usual = (stepAt(widest) + stepAt(widest + 1)) / 2;
    for (let line = 0; line < widest; line++) excess[line][sample] = Math.log(stepAt(line) / usual);
  }
  return excess.findLastIndex((ratios) => median(ratios) > Math.max(EXCESS, CHANCE / Math.sqrt(sides))) + 1;
}
