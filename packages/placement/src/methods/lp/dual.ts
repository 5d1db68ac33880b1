// The dual of an axis's program is a circulation: a row for each node, and a column for each link, whose flow lies
// within ±weight and earns the link's offset. The rows' prices are the coordinates.
//
// Both programs are stated relative to a spanning forest of the most trusted links. A forest is a basis of the dual,
// so the simplex method starts from it, and pivots only where the links disagree.
import type { Highs, ModelData } from "highs";
import { type AxisProblem, type AxisSolver, missesOf } from "../axis-problem.js";
import { type Forest, spanningForest } from "./forest.js";

/** HiGHS's codes for where a variable stands in a basis. */
const [AT_LOWER, BASIC, AT_UPPER] = [0, 1, 2];
/** Steepest-edge pricing would first spend a triangular solve on every row of the starting basis. */
const DEVEX_PRICING = 1;

/** The flow along a link, or one direction of it. */
interface Column {
  readonly link: number;
  readonly lower: number;
  readonly upper: number;
  readonly status: number;
}

/** Solves axes in their dual form on an instance of HiGHS. */
export function dualSolver(highs: Highs): AxisSolver {
  return (problem, solver = "simplex") => {
    const forest = spanningForest(problem);
    const misses = missesOf(problem, forest.coordinates);
    if (misses.every((miss) => miss === 0)) return { coordinates: forest.coordinates, iterations: 0 };
    const columns = columnsOf(problem, forest, misses, solver === "simplex");
    return highs.withModel(circulation(problem, forest, misses, columns), (model) => {
      model.options.set({ output_flag: false, solver, simplex_dual_edge_weight_strategy: DEVEX_PRICING });
      if (solver === "simplex") {
        model.setBasis({
          colStatus: Int32Array.from(columns, (column) => column.status),
          rowStatus: Int32Array.from(forest.roots, (root) => (root ? BASIC : AT_LOWER)),
        });
      }
      const { modelStatus } = model.run();
      // Zero flow is feasible and every flow is bounded, so only a fault leaves the program without an optimum.
      if (modelStatus !== highs.constants.modelStatus.optimal)
        throw new Error(`HiGHS ended with status ${modelStatus}`);
      const { rowDual } = model.getSolution();
      return {
        coordinates: forest.coordinates.map((x, node) => x - rowDual[node]),
        iterations: Number(model.info.get(`${solver}_iteration_count`)),
      };
    });
  };
}

function columnsOf({ weights }: AxisProblem, forest: Forest, misses: Float64Array, warm: boolean): Column[] {
  const columns: Column[] = [];
  weights.forEach((weight, link) => {
    if (forest.links[link]) {
      columns.push({ link, lower: -weight, upper: weight, status: BASIC });
    } else if (warm && misses[link] === 0) {
      // A column outside the basis stands at a bound. In two halves, a link that is already met can start with no flow.
      columns.push({ link, lower: -weight, upper: 0, status: AT_UPPER });
      columns.push({ link, lower: 0, upper: weight, status: AT_LOWER });
    } else {
      columns.push({ link, lower: -weight, upper: weight, status: misses[link] > 0 ? AT_UPPER : AT_LOWER });
    }
  });
  return columns;
}

function circulation(problem: AxisProblem, forest: Forest, misses: Float64Array, columns: Column[]): ModelData {
  const size = { numRows: problem.nodes, numCols: columns.length };
  const [colCost, colLower, colUpper] = [0, 1, 2].map(() => new Float64Array(columns.length));
  const starts = new Int32Array(columns.length + 1);
  const indices = new Int32Array(columns.length * 2);
  const values = new Float64Array(columns.length * 2);
  columns.forEach(({ link, lower, upper }, column) => {
    colCost[column] = -misses[link];
    colLower[column] = lower;
    colUpper[column] = upper;
    indices[2 * column] = problem.heads[link];
    values[2 * column] = 1;
    indices[2 * column + 1] = problem.tails[link];
    values[2 * column + 1] = -1;
    starts[column + 1] = 2 * column + 2;
  });
  // A free row has no price, which holds its node where the forest put it.
  const rowUpper = new Float64Array(problem.nodes).map((_, node) => (forest.roots[node] ? Infinity : 0));
  const rowLower = rowUpper.map((bound) => -bound);
  const matrix = { format: "csc", ...size, starts, indices, values } as const;
  return { ...size, colCost, colLower, colUpper, rowLower, rowUpper, matrix };
}
