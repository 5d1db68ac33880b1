import { BROKEN, type Constraint } from "../../model/constraint.js";
import type { Geometry } from "../../model/geometry.js";
import { isSingle, lowestBit } from "../../model/masks.js";
import type { Board } from "../board.js";
import { off } from "./incidence.js";
import type { Lemma, Trace } from "./trace.js";

interface Striker {
  strikeBy(candidate: number, lemma: Lemma): void;
}

/** Lets the clues of the rules, such as cages, draw their consequences within a forcing chain. */
export class CluePruning {
  /** The board's masks, before any assumption. */
  private readonly root: Int32Array;
  private readonly masks: Int32Array;
  /** By clue, whether one of its cells has changed since it last pruned. */
  private readonly stale: Uint8Array;
  /** The first place in the trace that has not yet made its clues stale. */
  private read = 0;
  private next = 0;

  constructor(
    board: Board,
    private readonly options: Int32Array,
    private readonly trace: Trace,
  ) {
    this.root = board.fullMasks();
    this.masks = this.root.slice();
    this.stale = new Uint8Array(board.geometry.constraints.length);
  }

  retractTo(place: number): void {
    this.read = Math.min(this.read, place);
    this.stale.fill(0);
    this.next = 0;
  }

  /** Strikes what the next clue with anything to say rules out. Returns whether there was one. */
  pruneNext(state: Striker): boolean {
    const { trace, options, masks, root, stale } = this;
    const { size, cluesOf, geometry } = trace.incidence;
    for (; this.read < trace.length; this.read++) {
      const own = cluesOf[((trace.literals[this.read] >> 1) / size) | 0];
      for (let at = 0; at < own.length; at++) stale[own[at]] = 1;
    }
    // The clues take turns, so that each sees many changes at once.
    for (let turns = 0, index = this.next; turns < stale.length; turns++, index = this.next) {
      this.next = index + 1 < stale.length ? index + 1 : 0;
      if (!stale[index]) continue;
      stale[index] = 0;
      const clue = geometry.constraints[index];
      const { cells } = clue.pruner;
      for (let at = 0; at < cells.length; at++) masks[cells[at]] = options[cells[at]] || root[cells[at]];
      const needed = clue.pruner.prune(masks);
      if (needed === BROKEN) this.emptyOneOf(cells);
      let struck = 0;
      for (let at = 0; at < cells.length; at++) struck |= options[cells[at]] & ~masks[cells[at]];
      if (struck) {
        const before = this.masksOf(cells);
        for (const cell of cells) this.strike(state, clue, before, cell, options[cell] & ~masks[cell]);
        return true;
      }
      if (needed > 0 && this.point(state, clue, needed)) return true;
    }
    return false;
  }

  private masksOf(cells: readonly number[]): number[] {
    return cells.map((cell) => this.options[cell] || this.root[cell]);
  }

  /** A broken clue shows as the loss of whatever is left in one of its cells. */
  private emptyOneOf(cells: readonly number[]): void {
    const { options, masks } = this;
    const open = cells.filter((cell) => options[cell]);
    for (const cell of open) masks[cell] = options[cell];
    masks[open.find((cell) => isSingle(options[cell])) ?? open[0]] = 0;
  }

  private strike(state: Striker, clue: Constraint, before: number[], cell: number, digits: number): void {
    const { geometry } = this.trace.incidence;
    for (let rest = digits; rest; rest &= rest - 1) {
      state.strikeBy(
        geometry.size * cell + lowestBit(rest),
        new ClueLemma(clue, this.root, before, cell, rest & -rest, geometry),
      );
    }
  }

  /** Strikes the digits that a clue needs from the cells that see all their places in it. Returns whether it did. */
  private point(state: Striker, clue: Constraint, needed: number): boolean {
    const { options, masks } = this;
    const { geometry } = this.trace.incidence;
    const { cells } = clue.pruner;
    let before: number[] | undefined;
    for (let at = 0, left = needed; left && at < cells.length; at++) {
      // The digits whose first place is this cell.
      const digits = masks[cells[at]] & left;
      left &= ~digits;
      if (!digits || isSingle(masks[cells[at]])) continue;
      const peers = geometry.peers[cells[at]];
      for (let index = 0; index < peers.length; index++) {
        let lost = options[peers[index]] & digits;
        for (let later = at + 1; lost && later < cells.length; later++) {
          if (!geometry.sees(peers[index], cells[later])) lost &= ~masks[cells[later]];
        }
        if (!lost) continue;
        before ??= this.masksOf(cells);
        this.strike(state, clue, before, peers[index], lost);
      }
    }
    return before !== undefined;
  }
}

/** Why a clue strikes a candidate. Few end up in a proof, so the premises are worked out on demand. */
class ClueLemma implements Lemma {
  private found?: number[];

  constructor(
    readonly clue: Constraint,
    private readonly root: Int32Array,
    /** The masks of the clue's cells at the time. */
    private readonly before: readonly number[],
    private readonly cell: number,
    private readonly bit: number,
    private readonly geometry: Geometry,
  ) {}

  get premises(): number[] {
    this.found ??= this.fewestPremises();
    return this.found;
  }

  /** Gives the cells their candidates back, first a cell and then a digit at a time, as long as the clue still strikes. */
  private fewestPremises(): number[] {
    const { cells } = this.clue.pruner;
    const [masks, kept] = [this.root.slice(), [...this.before]];
    const widen = (at: number, bits: number): boolean => {
      for (let index = 0; index < cells.length; index++) masks[cells[index]] = kept[index];
      masks[cells[at]] |= bits;
      masks[this.cell] &= this.bit;
      if (!cells.includes(this.cell))
        for (const cell of cells) if (this.geometry.sees(cell, this.cell)) masks[cell] &= ~this.bit;
      const strikes = cells.some((cell) => !masks[cell]) || this.clue.pruner.prune(masks) === BROKEN;
      if (strikes) kept[at] |= bits;
      return strikes;
    };
    return cells.flatMap((cell, at) => {
      const struck = this.root[cell] & ~kept[at];
      const premises: number[] = [];
      for (let rest = !struck || widen(at, struck) ? 0 : struck; rest; rest &= rest - 1) {
        if (!widen(at, rest & -rest)) premises.push(off(this.geometry.size * cell + lowestBit(rest)));
      }
      return premises;
    });
  }
}
