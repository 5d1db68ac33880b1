import { chainsOf, neighbourPairs } from "./pruners/chain.js";
import { clueMaker, flag, type RuleKind } from "./rule-kind.js";

const title = { en: "Non-consecutive", de: "Keine Nachbarzahlen" };

export const nonConsecutive: RuleKind<boolean> = {
  title,
  idea: {
    en: "Cells that share a side do not hold consecutive digits, unless a dot joins them.",
    de: "Felder mit gemeinsamer Kante enthalten keine aufeinanderfolgenden Zahlen, außer an einem Punkt.",
  },
  schema: flag,
  constraints(_, geometry, { kropki }) {
    const apart = chainsOf(geometry, (a, b) => Math.abs(a - b) > 1);
    return neighbourPairs(geometry, kropki?.dots.map(({ cells }) => cells) ?? []).map((cells) =>
      clueMaker("non-consecutive", title)(apart(cells), (w) => ({
        en: `The neighbours ${w.cells(cells)} differ by more than 1.`,
        de: `Die Nachbarn ${w.cells(cells)} unterscheiden sich um mehr als 1.`,
      })),
    );
  },
};
