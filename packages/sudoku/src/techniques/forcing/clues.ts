import { BROKEN, type Constraint } from "../../model/constraint.js";
import { isSingle, lowestBit } from "../../model/masks.js";
import type { Board } from "../board.js";
import { off } from "./incidence.js";
import type { Lemma, Trace } from "./trace.js";

/** Lets the clues of the rules, such as cages, draw their consequences within a forcing chain. */
export class CluePruning {
  /** The board's masks, before any assumption. */
  private readonly root: Int32Array;
  private readonly masks: Int32Array;
  /** By clue, whether one of its cells has changed since it last pruned. */
  private readonly stale: Uint8Array;
  /** The first place in the trace that has not yet made its clues stale. */
  private read = 0;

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
  }

  /** Strikes what the first clue with anything to say rules out. Returns whether there was one. */
  pruneNext(state: { strikeBy(candidate: number, lemma: Lemma): void }): boolean {
    const { trace, options, masks, root, stale } = this;
    const { size, cluesOf, geometry } = trace.incidence;
    for (; this.read < trace.length; this.read++) {
      for (const index of cluesOf[((trace.literals[this.read] >> 1) / size) | 0]) stale[index] = 1;
    }
    for (let index = stale.indexOf(1); index >= 0; index = stale.indexOf(1, index)) {
      stale[index] = 0;
      const clue = geometry.constraints[index];
      const { cells } = clue.pruner;
      for (const cell of cells) masks[cell] = options[cell] || root[cell];
      if (clue.pruner.prune(masks) === BROKEN) {
        // Whatever is left in one of its cells must go.
        const open = cells.filter((cell) => options[cell]);
        for (const cell of open) masks[cell] = options[cell];
        masks[open.find((cell) => isSingle(options[cell])) ?? open[0]] = 0;
      }
      if (!cells.some((cell) => options[cell] & ~masks[cell])) continue;
      const before = cells.map((cell) => options[cell] || root[cell]);
      for (const cell of cells) {
        const struck = options[cell] & ~masks[cell];
        for (let rest = struck; rest; rest &= rest - 1)
          state.strikeBy(size * cell + lowestBit(rest), new ClueLemma(clue, root, before, cell, rest & -rest, size));
      }
      return true;
    }
    return false;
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
    private readonly size: number,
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
      for (const [index, cell] of cells.entries()) masks[cell] = kept[index];
      masks[cells[at]] |= bits;
      masks[this.cell] &= this.bit;
      const strikes = this.clue.pruner.prune(masks) === BROKEN;
      if (strikes) kept[at] |= bits;
      return strikes;
    };
    return cells.flatMap((cell, at) => {
      const struck = this.root[cell] & ~kept[at];
      const premises: number[] = [];
      for (let rest = !struck || widen(at, struck) ? 0 : struck; rest; rest &= rest - 1) {
        if (!widen(at, rest & -rest)) premises.push(off(this.size * cell + lowestBit(rest)));
      }
      return premises;
    });
  }
}
