import { toGrid } from "../formats/input.js";
import { multipleSolutions } from "../model/errors.js";
import { classicGeometry } from "../model/geometry.js";
import type { GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import type { Phrase } from "../model/phrase.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import type { Board } from "../techniques/board.js";
import { STRATEGIES, type Technique } from "../techniques/table.js";
import { applyDeduction, deductionsOf, type Finding, firstMove } from "./deduce.js";
import { type Level, levelOf } from "./levels.js";
import { boardOf } from "./position.js";
import { type ProgressOptions, progressOf } from "./progress.js";
import { SCALE } from "./scale.js";

/** Options of `rate`. */
export interface RateOptions extends TextOptions, ProgressOptions {}

/** How hard a puzzle is. */
export interface Rating {
  /** The hardest step needed, on the Sudoku Explainer 1.2.1 scale: from 1.0 to about 12, or 0 for a solved grid. */
  readonly rating: number;
  /** The rating's name. */
  readonly level: Level;
  /** The technique of the hardest step. A solved grid has none. */
  readonly technique?: Technique;
  /** Why the puzzle has this rating, in the chosen language. */
  readonly reason: string;
  /** Set for any puzzle but a classic 9×9, whose rating is not Sudoku Explainer's, and compares only with its own kind. */
  readonly scale?: "adapted";
}

type Hardest = Pick<Rating, "rating" | "technique">;

interface RatedFinding extends Finding {
  readonly rating: number;
}

function easiestFinding(board: Board, limit: number): RatedFinding | undefined {
  let best: RatedFinding | undefined;
  for (const { technique, rating: least, find, competes } of SCALE) {
    if (best && !competes) break;
    if (least > limit || (best && best.rating <= least)) continue;
    const deduction = firstMove(deductionsOf(board, technique, find));
    const rating = deduction?.rating ?? least;
    if (deduction && (!best || rating < best.rating)) best = { technique, deduction, rating };
  }
  return best;
}

/** Solves the board and returns its hardest step, or undefined as soon as one would rate above the limit. */
export function hardestStep(board: Board, limit = Infinity, report?: () => void): Hardest | undefined {
  let hardest: Hardest = { rating: 0 };
  for (report?.(); !board.solved; report?.()) {
    const finding = easiestFinding(board, limit);
    if (!finding || finding.rating > limit) return undefined;
    if (finding.rating > hardest.rating) hardest = { rating: finding.rating, technique: finding.technique };
    applyDeduction(board, finding.deduction);
  }
  return hardest;
}

/** The rating of a puzzle that no technique finishes. It is above anything that a step can rate. */
const OFF_THE_SCALE = 20;

const ADAPTED = {
  en: "Sudoku Explainer rates only classic 9x9 grids; this is its scale, adapted.",
  de: "Sudoku Explainer bewertet nur klassische 9x9-Gitter; dies ist seine Skala, angepasst.",
};

function reasonFor(hardest: Hardest | undefined): Phrase {
  if (!hardest) return { en: "No technique here finishes it.", de: "Keine der Techniken reicht aus." };
  if (!hardest.technique) return { en: "The grid is already solved.", de: "Das Gitter ist schon gelöst." };
  const { title, idea } = STRATEGIES[hardest.technique];
  return {
    en: `Hardest step needed: ${title.en}. ${idea.en}`,
    de: `Schwerster nötiger Schritt: ${title.de}. ${idea.de}`,
  };
}

/**
 * Rates what is left to solve: the hardest step needed when the easiest is always taken.
 * Throws `contradiction`, `no-solution` or `multiple-solutions`.
 */
export function rate(puzzle: GridInput, options: RateOptions = {}): Rating {
  requireKnownOptions(options, ["language", "notation", "signal", "onProgress"]);
  const grid = toGrid(puzzle);
  const words = new Wording(options, geometryOf(grid.rules), grid.rules?.symbols);
  const board = boardOf(grid);
  if (board.ambiguous) throw multipleSolutions();
  const hardest = hardestStep(board, Infinity, progressOf(board, options));
  const rating = hardest?.rating ?? OFF_THE_SCALE;
  const result = { rating, level: levelOf(rating), ...hardest, reason: words.say(reasonFor(hardest)) };
  if (board.geometry === classicGeometry()) return result;
  return { ...result, reason: `${result.reason} ${words.say(ADAPTED)}`, scale: "adapted" };
}
