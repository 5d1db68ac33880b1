import { bitOf, countBits, lowestBit } from "../../model/masks.js";
import type { Board } from "../board.js";
import { CluePruning } from "./clues.js";
import { candidateOf, type Incidence, incidenceOf, isOn, off, on } from "./incidence.js";
import { ASSUMED, BY_LEMMA, type Lemma, type Proof, Trace } from "./trace.js";

/**
 * How far an assumption is followed.
 * - `chain`: only through constraints that had two candidates when it was made.
 * - `branches`: the same, but any constraint that it empties is a contradiction.
 * - `digit`: through any constraint that it narrows to one candidate, for its own digit only.
 * - `net`: the same, for all digits.
 */
export type Reach = "chain" | "branches" | "digit" | "net";

interface Level {
  readonly options: Int32Array;
  start: number;
  reach: Reach;
}

const NONE = -1;

/** Follows assumptions to their consequences, and takes them back. Assumptions nest. */
export class Propagator {
  /** The open slots of each constraint. A true candidate stays open, alone. */
  readonly options: Int32Array;
  readonly trace: Trace;
  /** The constraint that has run out of candidates, or NONE. */
  private emptied = NONE;
  /** The first place in the trace whose consequences are still to be drawn. */
  private pending = 0;
  private depth = 0;
  private level: Level;
  private readonly levels: Level[];
  readonly incidence: Incidence;
  private readonly hasExtraPeers: boolean;
  private readonly clues?: CluePruning;

  constructor(board: Board) {
    this.incidence = incidenceOf(board.geometry);
    this.hasExtraPeers = !board.geometry.hasOnlyHouses;
    this.options = Int32Array.from([...board.masks, ...board.places]);
    this.trace = new Trace(this.incidence, this.options.slice());
    if (board.geometry.constraints.length > 0) this.clues = new CluePruning(board, this.options, this.trace);
    this.level = { options: this.trace.root, start: 0, reach: "net" };
    this.levels = [this.level];
  }

  get contradicted(): boolean {
    return this.emptied !== NONE;
  }

  /** Whether a candidate is neither true nor false yet. */
  isOpen(candidate: number): boolean {
    const { starts, constraints, bits } = this.incidence;
    return (
      (this.options[constraints[starts[candidate]]] & bits[starts[candidate]]) !== 0 && !this.trace.rank[on(candidate)]
    );
  }

  assume(literal: number, reach: Reach): void {
    this.depth++;
    this.levels[this.depth] ??= { options: new Int32Array(this.options.length), start: 0, reach };
    this.level = this.levels[this.depth];
    this.level.options.set(this.options);
    this.level.start = this.trace.length;
    this.level.reach = reach;
    if (isOn(literal)) this.trace.add(literal, ASSUMED);
    else this.strike(literal >> 1, ASSUMED);
    this.propagate();
  }

  /** Takes back the latest assumption and all that followed from it. */
  retract(): void {
    this.options.set(this.level.options);
    this.trace.truncate(this.level.start);
    this.pending = this.level.start;
    this.clues?.retractTo(this.level.start);
    this.emptied = NONE;
    this.level = this.levels[--this.depth];
  }

  /** Makes a candidate false for a reason found outside. Call `propagate` afterwards. */
  strikeBy(candidate: number, lemma: Lemma): void {
    if (this.contradicted || this.trace.rank[off(candidate)]) return;
    this.trace.lemmas.set(this.trace.length, lemma);
    this.strike(candidate, BY_LEMMA);
  }

  /** Draws consequences breadth first, which keeps proofs short. Only a net goes through the clues of the rules. */
  propagate(): void {
    this.placeSingles();
    while (this.level.reach === "net" && !this.contradicted && this.clues?.pruneNext(this)) this.placeSingles();
  }

  private placeSingles(): void {
    const { options, trace } = this;
    const { size, members, starts, constraints, bits } = this.incidence;
    const firstKind = this.level.reach === "digit" ? 1 : 0;
    while (this.pending < trace.length) {
      const literal = trace.literals[this.pending++];
      if (!isOn(literal)) continue;
      for (let at = starts[literal >> 1] + firstKind, end = starts[(literal >> 1) + 1]; at < end; at++) {
        const constraint = constraints[at];
        for (let rest = options[constraint] & ~bits[at]; rest; rest &= rest - 1) {
          if (this.emptied !== NONE) return;
          this.strike(members[size * constraint + lowestBit(rest)], literal);
        }
      }
      if (!this.hasExtraPeers) continue;
      const { cell, digit } = candidateOf(literal, this.incidence.geometry);
      for (const peer of this.incidence.geometry.extraPeers[cell]) {
        if (this.emptied !== NONE) return;
        if (options[peer] & bitOf(digit)) this.strike(size * peer + digit - 1, literal);
      }
    }
  }

  private strike(candidate: number, cause: number): void {
    const { options, trace } = this;
    const { size, members, starts, constraints, bits } = this.incidence;
    const { reach, options: before } = this.level;
    trace.add(off(candidate), cause);
    for (let at = starts[candidate], end = starts[candidate + 1]; at < end; at++) {
      const constraint = constraints[at];
      const left = options[constraint] & ~bits[at];
      options[constraint] = left;
      if (left & (left - 1)) continue;
      if (reach !== "net") {
        const counts = reach === "digit" ? constraint >= size * size : countBits(before[constraint]) <= 2;
        if (!counts && (left || reach !== "branches")) continue;
      }
      if (!left) {
        if (this.emptied === NONE) this.emptied = constraint;
        continue;
      }
      const last = on(members[size * constraint + lowestBit(left)]);
      if (!trace.rank[last]) trace.add(last, constraint);
    }
  }

  /** The proof that the latest assumption leads to the contradiction found. */
  refutation(): Proof {
    return this.trace.prove(this.trace.struckFrom(this.emptied), this.level.start, this.emptied);
  }

  /** The scale's size for it: that of two chains, which make the last candidate true and false. */
  refutationSize(): number {
    const { trace } = this;
    const { start } = this.level;
    const struck = trace.struckFrom(this.emptied).sort((a, b) => trace.rank[a] - trace.rank[b]);
    return trace.sizeOf(struck.slice(0, -1), start) + 1 + trace.sizeOf(struck.slice(-1), start);
  }
}
