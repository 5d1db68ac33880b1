import { compileHighs } from "../methods/lp/compile-highs.js";
import { cheapestAssignment } from "../refine/hungarian.js";
import { followSeams, type Link, type Paths, partnersOf } from "./links.js";
import { solveProgram } from "./program.js";

/** Up to this many strips, an assignment takes less time than HiGHS needs to start. */
const FEW_STRIPS = 400;

/** The links of most gain in all that give no side two partners and close no cycle. */
export async function bestPaths(strips: number, links: readonly Link[]): Promise<Paths> {
  const useful = links.filter(({ gain }) => gain > 0);
  if (useful.length === 0) return { links: [], gap: 0 };
  const assigned = strips <= FEW_STRIPS ? byAssignment(strips, useful) : undefined;
  if (assigned) return { links: assigned, gap: 0 };
  const [{ instantiateHighs }, module] = await Promise.all([import("../methods/lp/start-highs.js"), compileHighs()]);
  return solveProgram(await instantiateHighs(module), strips, useful);
}

/** Lets each side take a partner that need not take it back. If all do, and no cycle closes, nothing can be better. */
function byAssignment(strips: number, links: readonly Link[]): Link[] | undefined {
  const sides = 2 * strips;
  const costs = new Float64Array(sides * sides);
  for (const { side, other, gain } of links) {
    costs[side * sides + other] = -gain;
    costs[other * sides + side] = -gain;
  }
  const taken = cheapestAssignment(costs, sides);
  if (taken.some((other, side) => costs[side * sides + other] < 0 && taken[other] !== side)) return undefined;
  const chosen = links.filter(({ side, other }) => taken[side] === other);
  return followSeams(partnersOf(strips, chosen)).cycles.length === 0 ? chosen : undefined;
}
