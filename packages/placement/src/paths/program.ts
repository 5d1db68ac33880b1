// The paths of most gain as an integer program: a column for each link, a row that gives each side at most one, and,
// once a cycle turns up, a row that forbids it (Dantzig, Fulkerson and Johnson 1954).
import type { Highs, ModelData } from "highs";
import { followSeams, type Link, type Paths, partnersOf, stripOf } from "./links.js";

/** These bound the work on strips that are all alike. Printed pages need a few rounds, and seldom branch at all. */
const MOST_ROUNDS = 40;
const MOST_NODES = 200;

const total = (links: readonly Link[]): number => links.reduce((sum, { gain }) => sum + gain, 0);

export function solveProgram(highs: Highs, strips: number, links: readonly Link[]): Paths {
  return highs.withModel(matching(strips, links), (model) => {
    model.options.set({ output_flag: false, mip_max_nodes: MOST_NODES, mip_rel_gap: 0 });
    let best: Link[] = [];
    let bound = Infinity;
    let isBranching = false;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      model.run();
      const { colValue } = model.getSolution();
      bound = Math.min(bound, -Number(model.info.get(isBranching ? "mip_dual_bound" : "objective_function_value")));

      // What is chosen outright is a solution, once each cycle loses its weakest link.
      const chosen = links.filter((_, column) => colValue[column] > 0.51);
      const cycles = followSeams(partnersOf(strips, chosen)).cycles.map((cycle) => new Set(cycle.map(stripOf)));
      const weakest = cycles.map((cycle) =>
        chosen.filter(({ side }) => cycle.has(stripOf(side))).reduce((a, b) => (b.gain < a.gain ? b : a)),
      );
      const opened = chosen.filter((link) => !weakest.includes(link));
      if (total(opened) > total(best)) best = opened;
      if (total(best) > bound - 1e-4) return { links: best, gap: 0 };

      // Forbid the cycles that the program allowed, or else its fractions.
      const broken = cycles
        .map((cycle) => {
          const isInside = ({ side, other }: Link): boolean => cycle.has(stripOf(side)) && cycle.has(stripOf(other));
          return { most: cycle.size - 1, indices: [...links.keys()].filter((column) => isInside(links[column])) };
        })
        .filter(({ most, indices }) => indices.reduce((sum, column) => sum + colValue[column], 0) > most + 1e-4);
      for (const { most, indices } of broken) model.addRow(-Infinity, most, { indices, values: indices.map(() => 1) });
      if (broken.length > 0) continue;
      if (isBranching) break;
      for (const column of links.keys()) model.changeColIntegrality(column, highs.constants.variableType.integer);
      isBranching = true;
    }
    return { links: best, gap: bound - total(best) };
  });
}

function matching(strips: number, links: readonly Link[]): ModelData {
  const size = { numRows: 2 * strips, numCols: links.length };
  const filled = (length: number, value: number): Float64Array => new Float64Array(length).fill(value);
  return {
    ...size,
    colCost: Float64Array.from(links, ({ gain }) => -gain),
    colLower: filled(links.length, 0),
    colUpper: filled(links.length, 1),
    rowLower: filled(2 * strips, -Infinity),
    rowUpper: filled(2 * strips, 1),
    matrix: {
      format: "csc",
      ...size,
      starts: Int32Array.from({ length: links.length + 1 }, (_, column) => 2 * column),
      indices: Int32Array.from(links.flatMap(({ side, other }) => [side, other])),
      values: filled(2 * links.length, 1),
    },
  };
}
