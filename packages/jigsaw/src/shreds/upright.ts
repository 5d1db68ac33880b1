// Which way up the strips lie. The network has a view on each, and the bag as a whole tells how mixed up it is.
import { clamp } from "@puzzlewerk/imaging";
import { type Link, stripOf } from "@puzzlewerk/placement";

/** The network's evidence adds up lines that share one font, so it is discounted, and capped in nats. */
const DISCOUNT = 0.5;
const MOST_EVIDENCE = 4;
const ROUNDS = 30;
/** Pictures and unknown scripts give up to about this evidence for a strip's length of ink, and known print twice as much. */
const NOISE = 38;

const signOf = (entry: number): number => 1 - 2 * (entry % 2);
const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Logs of the odds that a strip lies upright: what any strip of the bag has, and what each one's print adds. */
export interface Odds {
  readonly prior: number;
  readonly evidence: readonly number[];
  /** By strip: the network's own evidence, and how much of that it takes to outweigh the way that the bag lies. */
  readonly uprights: readonly number[];
  readonly allowances: readonly number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The share of strips that lie upright is found by expectation-maximisation. `inks` is the share of rows with ink. */
export function uprightOdds(uprights: readonly number[], inks: readonly number[]): Odds {
  const evidence = uprights.map((upright) => clamp(DISCOUNT * upright, -MOST_EVIDENCE, MOST_EVIDENCE));
  let prior = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const upright = sum(evidence.map((own) => chanceOf(own + prior)));
    // People who sort their strips lay them upright, so with nothing to go by they are taken to be.
    prior = Math.log((upright + 1.5) / (evidence.length - upright + 0.5));
  }
  const way = sum(uprights) < -NOISE * sum(inks) ? -1 : 1;
  return { prior, evidence, uprights, allowances: inks.map((ink) => way * NOISE * ink) };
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
const oddsOfRun = (entries: readonly number[], { prior, evidence }: Odds): number =>
  sum(entries.map((side) => signOf(side) * (evidence[stripOf(side)] + prior / entries.length)));

/** Whether a run reads upside down. Strips that all lie one way are turned only on plain evidence. */
export function isUpsideDown(entries: readonly number[], { prior, uprights, allowances }: Odds): boolean {
  const lean = sum(entries.map(signOf)) / entries.length;
  const evidence = sum(
    entries.map((side) => signOf(side) * uprights[stripOf(side)] + lean * allowances[stripOf(side)]),
  );
  return DISCOUNT * evidence + lean * Math.max(0, prior) < 0;
}

/** What it costs to join two runs, if one must then be upside down. */
export function turningCost(left: readonly number[], right: readonly number[], odds: Odds): number {
  const [first, second] = [oddsOfRun(left, odds), oddsOfRun(right, odds)];
  return first * second < 0 ? Math.min(Math.abs(first), Math.abs(second)) : 0;
}
