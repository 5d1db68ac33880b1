import { toGrid } from "../formats/input.js";
import { requireInteger } from "../model/errors.js";
import type { Geometry } from "../model/geometry.js";
import type { GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { STRATEGIES, type Technique } from "../techniques/table.js";
import { pathToCell } from "./cell-path.js";
import { chosenTechniques, nextFinding, stepOf } from "./deduce.js";
import { boardOf } from "./position.js";
import type { Step } from "./step.js";

/** Options of `hint`. */
export interface HintOptions extends TextOptions {
  /** The techniques to use, in the order in which to try them. Default: all of `TECHNIQUES`. */
  techniques?: readonly Technique[];
}

/** Options of `hint` alone. */
export interface CellHintOptions extends HintOptions {
  /** The empty cell to work towards, counted by rows from 0. Default: wherever the easiest step is. */
  cell?: number;
}

/** The next step in three grades, each of which gives more away. */
export interface Hint {
  /** First grade: where to look. Houses are numbered as in `Step`. */
  readonly where: { readonly text: string; readonly houses: readonly number[] };
  /** Second grade: which technique to use, and what it looks for. */
  readonly technique: { readonly text: string };
  /** Third grade: the whole step. */
  readonly step: Step;
  /** For a chosen cell: `step`, and the others that it takes. The last one fills the cell. */
  readonly path?: readonly Step[];
}

/** The first step that `explain` would take, in grades, or undefined if there is none. Throws as `explain` does. */
export function hint(position: GridInput, options?: HintOptions): Hint | undefined;
/** The first step towards filling a chosen cell, with the `path` that gets there. A filled cell has none. */
export function hint(position: GridInput, options?: CellHintOptions): Hint | undefined;
export function hint(position: GridInput, options: CellHintOptions = {}): Hint | undefined {
  requireKnownOptions(options, ["cell", "techniques", "language", "notation"]);
  const [grid, { cell }] = [toGrid(position), options];
  const [words, techniques] = [
    new Wording(options, geometryOf(grid.rules), grid.rules?.symbols),
    chosenTechniques(options.techniques),
  ];
  if (cell !== undefined) requireInteger("cell", cell, 0, grid.digits.length - 1);
  const board = boardOf(grid);
  const path = cell === undefined ? undefined : pathToCell(board, cell, techniques, words);
  const finding = path ? undefined : nextFinding(board, techniques);
  const step = finding ? stepOf(finding, words) : path?.[0];
  if (!step) return undefined;
  const houses = [whereToLook(step, board.geometry)];
  const place = words.houses(houses);
  return {
    where: { text: words.say({ en: `Look at ${place}.`, de: `Sieh dir ${place} an.` }), houses },
    technique: { text: `${step.name}: ${words.say(STRATEGIES[step.technique].idea)}` },
    step,
    ...(path && { path }),
  };
}

/** The house that the argument starts from, or else the box where its pattern starts. */
function whereToLook({ houses, cells, place, eliminate }: Step, geometry: Geometry): number {
  return houses[0] ?? geometry.housesOf[cells[0] ?? [...place, ...eliminate][0].cell][2];
}
