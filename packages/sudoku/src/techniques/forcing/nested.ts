import { classicGeometry } from "../../model/geometry.js";
import type { Board } from "../board.js";
import type { Deduction, Strategy } from "../strategy.js";
import { argueRefutation } from "./argue.js";
import { type Conclusion, isViable, shortestFirst } from "./conclusion.js";
import { deepRefutation } from "./deep.js";
import { on } from "./incidence.js";
import { applyPatterns } from "./patterns.js";
import { Propagator, type Reach } from "./propagator.js";
import type { Proof } from "./trace.js";

/** The chains allowed within a chain. */
interface Nesting {
  /** The rating in tenths, before length. */
  readonly base: number;
  readonly reach: Reach;
  /** Whether the inner chains may hold chains of their own. */
  readonly twice?: boolean;
}

const NESTINGS: readonly Nesting[] = [
  { base: 95, reach: "chain" },
  { base: 100, reach: "branches" },
  { base: 105, reach: "net" },
  { base: 110, reach: "net", twice: true },
];

/** Comparing every candidate would take seconds a step, so the search stops at this many proofs. */
const PROOFS_TO_COMPARE = 4;

/** The open candidates that a chain of this reach refutes, shortest proof first. */
function refutations(state: Propagator, reach: Reach): Proof[] {
  const proofs: Proof[] = [];
  // What follows from a harmless candidate is harmless too.
  const harmless = new Uint8Array(state.incidence.candidateCount);
  const { trace } = state;
  const start = trace.length;
  for (let candidate = 0; candidate < state.incidence.candidateCount; candidate++) {
    if (harmless[candidate] || !state.isOpen(candidate)) continue;
    state.assume(on(candidate), reach);
    if (state.contradicted) proofs.push(state.refutation());
    else trace.markTrue(harmless, start);
    state.retract();
  }
  return proofs.sort((a, b) => a.size - b.size);
}

/** The open candidates, those with the most consequences first: they are the nearest to a contradiction. */
function byConsequences(state: Propagator): number[] {
  const scored: [candidate: number, known: number][] = [];
  for (let candidate = 0; candidate < state.incidence.candidateCount; candidate++) {
    if (!state.isOpen(candidate)) continue;
    state.assume(on(candidate), "net");
    scored.push([candidate, state.contradicted ? Number.MAX_SAFE_INTEGER : state.trace.length]);
    state.retract();
  }
  return scored.sort((a, b) => b[1] - a[1]).map(([candidate]) => candidate);
}

function firstNestedRefutation(state: Propagator, reach: Reach): Proof[] {
  for (const candidate of byConsequences(state)) {
    const proof = refute(state, candidate, reach, false);
    if (proof) return [proof];
  }
  return [];
}

/** Assumes a candidate, and whenever that stalls, removes what inner chains refute. */
function refute(state: Propagator, candidate: number, reach: Reach, twice: boolean): Proof | undefined {
  state.assume(on(candidate), "net");
  applyPatterns(state);
  while (!state.contradicted) {
    let proofs = refutations(state, reach);
    if (proofs.length === 0 && twice) proofs = firstNestedRefutation(state, reach);
    if (proofs.length === 0) break;
    for (const proof of proofs) {
      state.strikeBy(proof.assumption >> 1, { premises: proof.borrowed, proof });
      state.propagate();
    }
    applyPatterns(state);
  }
  const proof = state.contradicted ? state.refutation() : undefined;
  state.retract();
  return proof;
}

const conclusionOf = (proof: Proof): Conclusion => ({
  literal: proof.assumption ^ 1,
  size: proof.size,
  argue: (w) => argueRefutation(proof, w),
});

/** Under other rules a grid can have hundreds of targets and none in reach, so only the likeliest are tried. */
const TARGETS_TO_TRY = 4;

function boundedChains(board: Board, state: Propagator, targets: readonly number[]): Deduction[] {
  const [, , once, deeper] = NESTINGS;
  for (const target of targets.slice(0, TARGETS_TO_TRY)) {
    const proof = refute(state, target, once.reach, false);
    if (proof) return shortestFirst(board.geometry, [conclusionOf(proof)], once.base);
  }
  const proof = board.ambiguous ? undefined : deepRefutation(board, state);
  return shortestFirst(board.geometry, proof ? [conclusionOf(proof)] : [], deeper.base);
}

function nestedChains(board: Board, nestings: readonly Nesting[]): Deduction[] {
  const state = new Propagator(board);
  const targets = byConsequences(state).filter((candidate) => !isViable(board, candidate));
  if (board.geometry !== classicGeometry()) return boundedChains(board, state, targets);
  for (const { base, reach, twice = false } of nestings) {
    // A sparse grid with several solutions would take hours at this depth, and cannot be finished anyway.
    if (twice && board.ambiguous) break;
    const conclusions: Conclusion[] = [];
    for (const target of targets) {
      const proof = refute(state, target, reach, twice);
      if (proof) conclusions.push(conclusionOf(proof));
      if (conclusions.length === (twice ? 1 : PROOFS_TO_COMPARE)) break;
    }
    if (conclusions.length > 0) return shortestFirst(board.geometry, conclusions, base);
  }
  return [];
}

/** Tries the weaker inner chains first, as the rating scale does. */
export const ratedNestedChains = (board: Board): Deduction[] => nestedChains(board, NESTINGS);

export const nestedForcingChain: Strategy = {
  title: { en: "Nested forcing chain", de: "Verschachtelte Zwangskette" },
  idea: {
    en: "Follow an assumption to a contradiction, ruling out candidates on the way with chains of their own.",
    de: "Verfolge eine Annahme bis zu einem Widerspruch, und schließe unterwegs Kandidaten mit eigenen Ketten aus.",
  },
  find: (board) => nestedChains(board, NESTINGS.slice(2)),
};
