import type { Highlight, Link } from "../../model/candidate.js";
import type { Phrase } from "../../model/phrase.js";
import type { Wording } from "../../model/wording.js";
import type { Argument } from "../strategy.js";
import { candidateOf, digitOf, houseOf, isOn, kindOf } from "./incidence.js";
import { type Fact, type Lemma, LONGEST_IN_FULL, type Proof } from "./trace.js";

function statement(literal: number, w: Wording): string {
  const { cell, digit } = candidateOf(literal, w.geometry);
  return isOn(literal)
    ? w.say({ en: `${w.cell(cell)} is ${w.digit(digit)}`, de: `${w.cell(cell)} ist ${w.digit(digit)}` })
    : w.say({ en: `${w.cell(cell)} is not ${w.digit(digit)}`, de: `${w.cell(cell)} ist nicht ${w.digit(digit)}` });
}

function patternName({ bases, covers }: NonNullable<Lemma["pattern"]>, w: Wording): string {
  if (kindOf(bases[0], w.geometry) === 0) {
    return w.say({ en: `naked pair in ${w.cells(bases)}`, de: `nacktes Paar in ${w.cells(bases)}` });
  }
  if (kindOf(covers[0], w.geometry) === 0) {
    return w.say({ en: `hidden pair in ${w.cells(covers)}`, de: `verstecktes Paar in ${w.cells(covers)}` });
  }
  const [from, to] = [bases, covers].map((constraints) =>
    w.houses(constraints.map((constraint) => houseOf(constraint, w.geometry))),
  );
  if (bases.length > 1) return `X-Wing in ${from}`;
  return w.say({ en: `${from} needs it in ${to}`, de: `${from} braucht sie in ${to}` });
}

function clause([{ literal, constraint, lemma }, ...more]: Fact[], abridged: boolean, w: Wording): string {
  const said = [
    statement(literal, w),
    ...more.map((fact) => w.digit(candidateOf(fact.literal, w.geometry).digit)),
  ].join("/");
  if (lemma?.proof && abridged) {
    const { size } = lemma.proof;
    return `${said} [${w.say({ en: `otherwise a contradiction in ${size} inferences`, de: `sonst ein Widerspruch nach ${size} Schlüssen` })}]`;
  }
  if (lemma?.proof) return `${said} [${w.say({ en: "otherwise", de: "sonst" })}: ${consequences(lemma.proof, w)}]`;
  if (lemma?.pattern) return `${said} (${patternName(lemma.pattern, w)})`;
  if (lemma?.clue) return `${said} (${w.say(lemma.clue.says(w)).slice(0, -1)})`;
  if (constraint === undefined) return said;
  if (kindOf(constraint, w.geometry) === 0)
    return `${said} (${w.say({ en: "last candidate", de: "letzter Kandidat" })})`;
  return `${said} (${w.say({ en: "last place in", de: "letzter Platz in" })} ${w.house(houseOf(constraint, w.geometry))})`;
}

function deadEnd(constraint: number, w: Wording): string {
  if (kindOf(constraint, w.geometry) === 0) {
    const cell = w.cell(constraint);
    return w.say({ en: `${cell} has no candidate left`, de: `${cell} hat keinen Kandidaten mehr` });
  }
  const [house, digit] = [w.house(houseOf(constraint, w.geometry)), digitOf(constraint, w.geometry)];
  return w.say({
    en: `${house} has no place left for ${w.digit(digit)}`,
    de: `${house} hat keinen Platz mehr für die ${w.digit(digit)}`,
  });
}

/** Candidates that a placement plainly rules out are left to the reader, unless the proof ends on one. */
function consequences({ facts, emptied, size }: Proof, w: Wording): string {
  const isTold = (fact: Fact): boolean =>
    isOn(fact.literal) || Boolean(fact.lemma) || (emptied === undefined && fact === facts.at(-1));
  // What one clue strikes from one cell is told in one breath.
  const told: Fact[][] = [];
  for (const fact of facts.filter(isTold)) {
    const last = told.at(-1);
    const cellOf = ({ literal }: Fact): number => candidateOf(literal, w.geometry).cell;
    if (last && fact.lemma?.clue && last[0].lemma?.clue === fact.lemma.clue && cellOf(last[0]) === cellOf(fact))
      last.push(fact);
    else told.push([fact]);
  }
  return [
    ...told.map((group) => clause(group, size > LONGEST_IN_FULL, w)),
    ...(emptied === undefined ? [] : [deadEnd(emptied, w)]),
  ].join("; ");
}

function supposing(proof: Proof, w: Wording): string {
  const [assumption, rest] = [statement(proof.assumption, w), consequences(proof, w)];
  const opening = w.say({ en: `Suppose ${assumption}.`, de: `Angenommen, ${assumption}.` });
  return rest ? `${opening} ${w.say({ en: "Then", de: "Dann gilt:" })} ${rest}.` : opening;
}

function drawing(proofs: readonly Proof[], w: Wording): Pick<Argument, "candidates" | "links"> {
  const literals = new Set(
    proofs.flatMap(({ assumption, facts }) => [assumption, ...facts.map((fact) => fact.literal)]),
  );
  return {
    candidates: [...literals].map(
      (literal): Highlight => ({ ...candidateOf(literal, w.geometry), role: isOn(literal) ? "on" : "off" }),
    ),
    links: proofs
      .flatMap(({ facts }) => facts.filter(({ lemma }) => !lemma))
      .map(
        ({ literal, premises }): Link => ({
          from: premises.map((premise) => candidateOf(premise, w.geometry)),
          to: [candidateOf(literal, w.geometry)],
          strong: isOn(literal),
        }),
      ),
  };
}

export function argueRefutation(proof: Proof, w: Wording): Argument {
  const text = supposing(proof, w);
  return { because: { en: `${text} That cannot be.`, de: `${text} Das kann nicht sein.` }, ...drawing([proof], w) };
}

/** Cases that all lead to the same end: the candidates of a constraint, or else one candidate true and false. */
export function argueCases(proofs: readonly Proof[], constraint: number | undefined, w: Wording): Argument {
  const cases = proofs.map(({ assumption }) => candidateOf(assumption, w.geometry));
  const text = proofs.map((proof) => supposing(proof, w)).join(" ");
  const [cell, digit] = [w.cell(cases[0].cell), cases[0].digit];
  const argument = (id: string, opening: Phrase, houses?: number[]): Argument => ({
    variant: { id },
    because: {
      en: `${opening.en} ${text} Every case ends the same way.`,
      de: `${opening.de} ${text} Jeder Fall endet gleich.`,
    },
    houses,
    ...drawing(proofs, w),
  });
  if (constraint === undefined) {
    return argument("either-way", {
      en: `${cell} is ${w.digit(digit)} or it is not.`,
      de: `${cell} ist ${w.digit(digit)} oder nicht.`,
    });
  }
  if (kindOf(constraint, w.geometry) === 0) {
    const digits = w.any(cases.map((candidate) => w.digit(candidate.digit)));
    return argument("cell", { en: `${cell} is ${digits}.`, de: `${cell} ist ${digits}.` });
  }
  const [house, cells] = [houseOf(constraint, w.geometry), w.anyCell(cases.map((candidate) => candidate.cell))];
  const opening = {
    en: `In ${w.house(house)} the ${w.digit(digit)} is in ${cells}.`,
    de: `In ${w.house(house)} steht die ${w.digit(digit)} in ${cells}.`,
  };
  return argument("house", opening, [house]);
}
