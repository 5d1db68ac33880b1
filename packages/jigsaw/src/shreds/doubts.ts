// How far each seam, and each page, can be trusted.
import { farSide, linkChances, stripOf } from "@puzzlewerk/placement";
import { type Bag, gainRound, gainsOf, type Run, widthOf, withBenefit } from "./pages.js";

export interface Page {
  readonly run: Run;
  /** The chance of each seam, from left to right. */
  readonly seams: readonly number[];
  /** The chance that it reads rightly. */
  readonly chance: number;
}

/** Real seams are rougher than those that the network learnt from, so its nats are divided by this. */
const TEMPERATURE = 2;
/** Links that lose more than this are no rivals. */
const HOPELESS = -10;
/** A wrong seam spoils a page in full once it misplaces this share of the ink. A page number is less. */
const SPOILING = 0.05;
/** A run that is narrower than this share of its length is only part of a page, with the next chance. */
const NARROW = 0.3;
const PART = 0.7;

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** `inks` is how much ink each strip holds. */
export function judgePages(runs: readonly Run[], bag: Bag, inks: readonly number[]): Page[] {
  const rivals = bag.links.filter(({ gain }) => gain > HOPELESS);
  const tempered = rivals.map((link) => ({ ...link, gain: link.gain / TEMPERATURE }));
  const chances = linkChances(bag.widths.length, tempered);
  const chanceAt = gainsOf({ ...bag, links: rivals.map((link, at) => ({ ...link, gain: chances[at] })) });
  const gainOf = gainsOf(withBenefit(bag));

  const inkIn = (run: Run): number => run.reduce((sum, side) => sum + inks[stripOf(side)], 0);
  const harmOf = (share: number): number => Math.min(1, (share / SPOILING) ** 2);
  const mostInk = Math.max(...runs.map(inkIn));

  return runs.map((run) => {
    // If the page's two ends would join, it could as well have been cut open at any seam that is no better.
    const round = gainRound(run, bag, gainOf);
    const seams = run.slice(1).map((side, at) => {
      const before = farSide(run[at]);
      const chance = chanceAt(before, side) ?? 0;
      return chance && chance * chanceOf((Number(gainOf(before, side)) - round) / TEMPERATURE);
    });
    const harms = seams.map((chance, at) => {
      const moved = Math.min(inkIn(run.slice(0, at + 1)), inkIn(run.slice(at + 1))) / inkIn(run);
      return (1 - chance) * harmOf(moved);
    });
    const isPart = runs.length > 1 && widthOf(run, bag.widths) < NARROW;
    if (isPart) harms.push(PART * harmOf(inkIn(run) / mostInk));
    return { run, seams, chance: harms.reduce((chance, harm) => chance * (1 - harm), 1) };
  });
}
