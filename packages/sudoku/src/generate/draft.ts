import { requireInteger, SudokuError } from "../model/errors.js";
import { classicGeometry, type Geometry, usualBox } from "../model/geometry.js";
import { FEWEST_GIVENS } from "../model/grid.js";
import type { Rules } from "../model/rules.js";
import { geometryOf } from "../rules/compile.js";
import { searchGeneral } from "../search/general.js";
import { countDigits } from "../search/kernel.js";
import { uniqueCages } from "./cages.js";
import { dig, randomSolution } from "./dig.js";
import type { Draft } from "./judge.js";
import { type Random, shuffled } from "./random.js";
import { randomRegions } from "./regions.js";
import { orbitsOf, type Symmetry } from "./symmetry.js";

/** The options that shape a draft. */
interface Request {
  rules?: Rules;
  irregular?: boolean;
  killer?: boolean;
  level?: string;
  symmetry?: Symmetry;
  minGivens?: number;
}

/** The share of the cells that an easy puzzle gives. */
const EASY_SHARE = 34 / 81;

/** A given stays if its proof takes more guesses than this, which keeps large grids quick to make and fit for people. */
const guessesFor = ({ size }: Geometry): number => (size <= 9 ? 2000 : size <= 12 ? 100 : size <= 16 ? 10 : 2);

/** A random full grid under any rules, if one turns up soon. Throws if there is none. */
function filled(geometry: Geometry, random: Random): Uint8Array | undefined {
  const { cells, size } = geometry;
  const preferred = cells.map(() => 1 + random(size));
  const { count, solution, finished } = searchGeneral(geometry, [], {
    limit: 1,
    preferred,
    guesses: 200 * cells.length,
  });
  if (finished && count === 0)
    throw new SudokuError("generation-failed", "No grid meets all of these rules. Leave one out.");
  return count > 0 ? solution : undefined;
}

/** Checks the request, and returns a maker of unique puzzles for it, which now and then comes back empty. */
export function drafterFor(request: Request): { isClassic: boolean; draw(random: Random): Draft | undefined } {
  const { irregular, killer, level, symmetry = "none" } = request;
  if ((irregular && request.rules?.regions) || (killer && request.rules?.cages)) {
    throw new SudokuError(
      "bad-option",
      "The rules already have the regions or cages that are to be made. Leave one out.",
    );
  }
  // A prime size has no boxes to start from, so its regions start as rows.
  const asked = request.rules?.size ?? 9;
  const start =
    irregular && asked <= 25 && !usualBox(asked)
      ? { ...request.rules, box: { rows: 1, columns: asked } }
      : request.rules;
  const plain = geometryOf(start);
  const isClassic = plain === classicGeometry() && !irregular && !killer;
  const fewest = isClassic ? FEWEST_GIVENS : 0;
  const { minGivens = level === "easy" && !killer ? Math.round(EASY_SHARE * plain.cells.length) : fewest } = request;
  requireInteger("minGivens", minGivens, fewest, plain.cells.length - 1);
  const allOrbits = orbitsOf(symmetry, plain.size);

  function draw(random: Random): Draft | undefined {
    // Fill the grid, then shape the regions and cages around its digits.
    let [rules, solution] = [start, plain === classicGeometry() ? randomSolution(random) : filled(plain, random)];
    if (!solution) return undefined;
    if (irregular) ({ rules, solution } = randomRegions(rules ?? {}, solution, random));
    if (killer) {
      const cages = uniqueCages(rules ?? {}, solution, guessesFor(plain), random);
      if (!cages) return undefined;
      rules = { ...rules, cages };
    }

    // Empty the cells.
    const geometry = geometryOf(rules);
    const isUnique = (digits: Uint8Array): boolean => {
      if (isClassic) return countDigits(digits, 2) === 1;
      const { count, finished } = searchGeneral(geometry, digits, { limit: 2, guesses: guessesFor(geometry) });
      return finished && count === 1;
    };
    const orbits = shuffled(allOrbits, random);
    const empty = new Uint8Array(solution.length);
    const digits = killer && minGivens === 0 && isUnique(empty) ? empty : dig(solution, orbits, minGivens, isUnique);
    return { solution, orbits, digits, rules };
  }
  return { isClassic, draw };
}
