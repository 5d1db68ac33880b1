// From strips to the seams that they may make. Every pair of sides is screened roughly, and the best few are scored.
import { type Job, type Link, stripOf } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";
import type { Phase } from "../model/options.js";
import type { Ink } from "./band.js";
import { BLANK_EVIDENCE, PARAMETERS } from "./fitted.js";
import { BLOCK, type ShredTasks, SIDE_BYTES } from "./tasks.js";

export type ShredJob = Job<ShredTasks, Phase>;

/** Side 2k is strip k's left as it lies, and 2k + 1 its right. */
export interface Matched {
  readonly descriptions: Int8Array;
  /** By side: see `Description`. */
  readonly slacks: readonly number[];
  /** By strip: the network's evidence that it lies upright. */
  readonly uprights: readonly number[];
  readonly links: readonly Link[];
}

/** The candidates of each side that are scored in full. */
const DEPTH = 32;
/** The sides in one task of that scoring. */
const BATCH = 16;
/** A seam is clear if it is the best of both its sides, and gains this many nats. */
const CLEAR = 20;
/** The columns that may show on both strips of a seam, on either hand, and the nats that it costs to suppose so. */
const RIM = 2;
const OVERLAP_COST = 3;

/** Each side's best few candidates so far. */
class Shortlists {
  private readonly lists: { other: number; gain: number }[][];

  constructor(sides: number) {
    this.lists = Array.from({ length: sides }, () => []);
  }

  offer(side: number, other: number, gain: number): void {
    const list = this.lists[side];
    // Ties go by number, so that the order in which workers finish cannot matter.
    let at = list.length;
    while (at > 0 && (list[at - 1].gain < gain || (list[at - 1].gain === gain && list[at - 1].other > other))) at--;
    if (at === DEPTH) return;
    list.splice(at, 0, { other, gain });
    list.length = Math.min(list.length, DEPTH);
  }

  /** Each seam that either of its sides has listed, under the lower of them. */
  seams(): [number, number[]][] {
    const later = this.lists.map(() => new Set<number>());
    this.lists.forEach((list, side) => {
      for (const { other } of list) later[Math.min(side, other)].add(Math.max(side, other));
    });
    return later.map((others, side) => [side, [...others]]);
  }
}

const batchesOf = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

export async function matchShreds(job: ShredJob, inks: readonly Ink[]): Promise<Matched> {
  const matched = await matchAsCut(job, inks);

  // A blade may tear aslant through the paper, so that a sliver of print shows on both strips. The sides that have
  // found no clear partner are tried again without their rims.
  const { slacks, links } = matched;
  const best = new Float64Array(slacks.length);
  for (const { side, other, gain } of links) for (const end of [side, other]) best[end] = Math.max(best[end], gain);
  const settled = new Set(
    links.flatMap(({ side, other, gain }) => (gain >= Math.max(CLEAR, best[side], best[other]) ? [side, other] : [])),
  );
  const strips = [...new Set([...slacks.keys()].filter((side) => slacks[side] > 0 && !settled.has(side)).map(stripOf))];
  const quietly = { ...job, report: () => {} };
  const again = await matchAsCut(
    quietly,
    strips.map((strip) => withoutRims(inks[strip])),
  );
  const merged = new Map(links.map((link) => [link.side * slacks.length + link.other, link]));
  for (const link of again.links) {
    const [side, other] = [link.side, link.other].map((end) => 2 * strips[stripOf(end)] + (end % 2));
    const [key, gain] = [side * slacks.length + other, link.gain - OVERLAP_COST];
    if (settled.has(side) || settled.has(other)) continue;
    if (gain > (merged.get(key)?.gain ?? -Infinity)) merged.set(key, { side, other, gain });
  }
  return { ...matched, links: [...merged.values()] };
}

function withoutRims({ width, height, data }: Ink): Ink {
  const inner = Math.max(1, width - 2 * RIM);
  const kept = new Uint8Array(inner * height);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < inner; col++) kept[row * inner + col] = data[row * width + RIM + col];
  }
  return { width: inner, height, data: kept };
}

async function matchAsCut({ pool, signal, report }: ShredJob, inks: readonly Ink[]): Promise<Matched> {
  const sides = Array.from({ length: 2 * inks.length }, (_, side) => side);
  const blocks = batchesOf(sides, BLOCK);
  const blockPairs = blocks.flatMap((block, at) => blocks.slice(at).map((others) => [block, others]));
  const total = inks.length + 16 * blockPairs.length + Math.ceil(sides.length / BATCH);
  let done = 0;
  const advance = (work: number): void => {
    done += work;
    report("match", { done, total });
  };

  // Describe.
  const descriptions = new Int8Array(sharedBuffer(sides.length * SIDE_BYTES));
  const weights = pool.keep({ blankEvidence: BLANK_EVIDENCE, layers: PARAMETERS });
  const described = await Promise.all(
    inks.map(async (ink, strip) => {
      const { sides: both, ...rest } = await pool.run("describeShred", { ink, weights }, { signal });
      descriptions.set(both, 2 * strip * SIDE_BYTES);
      advance(1);
      return rest;
    }),
  ).finally(() => weights.dispose());
  const slacks = described.flatMap((strip) => strip.slacks);
  const rough = described.flatMap((strip) => strip.rough);

  // Screen.
  const shortlists = new Shortlists(sides.length);
  await Promise.all(
    blockPairs.map(async ([block, others]) => {
      const input = { sides: block.map((side) => rough[side]), others: others.map((side) => rough[side]) };
      const gains = await pool.run("screenSeams", input, { signal });
      gains.forEach((gain, at) => {
        const [side, other] = [block[Math.floor(at / others.length)], others[at % others.length]];
        if (stripOf(side) >= stripOf(other)) return;
        shortlists.offer(side, other, gain - slacks[other]);
        shortlists.offer(other, side, gain - slacks[side]);
      });
      advance(16);
    }),
  );

  // Score.
  const kept = pool.keep(descriptions);
  try {
    const links = await Promise.all(
      batchesOf(shortlists.seams(), BATCH).map(async (asked) => {
        const gains = await pool.run("scoreSeams", { descriptions: kept, asked }, { signal });
        advance(1);
        return asked.flatMap(([side, others], row) =>
          others.map((other, at) => ({ side, other, gain: gains[row][at] - slacks[side] - slacks[other] })),
        );
      }),
    );
    return { descriptions, slacks, uprights: described.map(({ upright }) => upright), links: links.flat() };
  } finally {
    kept.dispose();
  }
}
