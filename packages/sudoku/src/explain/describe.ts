import { requireKnownOptions } from "../model/options.js";
import type { CellLists, Rules } from "../model/rules.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { rulesInForce } from "../rules/table.js";

/** What an app needs to show a puzzle under its rules. */
export interface RulesDescription {
  /** The number of rows, columns and digits. */
  readonly size: number;
  /** The houses, as steps and hints number them: rows, columns, boxes or regions, then any that a rule adds. */
  readonly houses: readonly { readonly name: string; readonly cells: readonly number[] }[];
  /** For each cell, the cells that cannot hold the same digit. */
  readonly peers: CellLists;
  /** Each rule beyond rows, columns and boxes: its field in `Rules`, its name, and a sentence for the player. */
  readonly rules: readonly { readonly rule: keyof Rules; readonly name: string; readonly text: string }[];
}

/** A caption has only the name, and must not hide a negative form. */
const ALL_GIVEN = { en: " (negative)", de: " (negativ)" };

/** Spells a grid's `rules` out; without any, the classic ones. Throws `bad-grid` if they cannot be used. */
export function describeRules(rules?: Rules, options: TextOptions = {}): RulesDescription {
  requireKnownOptions(options, ["language", "notation"]);
  const geometry = geometryOf(rules);
  const words = new Wording(options, geometry);
  const irregular = {
    rule: "regions" as const,
    name: words.say({ en: "Irregular", de: "Freiform" }),
    text: words.say({
      en: "Each outlined region holds every digit once.",
      de: "Jede umrandete Region enthält jede Zahl einmal.",
    }),
  };
  const others = rulesInForce(rules).map(({ name, kind, value }) => ({
    rule: name,
    name: words.say(kind.title) + (kind.addition?.(value) ? words.say(ALL_GIVEN) : ""),
    text: [kind.idea, kind.addition?.(value)].flatMap((phrase) => (phrase ? words.say(phrase) : [])).join(" "),
  }));
  return {
    size: geometry.size,
    houses: geometry.houses.map((cells, house) => ({ name: words.house(house), cells: [...cells] })),
    peers: geometry.peers.map((peers) => [...peers]),
    rules: geometry.box ? others : [irregular, ...others],
  };
}
