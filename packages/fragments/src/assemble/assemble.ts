import { type Candidate, type Candidates, Search, withoutRepeats } from "../match/search.js";
import { learnModel } from "../seam/learn.js";
import type { Match, Seams } from "../seam/seams.js";
import type { Trace } from "../seam/trace.js";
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
const LEAD = 1.5;
/** A merge this far below the bar is tried, as later ones may bear it out. In the end it must clear the bar. */
const ON_TRIAL = 2;
const CLEARANCE = 0.5;
/** A round makes the merges whose margin is this share of the best one's, or beyond doubt. */
const ROUND_SHARE = 0.5;
const BEYOND_DOUBT = 12;
/** A match is forgotten once its merge has less evidence than this. */
const HOPELESS = -10;
/** The model is learnt from at most this many seams. */
const MOST_SAMPLES = 150;

/** Merges groups, the surest first, and searches again among the rims that stay open, until nothing more fits. */
export function assemble(seams: Seams, first: Candidates, seed: number, onRound: (joined: number) => void): Assembly {
  const assembler = new Assembler(new Board(seams));
  const { board } = assembler;
  const all = [...seams.rims.keys()];
  let candidates = first;
  for (let search = 1; ; search++) {
    const before = board.groups.length;
    assembler.add(candidates);
    for (let round = 0; round < MOST_ROUNDS && assembler.mergeBest(); round++) {
      assembler.settle();
      onRound(all.length + 1 - board.groups.length);
    }
    assembler.breakWeakLinks();
    const left = board.groups.length;
    if (left === 1 || left >= before || search === MOST_SEARCHES) return assembler;
    const isApart = (a: number, b: number): boolean => board.groupOf[a] !== board.groupOf[b];
    candidates = new Search(seams, seed + search, board.taken).candidatesOf(all, isApart);
  }
}

class Assembler implements Assembly {
  bar = 0;
  private readonly chance: Bar;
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
    adjust(board);
    for (const { members } of board.groups) board.survey(members);
    seams.model = learnModel(this.samples(), seams.model, seams.palette);
  }

  /** Takes groups apart where the evidence, as it now stands, is no more than chance. */
  breakWeakLinks(): void {
    const { board } = this;
    for (const { members } of board.groups) {
      board.survey(members);
      const parts = firmParts(board.groupOf[members[0]], this.bar + CLEARANCE);
      if (parts.length > 1) for (const part of parts) board.survey(part);
    }
  }

  private *samples(): Iterable<Trace> {
    const { joins, seams } = this.board;
    const stride = Math.ceil(joins.length / MOST_SAMPLES);
    for (let k = 0; k < joins.length; k += stride) yield seams.trace(joins[k].a, seams.rims[joins[k].b], joins[k].pose);
  }

  private keyOf({ a, b }: Match): number {
    return Math.min(a, b) * this.board.poses.length + Math.max(a, b);
  }
}
