// Which way up the strips lie. The network has a view on each, and the bag as a whole tells how mixed up it is.
import { clamp } from "@puzzlewerk/imaging";
import { type Link, stripOf } from "@puzzlewerk/placement";

/** The network's evidence adds up lines that share one font, so it is discounted, and capped in nats. */
const DISCOUNT = 0.5;
const MOST_EVIDENCE = 4;
const ROUNDS = 30;

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Logs of the odds that a strip lies upright: what any strip of the bag has, and what each one's print adds. */
export interface Odds {
  readonly prior: number;
  readonly evidence: readonly number[];
}

/** The share of strips that lie upright is found by expectation-maximisation. */
export function uprightOdds(uprights: readonly number[]): Odds {
  const evidence = uprights.map((upright) => clamp(DISCOUNT * upright, -MOST_EVIDENCE, MOST_EVIDENCE));
  let prior = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const upright = evidence.reduce((sum, own) => sum + chanceOf(own + prior), 0);
    // People who sort their strips lay them upright, so with nothing to go by they are taken to be.
    prior = Math.log((upright + 1.5) / (evidence.length - upright + 0.5));
  }
  return { prior, evidence };
}

/** Whether a link joins two left sides or two right ones, so that one of its strips must be turned. */
export const isTurning = ({ side, other }: Link): boolean => side % 2 === other % 2;

/** Charges a link for how unlikely it is that its two strips lie as it needs, beside how they likeliest lie. */
export function withTurningCost(link: Link, { prior, evidence }: Odds): Link {
  const [first, second] = [link.side, link.other].map((side) => prior + evidence[stripOf(side)]);
  const disagrees = first * second < 0 !== isTurning(link);
  return disagrees ? { ...link, gain: link.gain - Math.min(Math.abs(first), Math.abs(second)) } : link;
}

/**
 * The log of the odds that a run of strips, each entered by the side listed, reads upright from left to right. A whole
 * page is as easily laid upside down as one strip, so the prior counts once.
 */
export const oddsOfRun = (entries: readonly number[], { prior, evidence }: Odds): number =>
  entries.reduce(
    (sum, side) => sum + (side % 2 === 0 ? 1 : -1) * (evidence[stripOf(side)] + prior / entries.length),
    0,
  );

/** What it costs to join two runs, if one must then be upside down. */
export function turningCost(left: readonly number[], right: readonly number[], odds: Odds): number {
  const [first, second] = [oddsOfRun(left, odds), oddsOfRun(right, odds)];
  return first * second < 0 ? Math.min(Math.abs(first), Math.abs(second)) : 0;
}
