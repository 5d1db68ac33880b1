import { checkAllPairs } from "../model/limits.js";
import type { Measure, SolveOptions } from "../model/options.js";
import type { Tiles } from "../model/tiles.js";
import { adaptiveMeasure } from "./adaptive/adaptive.js";
import { findDamage, UNDAMAGED } from "./damage.js";
import { inkMeasure, suitsInk } from "./ink/ink.js";
import { learnedMeasure, suitsLearned } from "./learned/learned.js";
import type { MeasureDefinition, TileFacts } from "./measure.js";
import { mgcMeasure } from "./mgc.js";
import { ssdMeasure } from "./ssd.js";

export type NamedMeasure = Exclude<Measure, "auto">;

/** Every measure. A new one is a file and a row here. */
export const MEASURE_DEFINITIONS: Record<NamedMeasure, MeasureDefinition> = {
  adaptive: adaptiveMeasure,
  learned: learnedMeasure,
  mgc: mgcMeasure,
  ssd: ssdMeasure,
  ink: inkMeasure,
};

/** Finds out what state the tiles are in, and under `auto` the measure that suits them. */
export function chooseMeasure(
  tiles: Tiles,
  {
    rotate,
    gap = 0,
    measure,
    sheetCols,
  }: Pick<SolveOptions, "rotate" | "gap"> & Pick<TileFacts, "sheetCols"> & { measure: Measure },
): { facts: TileFacts; measure: NamedMeasure } {
  const orientations = !rotate ? 1 : tiles.width === tiles.height ? 4 : 2;
  // The published measures stay as published.
  const damage = measure === "auto" || measure === "adaptive" || measure === "learned" ? findDamage(tiles) : UNDAMAGED;
  const facts: TileFacts = { tiles, orientations, gap, sheetCols, ...damage };
  if (measure === "auto")
    return { facts, measure: suitsInk(facts) ? "ink" : suitsLearned(facts) ? "learned" : "adaptive" };
  if (!MEASURE_DEFINITIONS[measure].shortlisted) checkAllPairs(tiles.count, measure);
  return { facts, measure };
}
