import { lowestBit } from "../../model/masks.js";
import type { Board } from "../board.js";
import type { Deduction, Strategy } from "../strategy.js";
import { argueCases, argueRefutation } from "./argue.js";
import { type Conclusion, isViable, shortestFirst } from "./conclusion.js";
import { off, on } from "./incidence.js";
import { applyPatterns } from "./patterns.js";
import { Propagator, type Reach } from "./propagator.js";
import type { Proof, Trace } from "./trace.js";

/** A kind of forcing chain. */
interface Method {
  /** The rating in tenths, before length. */
  readonly base: number;
  readonly reach: Reach;
  readonly patterns?: boolean;
  /** Whether it concludes from a contradiction. */
  readonly refutes?: boolean;
  /** Whether it concludes from cases that agree. */
  readonly splits?: boolean;
}

function follow(state: Propagator, assumption: number, { reach, patterns }: Method): void {
  state.assume(assumption, reach);
  if (patterns && state.trace.length > 1) applyPatterns(state);
}

function refutationOf(state: Propagator, assumption: number, { splits }: Method): Conclusion {
  const [proof, variant] = [state.refutation(), splits ? { id: "contradiction" } : undefined];
  return {
    literal: assumption ^ 1,
    size: state.refutationSize(),
    argue: (w) => ({ variant, ...argueRefutation(proof, w) }),
  };
}

/** Follows each candidate, true and false, and keeps the shortest proof of each literal. */
class ChainSearch {
  readonly best = new Map<number, Conclusion>();
  private readonly state: Propagator;
  /** 32-bit words in a set of literals. */
  private readonly words: number;
  /** The sets of literals that follow from the assumptions, and by assumption, where its set starts. */
  private readonly implied: Int32Array;
  private readonly starts: Int32Array;
  private readonly traces = new Map<number, Trace>();

  constructor(
    board: Board,
    private readonly method: Method,
  ) {
    this.state = new Propagator(board);
    const { root, incidence } = this.state.trace;
    const candidates = board.geometry.cells.flatMap((cell) => incidence.membersOf(cell, root[cell]));
    this.words = Math.ceil(incidence.candidateCount / 16);
    this.implied = new Int32Array(2 * candidates.length * this.words);
    this.starts = new Int32Array(2 * incidence.candidateCount);
    for (const [index, literal] of candidates.flatMap((candidate) => [off(candidate), on(candidate)]).entries())
      this.starts[literal] = index * this.words;
    // Follow every assumption, keeping those that refute themselves.
    for (const candidate of candidates) {
      this.record(on(candidate));
      if (method.refutes) this.record(off(candidate));
    }
    if (!method.splits) return;
    // Keep what all the cases of a constraint, or of one candidate, agree on.
    for (let constraint = 0; constraint < incidence.constraintCount; constraint++) {
      this.compare(incidence.membersOf(constraint, root[constraint]).map(on), constraint);
    }
    for (const candidate of candidates) this.compare([on(candidate), off(candidate)]);
  }

  private record(assumption: number): void {
    const { state, method } = this;
    follow(state, assumption, method);
    if (method.refutes && state.contradicted) this.best.set(assumption ^ 1, refutationOf(state, assumption, method));
    for (let place = 0; place < state.trace.length; place++) {
      const literal = state.trace.literals[place];
      this.implied[this.starts[assumption] + (literal >> 5)] |= 1 << (literal & 31);
    }
    state.retract();
  }

  /** Few assumptions end up in a proof, so their traces are made again when needed. */
  private traceOf(assumption: number): Trace {
    let trace = this.traces.get(assumption);
    if (!trace) {
      follow(this.state, assumption, this.method);
      trace = this.state.trace.copy();
      this.state.retract();
      this.traces.set(assumption, trace);
    }
    return trace;
  }

  /** Concludes what follows from each of some assumptions, one of which is true. */
  private compare(assumptions: readonly number[], constraint?: number): void {
    for (let word = 0; word < this.words && assumptions.length > 1; word++) {
      let common = -1;
      for (const assumption of assumptions) common &= this.implied[this.starts[assumption] + word];
      for (; common; common &= common - 1) {
        const literal = 32 * word + lowestBit(common);
        const cases = assumptions.map((assumption) => this.traceOf(assumption));
        const limit = this.best.get(literal)?.size ?? Infinity;
        let size = 0;
        for (const trace of cases) if (size < limit) size += trace.sizeOf([literal]);
        if (size >= limit) continue;
        const prove = (trace: Trace): Proof => trace.prove([literal]);
        this.best.set(literal, { literal, size, argue: (w) => argueCases(cases.map(prove), constraint, w) });
      }
    }
  }
}

/** A proof through clues takes long to cut down, so only those of the quickest contradictions are compared. */
const PROOFS_TO_COMPARE = 8;

/** The false candidates that lead to a contradiction soonest. */
function quickRefutations(board: Board, method: Method): Conclusion[] {
  const state = new Propagator(board);
  const refuted: [candidate: number, length: number][] = [];
  const harmless = new Uint8Array(state.incidence.candidateCount);
  for (let candidate = 0; candidate < state.incidence.candidateCount; candidate++) {
    if (harmless[candidate] || !state.isOpen(candidate) || isViable(board, candidate)) continue;
    follow(state, on(candidate), method);
    if (state.contradicted) refuted.push([candidate, state.trace.length]);
    else state.trace.markTrue(harmless, 0);
    state.retract();
  }
  return refuted
    .sort((a, b) => a[1] - b[1])
    .slice(0, PROOFS_TO_COMPARE)
    .map(([candidate]) => {
      follow(state, on(candidate), method);
      const conclusion = refutationOf(state, on(candidate), method);
      state.retract();
      return conclusion;
    });
}

function forcingChains(board: Board, method: Method): Deduction[] {
  const isThroughClues = method.reach === "net" && board.geometry.constraints.length > 0;
  const conclusions = isThroughClues
    ? quickRefutations(board, method)
    : [...new ChainSearch(board, method).best.values()];
  return shortestFirst(board.geometry, conclusions, method.base);
}

export const nishio: Strategy = {
  title: { en: "Nishio", de: "Nishio" },
  idea: {
    en: "Try a digit in a cell and follow only that digit, until some house has no place for it.",
    de: "Probiere eine Zahl in einem Feld und verfolge nur diese Zahl, bis sie irgendwo keinen Platz mehr hat.",
  },
  find: (board) => forcingChains(board, { base: 75, reach: "digit", refutes: true }),
};

export const forcingChain: Strategy = {
  title: { en: "Forcing chain", de: "Zwangskette" },
  idea: {
    en: "Every candidate of a cell, or every place of a digit in a house, starts a chain that leads to the same result.",
    de: "Jeder Kandidat eines Felds oder jeder Platz einer Zahl beginnt eine Kette, die zum selben Ergebnis führt.",
  },
  find: (board) => forcingChains(board, { base: 80, reach: "chain", splits: true }),
};

export const dynamicForcingChain: Strategy = {
  title: { en: "Dynamic forcing chain", de: "Dynamische Zwangskette" },
  idea: {
    en: "Follow an assumption through all the singles that it creates, to a contradiction or to a result that every case shares.",
    de: "Verfolge eine Annahme durch alle Einer, die sie erzeugt, bis zu einem Widerspruch oder einem Ergebnis, das alle Fälle teilen.",
  },
  find: (board) => forcingChains(board, { base: 85, reach: "net", refutes: true, splits: true }),
};

export const dynamicForcingChainPlus: Strategy = {
  title: { en: "Dynamic forcing chain with patterns", de: "Dynamische Zwangskette mit Mustern" },
  idea: {
    en: "Follow an assumption through the singles, locked candidates, pairs and X-Wings that it creates.",
    de: "Verfolge eine Annahme durch die Einer, Ausschlüsse, Paare und X-Wings, die sie erzeugt.",
  },
  find: (board) => forcingChains(board, { base: 90, reach: "net", patterns: true, refutes: true, splits: true }),
};
