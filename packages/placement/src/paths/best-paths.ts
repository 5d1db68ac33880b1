import { compileHighs } from "../methods/lp/compile-highs.js";
import type { Link } from "./links.js";
import { type Paths, solveProgram } from "./program.js";

/** The links of most gain in all that give no side two partners and close no cycle. */
export async function bestPaths(strips: number, links: readonly Link[]): Promise<Paths> {
  const useful = links.filter(({ gain }) => gain > 0);
  if (useful.length === 0) return { links: [], gap: 0 };
  const [{ instantiateHighs }, module] = await Promise.all([import("../methods/lp/start-highs.js"), compileHighs()]);
  return solveProgram(await instantiateHighs(module), strips, useful);
}
