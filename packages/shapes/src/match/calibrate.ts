import { median } from "@puzzlewerk/imaging";
import type { Tolerances } from "./fit.js";
import { costOf, learnModel, type Model } from "./model.js";
import type { SideSet } from "./side-set.js";

/** The model is learnt from this many tabs at most, each tried with its few likeliest blanks. */
const LESSONS = 200;
const LESSON_SHORTLIST = 12;

/** Takes each of some tabs' best blank for its true partner, and learns from those seams; then again, knowing more. */
export function calibrate(sides: SideSet, shapeOnly: boolean): { tolerances: Tolerances; model: Model } {
  const { size } = sides.findings;
  const stride = Math.ceil(sides.tabs.length / LESSONS);
  const lessons = sides.tabs
    .filter((_, index) => index % stride === 0)
    .map((tab) => ({ tab, blanks: sides.shortlist(tab, LESSON_SHORTLIST) }))
    .filter(({ blanks }) => blanks.length > 0);
  let tolerances: Tolerances = { gap: 0, noise: size / 100 };
  let model: Model = { outline: tolerances.noise ** 2, corners: (size / 40) ** 2, colour: 200, stretch: [1e-4, 4e-4] };
  for (let round = 0; round < 4 && lessons.length > 0; round++) {
    const trusted = lessons.map(({ tab, blanks }) => {
      const fits = blanks.map((blank) => sides.try(tab, blank, tolerances));
      const costs = fits.map((fit) => costOf(fit, model, shapeOnly));
      return fits[costs.indexOf(Math.min(...costs))];
    });
    model = learnModel(trusted, size);
    // The fit absorbs part of a gap as a shift, so what remains understates it.
    tolerances = { gap: tolerances.gap + 2 * median(trusted.map(({ gap }) => gap)), noise: Math.sqrt(model.outline) };
  }
  return { tolerances, model };
}
