// From scored seams to pages. Firm seams are chosen exactly, as paths; then weak ones may join what still fits a page.
import { median } from "@puzzlewerk/imaging";
import { bestPaths, farSide, followSeams, type Link, partnersOf, stripOf } from "@puzzlewerk/placement";
import { isUpsideDown, type Odds, turningCost } from "./upright.js";

/** The side by which each strip is entered, from left to right: its own left if it lies upright. */
export type Run = readonly number[];

export interface Bag {
  /** By strip: its width as a share of its length. */
  readonly widths: readonly number[];
  readonly odds: Odds;
  /** By side: how much print runs up to it, in nats. See `Description`. */
  readonly slacks: readonly number[];
  readonly links: readonly Link[];
  /** Whether the strips are known to make one page. */
  readonly isOnePage: boolean;
}

/** A seam that gains this many nats is firm. */
const FIRM = 4;
/** One that gains this many is better than none. */
const WEAK = 2;
/** A page's width as a share of its length: a little more than A4's 0.71 and Letter's 0.77; and turned. */
const PAGE_WIDTH = 0.82;
const SIDEWAYS_WIDTH = 1.5;
/** A run that is wider than a page is two pages if a seam within it gains less than this share of the usual. */
const FALSE_JOIN = 0.35;

/**
 * Unfamiliar print lowers the gain of every seam that it crosses, true or false. Lest a page be cut open through its
 * text for that, a seam is credited with this share of its sides' slack while pages are sought.
 */
const BENEFIT = 0.14;

export const withBenefit = (bag: Bag): Bag => ({
  ...bag,
  links: bag.links.map((link) => ({
    ...link,
    gain: link.gain + BENEFIT * (bag.slacks[link.side] + bag.slacks[link.other]),
  })),
});

export const exitOf = (run: Run): number => farSide(run[run.length - 1]);
export const widthOf = (run: Run, widths: Bag["widths"]): number =>
  run.reduce((sum, side) => sum + widths[stripOf(side)], 0);
const reversed = (run: Run): Run => run.map(farSide).reverse();

/** Looks up the gain of a seam. */
type GainOf = (side: number, other: number) => number | undefined;

export function gainsOf({ links, widths }: Bag): GainOf {
  const keyOf = (side: number, other: number): number =>
    2 * widths.length * Math.min(side, other) + Math.max(side, other);
  const gains = new Map(links.map(({ side, other, gain }) => [keyOf(side, other), gain]));
  return (side, other) => gains.get(keyOf(side, other));
}

/** Upright runs, with every strip in one of them. `gap` is the most gain, in nats, that the search may have missed. */
export async function findPages(strict: Bag): Promise<{ runs: Run[]; gap: number }> {
  const bag = withBenefit(strict);
  const { widths, odds, links } = bag;
  const strictGainOf = gainsOf(strict);
  const gainOf = gainsOf(bag);
  const firm = await bestPaths(
    widths.length,
    links.map((link) => ({ ...link, gain: link.gain - FIRM })),
  );
  const runs = followSeams(partnersOf(widths.length, firm.links))
    .paths.flatMap((run) => (bag.isOnePage ? [run] : parted(run, bag, [strictGainOf, gainOf])))
    .map((run) => (isUpsideDown(run, odds) ? reversed(run) : run));
  const isOnePage = bag.isOnePage || widthOf(runs.flat(), widths) <= PAGE_WIDTH;
  const joined = joinWeakly(runs, bag, isOnePage ? Infinity : PAGE_WIDTH);
  const pages = isOnePage ? [joinAll(joined, widths, gainOf)] : joined;
  return { runs: pages.map((run) => unrolled(run, bag, gainOf)), gap: firm.gap };
}

/** What a run would gain, with benefit, if its two ends were joined: directly, or by strips that are missing. */
export const gainRound = (run: Run, { slacks }: Bag, gainOf: GainOf): number =>
  Math.max(gainOf(exitOf(run), run[0]) ?? -Infinity, BENEFIT * (slacks[exitOf(run)] + slacks[run[0]]) - FIRM);

/** With a strip missing, the halves of a page meet at their margins. The page is opened there instead. */
function unrolled(run: Run, bag: Bag, gainOf: GainOf): Run {
  const gains = run.slice(1).map((side, seam) => gainOf(farSide(run[seam]), side) ?? Infinity);
  const weakest = Math.min(...gains);
  const start = weakest + WEAK < gainRound(run, bag, gainOf) ? gains.indexOf(weakest) + 1 : 0;
  return [...run.slice(start), ...run.slice(0, start)];
}

/** Pages whose margins are lost may join by chance. A page that was shredded sideways is as wide, but has no poor seam. */
function parted(run: Run, bag: Bag, measures: readonly GainOf[]): Run[] {
  const halvesAt = (seam: number): [Run, Run] => [run.slice(0, seam + 1), run.slice(seam + 1)];
  // A false join has little gain, or little print beside it.
  const gains = run
    .slice(1)
    .map((side, seam) => measures.reduce((sum, gainOf) => sum + Number(gainOf(farSide(run[seam]), side)), 0) / 2);
  const width = widthOf(run, bag.widths);
  const least = width > PAGE_WIDTH ? FALSE_JOIN * median(gains) : 0;
  const margins = gains.map((gain, seam) => gain - least - turningCost(...halvesAt(seam), bag.odds));
  const worst = Math.min(...margins);
  if (worst >= 0 && width <= SIDEWAYS_WIDTH) return [run];
  return halvesAt(margins.indexOf(worst)).flatMap((half) => parted(half, bag, measures));
}

/** Joins upright runs end to end, best seam first, as long as they stay within a width. */
function joinWeakly(runs: readonly Run[], { links, widths, odds }: Bag, widest: number): Run[] {
  const byEnd = new Map<number, Run>(runs.flatMap((run) => [run[0], exitOf(run)].map((side) => [side, run])));
  for (const { side, other, gain } of links.filter(({ gain }) => gain > WEAK).sort((a, b) => b.gain - a.gain)) {
    const [first, second] = [byEnd.get(side), byEnd.get(other)];
    if (!first || !second || first === second) continue;
    const left = exitOf(first) === side ? first : reversed(first);
    const right = second[0] === other ? second : reversed(second);
    const both = [...left, ...right];
    if (turningCost(left, right, odds) > gain || widthOf(both, widths) > widest) continue;
    const run = isUpsideDown(both, odds) ? reversed(both) : both;
    byEnd.delete(side);
    byEnd.delete(other);
    byEnd.set(run[0], run).set(exitOf(run), run);
  }
  return [...new Set(byEnd.values())];
}

/** Puts each run at whichever end of the widest suits it better. With nothing to go by, as for a page number, the right. */
function joinAll(runs: readonly Run[], widths: Bag["widths"], gainOf: GainOf): Run {
  const fit = (left: Run, right: Run): number => gainOf(exitOf(left), right[0]) ?? -Infinity;
  let [page, ...rest] = runs.toSorted((a, b) => widthOf(b, widths) - widthOf(a, widths));
  for (const run of rest) page = fit(run, page) > fit(page, run) + WEAK ? run.concat(page) : page.concat(run);
  return page;
}
