import { type Candidate, type Candidates, Search, withoutRepeats } from "../match/search.js";
import { learnModel } from "../seam/learn.js";
import type { Match, Seams } from "../seam/seams.js";
import { adjust } from "./adjust.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { distinct, propose, rivalsOf } from "./propose.js";
import { firmParts } from "./support.js";

/** A finished board, and what its seams had to beat. */
export interface Assembly {
  board: Board;
  /** The evidence that chance reaches. */
  bar: number;
  /** The evidence of the best other use of a seam's rims, when it was made. */
  rivalOf(seam: Match): number;
}

const MOST_SEARCHES = 4;
const MOST_ROUNDS = 60;
/** By how much a merge's evidence must pass its best rival's. */
const LEAD = 1;
/** A merge this far below the bar is tried, as later ones may bear it out. In the end it must clear the bar. */
const ON_TRIAL = 2;
const CLEARANCE = 1;
/** What has less support than this beyond the bar is taken apart before the next search. */
const FIRM = 6;
/** The share of fragments that are taken to have a neighbour in the bag, while none is known to. */
const LEAST_PARTNERED = 0.05;
/** A round makes the merges whose margin is this share of the best one's, or beyond doubt. */
const ROUND_SHARE = 0.5;
const BEYOND_DOUBT = 12;
/** A match is forgotten once its merge has less evidence than this. */
const HOPELESS = -10;

/**
 * Merges groups, the surest first. What is not firm is then taken apart, and the open rims are searched again, with
 * longer shortlists and all that has been learnt, for as long as that gives a better result.
 */
export function assemble(seams: Seams, first: Candidates, seed: number, onRound: (joined: number) => void): Assembly {
  const assembler = new Assembler(new Board(seams));
  const { board } = assembler;
  const all = [...seams.rims.keys()];
  const isApart = (a: number, b: number): boolean => board.groupOf[a] !== board.groupOf[b];
  const results: Board[] = [];
  assembler.add(first);
  for (let search = 1; ; search++) {
    for (let round = 0; round < MOST_ROUNDS && assembler.mergeBest(); round++) {
      assembler.settle();
      onRound(all.length + 1 - board.groups.length);
    }
    closeCracks(board);
    results.push(board.copy());
    breakWeakLinks(board, assembler.bar + FIRM);
    if (board.groups.length === 1) return { board, bar: assembler.bar, rivalOf: assembler.rivalOf };

    // What is not firm is judged against the chance fits of all that is not firm.
    const partnered = board.groupOf.filter(({ members }) => members.length > 1).length / all.length;
    const bar = assembler.chance.height() - Math.log(Math.max(partnered, LEAST_PARTNERED));
    for (const result of results) breakWeakLinks(result, bar + CLEARANCE);
    const merits = results.map((result) => meritOf(result, bar));
    const isBetter = merits.slice(0, -1).every((merit) => merits[search - 1] > merit + FIRM);
    if (!isBetter || search === MOST_SEARCHES) {
      return { board: results[merits.lastIndexOf(Math.max(...merits))], bar, rivalOf: assembler.rivalOf };
    }
    assembler.settle();
    assembler.add(new Search(seams, seed + search, board.taken).candidatesOf(all, isApart));
  }
}

/** The evidence of all seams, less what chance gives for each merge. */
const meritOf = (board: Board, bar: number): number =>
  board.joins.reduce((sum, { evidence }) => sum + evidence, 0) - bar * (board.poses.length - board.groups.length);

/** Errors add up along chains, and may leave a crack too wide to close by itself. This pulls from further away. */
function closeCracks(board: Board): void {
  const before = board.copy();
  const { model } = board.seams;
  adjust(board, [1.6, 1.2, 0.8, 0.5, 0.3]);
  for (const { members } of board.groups) board.survey(members);
  if (meritOf(board, 0) > meritOf(before, 0)) return;
  board.restore(before);
  board.seams.model = model;
}

/** Takes groups apart where their seams have less support than `least`. */
function breakWeakLinks(board: Board, least: number): void {
  for (const group of board.groups) {
    const parts = firmParts(group, least);
    if (parts.length > 1) board.split(group, parts);
  }
}

class Assembler {
  bar = 0;
  readonly chance: Bar;
  private matches: Candidate[] = [];
  private readonly rivals = new Map<number, number>();

  constructor(readonly board: Board) {
    this.chance = new Bar(board);
  }

  rivalOf = (seam: Match): number => this.rivals.get(this.keyOf(seam)) ?? 0;

  add({ matches, decoys }: Candidates): void {
    this.matches = withoutRepeats([...matches, ...this.matches], this.board.seams.rims);
    this.chance.use(decoys);
  }

  /** Makes one round of merges, and tells whether there was any. */
  mergeBest(): boolean {
    const { board } = this;
    const { groupOf } = board;
    const all = this.matches.flatMap(
      (match) => (groupOf[match.a] !== groupOf[match.b] && board.isOpen(match) && propose(board, match)) || [],
    );
    this.matches = all.filter(({ evidence }) => evidence > HOPELESS).map(({ match }) => match);
    const proposals = distinct(
      board,
      all.filter(({ evidence }) => evidence > 0),
    );
    const rivals = rivalsOf(board, proposals);
    this.bar = this.chance.height();
    const ranked = proposals
      .map((proposal, index) => {
        const needed = Math.max(this.bar - ON_TRIAL, rivals[index] + LEAD);
        return { match: proposal.match, rival: rivals[index], needed, margin: proposal.evidence - needed };
      })
      .filter(({ margin }) => margin > 0)
      .sort((one, other) => other.margin - one.margin);
    const least = Math.min(ROUND_SHARE * ranked[0]?.margin, BEYOND_DOUBT);
    // What has moved waits for the next adjustment, so that errors do not pile up along chains.
    const moved = new Set<number>();
    for (const { match, rival, needed, margin } of ranked) {
      if (margin < least) break;
      if (groupOf[match.a] === groupOf[match.b] || moved.has(match.a) || moved.has(match.b)) continue;
      const now = propose(board, match);
      if (!now || now.evidence < needed + least) continue;
      board.merge(now.fixed, now.moving, now.motion, now.seams);
      for (const member of now.moving.members) moved.add(member);
      for (const seam of now.seams) this.rivals.set(this.keyOf(seam), rival);
    }
    return moved.size > 0;
  }

  /** Adjusts all poses together, and learns from the seams so far what true ones are like. */
  settle(): void {
    const { board } = this;
    const { seams } = board;
    adjust(
      board,
      [2, 1.5, 1.3].map((factor) => factor * seams.model.slack),
    );
    for (const { members } of board.groups) board.survey(members);
    seams.model = learnModel(board.samples(), seams.model, seams.palette);
  }

  private keyOf({ a, b }: Match): number {
    return Math.min(a, b) * this.board.poses.length + Math.max(a, b);
  }
}
