import { countBits, lowestBit } from "../../model/masks.js";
import { CONSTRAINTS, incidence, kindOf, membersOf } from "./constraints.js";
import type { Propagator } from "./propagator.js";

// Locked candidates, naked and hidden pairs and the X-Wing are one idea: when the candidates of n constraints all lie
// in n others, those others lose the rest of theirs.

function strikeCovers(state: Propagator, bases: readonly number[], covers: readonly number[]): void {
  const inside = bases.flatMap((base) => membersOf(base, state.options[base]));
  const lemma = { premises: bases.flatMap((base) => state.trace.struckFrom(base)), pattern: { bases, covers } };
  for (const cover of covers) {
    for (const candidate of membersOf(cover, state.options[cover])) {
      if (!inside.includes(candidate)) state.strikeBy(candidate, lemma);
    }
  }
}

function applyLock(state: Propagator, base: number, count: number): void {
  const { members, constraints } = incidence();
  const { options } = state;
  const slots = options[base];
  const first = members[9 * base + lowestBit(slots)];
  for (let kind = 1; kind < 4; kind++) {
    const cover = constraints[4 * first + kind];
    let inside = countBits(options[cover]) > count;
    for (let rest = slots & (slots - 1); rest && inside; rest &= rest - 1) {
      inside = constraints[4 * members[9 * base + lowestBit(rest)] + kind] === cover;
    }
    if (!inside) continue;
    strikeCovers(state, [base], [cover]);
    return;
  }
}

function applyPair(state: Propagator, base: number): void {
  const { members, constraints, bits } = incidence();
  const { options } = state;
  const baseKind = kindOf(base);
  const a = members[9 * base + lowestBit(options[base])];
  const b = members[9 * base + 31 - Math.clz32(options[base])];
  for (let kind = 0; kind < 4; kind++) {
    const coverA = constraints[4 * a + kind];
    const coverB = constraints[4 * b + kind];
    const withBox = kind > 0 && baseKind > 0 && (kind === 3 || baseKind === 3);
    if (coverA === coverB || withBox || countBits(options[coverA]) + countBits(options[coverB]) <= 4) continue;
    for (let rest = options[coverA]; rest; rest &= rest - 1) {
      const at = 4 * members[9 * coverA + lowestBit(rest)] + baseKind;
      const twin = constraints[at];
      if (twin <= base || countBits(options[twin]) !== 2) continue;
      const partner = members[9 * twin + lowestBit(options[twin] & ~bits[at])];
      if (constraints[4 * partner + kind] !== coverB) continue;
      strikeCovers(state, [base, twin], [coverA, coverB]);
      return;
    }
  }
}

/** Applies the patterns, and what follows from them, until there is a contradiction or nothing new. */
export function applyPatterns(state: Propagator): void {
  const { options, trace } = state;
  for (let known = -1; known < trace.length && !state.contradicted; ) {
    known = trace.length;
    for (let base = 81; base < CONSTRAINTS; base++) {
      const count = countBits(options[base]);
      if (count === 2 || count === 3) applyLock(state, base, count);
    }
    if (trace.length === known) {
      for (let base = 0; base < CONSTRAINTS; base++) if (countBits(options[base]) === 2) applyPair(state, base);
    }
    state.propagate();
  }
}
