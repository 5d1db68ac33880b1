import { median } from "@puzzlewerk/imaging";
import type { Tolerances } from "./fit.js";
import { costOf, learnModel, type Model, type SeamFit, type Weights } from "./model.js";
import type { SideSet } from "./side-set.js";

/** A seam that is probably true. */
export interface Sample {
  tab: number;
  blank: number;
  fit: SeamFit;
}

export interface Calibration {
  tolerances: Tolerances;
  model: Model;
  weights: Weights;
  samples: Sample[];
}

/** The model is learnt from this many tabs at most, each tried with its few likeliest blanks: more, if corners need not meet. */
const MOST_TABS = 300;
const SHORTLIST = 16;
/** In a part of a puzzle most tabs have no partner, so a seam is trusted only if its lead is this share of the clearest. */
const CLEAR_LEAD = 0.5;

/** Takes the tabs whose best blank stands out for true seams, and learns from those; then again, knowing more. */
export function calibrate(sides: SideSet, weights: Weights): Calibration {
  const { size } = sides.findings;
  const stride = Math.ceil(sides.tabs.length / MOST_TABS);
  const trials = sides.tabs
    .filter((_, index) => index % stride === 0)
    .map((tab) => ({ tab, blanks: sides.shortlist(tab, weights.corners > 0 ? SHORTLIST : 3 * SHORTLIST) }))
    .filter(({ blanks }) => blanks.length > 0);
  let tolerances: Tolerances = { gap: 0, noise: size / 100 };
  let model: Model = {
    outline: (size / 200) ** 2,
    corners: (size / 60) ** 2,
    colour: 200,
    span: 0.05 ** 2,
    stretch: [1e-4, 4e-4],
  };
  let samples: Sample[] = [];
  for (let round = 0; round < 4 && trials.length > 0; round++) {
    const bests = trials.map(({ tab, blanks }) => {
      const ranked = blanks
        .map((blank) => ({ tab, blank, fit: sides.try(tab, blank, tolerances) }))
        .map((sample) => ({ sample, cost: costOf(sample.fit, model, weights) }))
        .sort((a, b) => a.cost - b.cost);
      return { sample: ranked[0].sample, lead: ranked[Math.min(2, ranked.length - 1)].cost - ranked[0].cost };
    });
    const leads = bests.map(({ lead }) => lead).sort((a, b) => b - a);
    const clear = CLEAR_LEAD * leads[Math.floor(leads.length / 10)];
    samples = bests.filter(({ lead }) => lead >= clear).map(({ sample }) => sample);
    const fits = samples.map(({ fit }) => fit);
    model = learnModel(fits, size);
    // The fit absorbs part of a gap as a shift, so what remains understates it.
    tolerances = { gap: tolerances.gap + 2 * median(fits.map(({ gap }) => gap)), noise: Math.sqrt(model.outline) };
  }
  return { tolerances, model, weights, samples };
}
