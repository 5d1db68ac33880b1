import type { Highlight, Link } from "../../model/candidate.js";
import type { Phrase, Wording } from "../../model/wording.js";
import type { Argument } from "../strategy.js";
import { candidateOf, digitOf, houseOf, isOn, kindOf } from "./constraints.js";
import type { Fact, Lemma, Proof } from "./trace.js";

/** A longer proof would run to pages, so it names its inner chains without spelling them out. */
const LONGEST_IN_FULL = 500;

function statement(literal: number, w: Wording): string {
  const { cell, digit } = candidateOf(literal);
  return isOn(literal)
    ? w.say({ en: `${w.cell(cell)} is ${digit}`, de: `${w.cell(cell)} ist ${digit}` })
    : w.say({ en: `${w.cell(cell)} is not ${digit}`, de: `${w.cell(cell)} ist nicht ${digit}` });
}

function patternName({ bases, covers }: NonNullable<Lemma["pattern"]>, w: Wording): string {
  if (kindOf(bases[0]) === 0) {
    return w.say({ en: `naked pair in ${w.cells(bases)}`, de: `nacktes Paar in ${w.cells(bases)}` });
  }
  if (kindOf(covers[0]) === 0) {
    return w.say({ en: `hidden pair in ${w.cells(covers)}`, de: `verstecktes Paar in ${w.cells(covers)}` });
  }
  const [from, to] = [bases, covers].map((constraints) => w.houses(constraints.map(houseOf)));
  if (bases.length > 1) return `X-Wing in ${from}`;
  return w.say({ en: `${from} needs it in ${to}`, de: `${from} braucht sie in ${to}` });
}

function clause({ literal, constraint, lemma }: Fact, abridged: boolean, w: Wording): string {
  const said = statement(literal, w);
  if (lemma?.proof && abridged) {
    const { size } = lemma.proof;
    return `${said} [${w.say({ en: `otherwise a contradiction in ${size} inferences`, de: `sonst ein Widerspruch nach ${size} Schlüssen` })}]`;
  }
  if (lemma?.proof) return `${said} [${w.say({ en: "otherwise", de: "sonst" })}: ${consequences(lemma.proof, w)}]`;
  if (lemma?.pattern) return `${said} (${patternName(lemma.pattern, w)})`;
  if (constraint === undefined) return said;
  if (kindOf(constraint) === 0) return `${said} (${w.say({ en: "last candidate", de: "letzter Kandidat" })})`;
  return `${said} (${w.say({ en: "last place in", de: "letzter Platz in" })} ${w.house(houseOf(constraint))})`;
}

function deadEnd(constraint: number, w: Wording): string {
  if (kindOf(constraint) === 0) {
    const cell = w.cell(constraint);
    return w.say({ en: `${cell} has no candidate left`, de: `${cell} hat keinen Kandidaten mehr` });
  }
  const [house, digit] = [w.house(houseOf(constraint)), digitOf(constraint)];
  return w.say({
    en: `${house} has no place left for ${digit}`,
    de: `${house} hat keinen Platz mehr für die ${digit}`,
  });
}

/** Candidates that a placement plainly rules out are left to the reader, unless the proof ends on one. */
function consequences({ facts, emptied, size }: Proof, w: Wording): string {
  const told = facts.filter(
    (fact) => isOn(fact.literal) || fact.lemma || (emptied === undefined && fact === facts.at(-1)),
  );
  return [
    ...told.map((fact) => clause(fact, size > LONGEST_IN_FULL, w)),
    ...(emptied === undefined ? [] : [deadEnd(emptied, w)]),
  ].join("; ");
}

function supposing(proof: Proof, w: Wording): string {
  const [assumption, rest] = [statement(proof.assumption, w), consequences(proof, w)];
  const opening = w.say({ en: `Suppose ${assumption}.`, de: `Angenommen, ${assumption}.` });
  return rest ? `${opening} ${w.say({ en: "Then", de: "Dann gilt:" })} ${rest}.` : opening;
}

function drawing(proofs: readonly Proof[]): Pick<Argument, "candidates" | "links"> {
  const literals = new Set(
    proofs.flatMap(({ assumption, facts }) => [assumption, ...facts.map((fact) => fact.literal)]),
  );
  return {
    candidates: [...literals].map(
      (literal): Highlight => ({ ...candidateOf(literal), role: isOn(literal) ? "on" : "off" }),
    ),
    links: proofs
      .flatMap(({ facts }) => facts.filter(({ lemma }) => !lemma))
      .map(
        ({ literal, premises }): Link => ({
          from: premises.map(candidateOf),
          to: [candidateOf(literal)],
          strong: isOn(literal),
        }),
      ),
  };
}

export function argueRefutation(proof: Proof, w: Wording): Argument {
  const text = supposing(proof, w);
  return { because: { en: `${text} That cannot be.`, de: `${text} Das kann nicht sein.` }, ...drawing([proof]) };
}

/** Cases that all lead to the same end: the candidates of a constraint, or else one candidate true and false. */
export function argueCases(proofs: readonly Proof[], constraint: number | undefined, w: Wording): Argument {
  const cases = proofs.map(({ assumption }) => candidateOf(assumption));
  const text = proofs.map((proof) => supposing(proof, w)).join(" ");
  const [cell, digit] = [w.cell(cases[0].cell), cases[0].digit];
  const argument = (id: string, opening: Phrase, houses?: number[]): Argument => ({
    variant: { id },
    because: {
      en: `${opening.en} ${text} Every case ends the same way.`,
      de: `${opening.de} ${text} Jeder Fall endet gleich.`,
    },
    houses,
    ...drawing(proofs),
  });
  if (constraint === undefined) {
    return argument("either-way", { en: `${cell} is ${digit} or it is not.`, de: `${cell} ist ${digit} oder nicht.` });
  }
  if (kindOf(constraint) === 0) {
    const digits = w.any(cases.map((candidate) => candidate.digit));
    return argument("cell", { en: `${cell} is ${digits}.`, de: `${cell} ist ${digits}.` });
  }
  const [house, cells] = [houseOf(constraint), w.anyCell(cases.map((candidate) => candidate.cell))];
  const opening = {
    en: `In ${w.house(house)} the ${digit} is in ${cells}.`,
    de: `In ${w.house(house)} steht die ${digit} in ${cells}.`,
  };
  return argument("house", opening, [house]);
}
