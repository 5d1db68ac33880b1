import { toGrid } from "../formats/input.js";
import { HOUSES_OF } from "../model/geometry.js";
import type { GridInput } from "../model/grid.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { STRATEGIES, type Technique } from "../techniques/table.js";
import { chosenTechniques, nextFinding, stepOf } from "./deduce.js";
import { boardOf } from "./position.js";
import type { Step } from "./step.js";

/** Options of `hint`. */
export interface HintOptions extends TextOptions {
  /** The techniques to use, in the order in which to try them. Default: all of `TECHNIQUES`. */
  techniques?: readonly Technique[];
}

/** The next step in three grades, each of which gives more away. */
export interface Hint {
  /** First grade: where to look. Houses are numbered as in `Step`. */
  readonly where: { readonly text: string; readonly houses: readonly number[] };
  /** Second grade: which technique to use, and what it looks for. */
  readonly technique: { readonly text: string };
  /** Third grade: the whole step. */
  readonly step: Step;
}

/** The first step that `explain` would take, in grades, or undefined if there is none. Throws as `explain` does. */
export function hint(position: GridInput, options: HintOptions = {}): Hint | undefined {
  const [words, techniques] = [new Wording(options), chosenTechniques(options.techniques)];
  const finding = nextFinding(boardOf(toGrid(position)), techniques);
  if (!finding) return undefined;
  const step = stepOf(finding, words);
  const houses = [whereToLook(step)];
  const place = words.houses(houses);
  return {
    where: { text: words.say({ en: `Look at ${place}.`, de: `Sieh dir ${place} an.` }), houses },
    technique: { text: `${step.name}: ${words.say(STRATEGIES[step.technique].idea)}` },
    step,
  };
}

/** The house that the argument starts from, or else the box where its pattern starts. */
function whereToLook({ houses, cells, place, eliminate }: Step): number {
  return houses[0] ?? HOUSES_OF[cells[0] ?? [...place, ...eliminate][0].cell][2];
}
