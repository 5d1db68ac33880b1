import { countBits, lowestBit } from "../../model/masks.js";
import { kindOf } from "./incidence.js";
import type { Propagator } from "./propagator.js";

// Locked candidates, naked and hidden pairs and the X-Wing are one idea: when the candidates of n constraints all lie
// in n others, those others lose the rest of theirs.

function strikeCovers(state: Propagator, bases: readonly number[], covers: readonly number[]): void {
  const inside = bases.flatMap((base) => state.incidence.membersOf(base, state.options[base]));
  const lemma = { premises: bases.flatMap((base) => state.trace.struckFrom(base)), pattern: { bases, covers } };
  for (const cover of covers) {
    for (const candidate of state.incidence.membersOf(cover, state.options[cover])) {
      if (!inside.includes(candidate)) state.strikeBy(candidate, lemma);
    }
  }
}

function applyLock(state: Propagator, base: number, count: number): void {
  const { size, members, starts, constraints } = state.incidence;
  const { options } = state;
  const slots = options[base];
  const first = members[size * base + lowestBit(slots)];
  for (let kind = 1; kind < 4; kind++) {
    const cover = constraints[starts[first] + kind];
    let inside = countBits(options[cover]) > count;
    for (let rest = slots & (slots - 1); rest && inside; rest &= rest - 1) {
      inside = constraints[starts[members[size * base + lowestBit(rest)]] + kind] === cover;
    }
    if (!inside) continue;
    strikeCovers(state, [base], [cover]);
    return;
  }
}

function applyPair(state: Propagator, base: number): void {
  const { size, members, starts, constraints, bits, geometry } = state.incidence;
  const { options } = state;
  const baseKind = kindOf(base, geometry);
  const a = members[size * base + lowestBit(options[base])];
  const b = members[size * base + 31 - Math.clz32(options[base])];
  for (let kind = 0; kind < 4; kind++) {
    const coverA = constraints[starts[a] + kind];
    const coverB = constraints[starts[b] + kind];
    const withBox = kind > 0 && baseKind > 0 && (kind === 3 || baseKind === 3);
    if (coverA === coverB || withBox || countBits(options[coverA]) + countBits(options[coverB]) <= 4) continue;
    for (let rest = options[coverA]; rest; rest &= rest - 1) {
      const at = starts[members[size * coverA + lowestBit(rest)]] + baseKind;
      const twin = constraints[at];
      if (twin <= base || countBits(options[twin]) !== 2) continue;
      const partner = members[size * twin + lowestBit(options[twin] & ~bits[at])];
      if (constraints[starts[partner] + kind] !== coverB) continue;
      strikeCovers(state, [base, twin], [coverA, coverB]);
      return;
    }
  }
}

/** Applies the patterns, and what follows from them, until there is a contradiction or nothing new. */
export function applyPatterns(state: Propagator): void {
  const { options, trace } = state;
  const { size, constraintCount, geometry } = state.incidence;
  for (let known = -1; known < trace.length && !state.contradicted; ) {
    known = trace.length;
    for (let base = size * size; base < constraintCount; base++) {
      const count = countBits(options[base]);
      if (count > 1 && count <= geometry.overlap) applyLock(state, base, count);
    }
    if (trace.length === known) {
      for (let base = 0; base < 4 * size * size; base++) if (countBits(options[base]) === 2) applyPair(state, base);
    }
    state.propagate();
  }
}
