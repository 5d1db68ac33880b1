// Chains nested to any depth, for the puzzles with rules that nothing else moves. They are a search that keeps its proof.
import { countBits, digitsOf, lowestBit } from "../../model/masks.js";
import type { Board } from "../board.js";
import { isViable } from "./conclusion.js";
import { on } from "./incidence.js";
import type { Propagator } from "./propagator.js";
import { LONGEST_IN_FULL, type Proof } from "./trace.js";

/** The step is given up after this many assumptions. */
const MOST_ASSUMPTIONS = 100_000;
/** The assumptions of a trial run, which shows in which cells the contradictions lie. */
const TRIAL = 300;
/** How much more each contradiction counts than the one before. */
const GROWTH = 1.005;

class DeepSearch {
  private readonly blame: Float64Array;
  private bump = 1;
  left = 0;

  constructor(private readonly state: Propagator) {
    this.blame = new Float64Array(state.incidence.geometry.cells.length).fill(1);
  }

  /** The open cell that most contradictions went through, for its number of candidates. */
  chooseCell(): number {
    const { options } = this.state;
    let [best, bestScore] = [-1, 0];
    for (let cell = 0; cell < this.blame.length; cell++) {
      const count = countBits(options[cell]);
      if (count > 1 && this.blame[cell] > bestScore * count * count)
        [best, bestScore] = [cell, this.blame[cell] / count / count];
    }
    return best;
  }

  /** Assumes a false candidate, and whenever that stalls, refutes a candidate of the most promising cell in turn. */
  refute(candidate: number): Proof | undefined {
    const { state } = this;
    const { size } = state.incidence;
    if (this.left-- <= 0) return undefined;
    state.assume(on(candidate), "net");
    while (!state.contradicted) {
      const cell = this.chooseCell();
      const inner = cell < 0 ? undefined : this.refute(size * cell + lowestBit(state.options[cell]));
      if (!inner) break;
      state.strikeBy(inner.assumption >> 1, { premises: inner.borrowed, proof: abridged(inner) });
      state.propagate();
    }
    const proof = state.contradicted ? state.refutation() : undefined;
    state.retract();
    if (proof) this.learnFrom(proof);
    return proof;
  }

  private learnFrom({ facts }: Proof): void {
    const { size } = this.state.incidence;
    for (const { literal } of facts) this.blame[Math.floor((literal >> 1) / size)] += this.bump / facts.length;
    this.bump *= GROWTH;
    if (this.bump < 1e100) return;
    for (const [cell, blame] of this.blame.entries()) this.blame[cell] = 1 + blame / 1e90;
    this.bump /= 1e90;
  }
}

/** Of a long inner chain only the length is told, so its facts need not fill the memory. */
const abridged = (proof: Proof): Proof => (proof.size > LONGEST_IN_FULL ? { ...proof, facts: [] } : proof);

/** Refutes a candidate of the cell on which most seems to hang, as such a proof is too dear to spend on any other. */
export function deepRefutation(board: Board, state: Propagator): Proof | undefined {
  const search = new DeepSearch(state);
  const attempt = (assumptions: number): Proof | undefined => {
    const cell = search.chooseCell();
    const candidates = digitsOf(board.masks[cell] ?? 0).map((digit) => board.geometry.size * cell + digit - 1);
    const target = candidates.find((candidate) => !isViable(board, candidate));
    search.left = assumptions;
    return target === undefined ? undefined : search.refute(target);
  };
  return attempt(TRIAL) ?? attempt(MOST_ASSUMPTIONS);
}
