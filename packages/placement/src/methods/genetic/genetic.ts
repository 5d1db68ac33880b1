// Sholomon, David and Netanyahu, "A genetic algorithm-based solver for very large jigsaw puzzles", CVPR 2013.

import type { Matches } from "../../model/matches.js";
import type { Effort } from "../../model/options.js";
import { NONE, sideCount } from "../../model/pose.js";
import type { Grid } from "../../model/puzzle.js";
import type { Segment } from "../../model/segment.js";
import { SegmentSet } from "../../model/segment-set.js";
import type { AssemblyContext } from "../assembler.js";
import { slotOf } from "../ratios.js";
import { type Chromosome, Crossover } from "./crossover.js";

/** `thorough` is the paper's setting. Evolution also ends after `patience` generations without a better layout. */
const BUDGETS: Record<Effort, { population: number; generations: number; patience: number }> = {
  fast: { population: 50, generations: 30, patience: 5 },
  normal: { population: 250, generations: 60, patience: 8 },
  thorough: { population: 1000, generations: 100, patience: 20 },
};
/** Above this many pieces the population shrinks in proportion, down to the least that still evolves. */
const FULL_POPULATION_PIECES = 500;
const SMALLEST_POPULATION = 24;
const ELITE = 4;

interface Individual {
  readonly chromosome: Chromosome;
  readonly cost: number;
}

/** Evolves a population of whole layouts towards the least total seam cost. */
export function assembleGenetic(matches: Matches, context: AssemblyContext): Segment[] {
  const { grid, random } = context;
  const { population: most, generations, patience } = BUDGETS[context.effort];
  const size = Math.max(
    SMALLEST_POPULATION,
    Math.min(most, Math.round((most * FULL_POPULATION_PIECES) / matches.pieces)),
  );
  const crossover = new Crossover(matches, grid, random);
  const openCosts = openSideCosts(matches, grid);
  const generationOf = (elite: Individual[], parent: () => Chromosome): Individual[] => {
    const children = Array.from({ length: size - elite.length }, () => {
      const chromosome = crossover.breed(parent(), parent());
      return { chromosome, cost: totalCost(matches, openCosts, chromosome) };
    });
    return [...elite, ...children].sort((a, b) => a.cost - b.cost);
  };

  const nobody = new Int32Array(sideCount(matches.pieces)).fill(NONE);
  let population = generationOf([], () => nobody);
  for (let done = 1, stale = 0; done <= generations && stale < patience && population[0].cost > 0; done++) {
    const parents = population;
    // Costs differ by a few per cent, too little for a roulette wheel, so the wheel is weighted by rank.
    population = generationOf(parents.slice(0, ELITE), () => parents[Math.floor(size * random() ** 2)].chromosome);
    const [fittest] = population;
    stale = fittest.cost < parents[0].cost ? 0 : stale + 1;
    context.report({ done, total: generations, segments: () => segmentsOf(matches, fittest.chromosome) });
  }
  return segmentsOf(matches, population[0].chromosome);
}

/** By side: the cost of touching nothing. */
function openSideCosts(matches: Matches, grid: Grid | undefined): Float32Array {
  const { pieces, depth, costs, frameCosts } = matches;
  if (frameCosts) return frameCosts;
  const open = new Float32Array(sideCount(pieces));
  if (grid && grid.cols * grid.rows <= pieces) return open;
  // With room to spare, the layout with the fewest seams would win. So two open sides cost as much as a poor match.
  costs.forEach((cost, slot) => {
    if (cost < Infinity) open[Math.floor(slot / depth)] = cost / 2;
  });
  return open;
}

function totalCost(matches: Matches, openCosts: Float32Array, chromosome: Chromosome): number {
  let total = 0;
  for (let side = 0; side < chromosome.length; side++) {
    const other = chromosome[side];
    if (other === NONE) {
      total += openCosts[side];
    } else if (other > side) {
      const slot = slotOf(matches, side, other);
      total += slot === NONE ? matches.cost(side, other) : matches.costs[slot];
    }
  }
  return total;
}

function segmentsOf({ pieces, orientations }: Matches, chromosome: Chromosome): Segment[] {
  const set = new SegmentSet(pieces, orientations);
  chromosome.forEach((other, side) => {
    if (other > side) set.join(side, other);
  });
  return set.segments();
}
