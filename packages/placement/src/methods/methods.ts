import type { Method } from "../model/options.js";
import type { Assembler } from "./assembler.js";
import { assembleAuto } from "./auto/auto.js";
import { assembleGenetic } from "./genetic/genetic.js";
import { assembleGreedy } from "./greedy.js";
import { assembleLoops } from "./loop/loop.js";
import { assembleLp } from "./lp/lp.js";
import { assembleMst } from "./mst.js";

/** Every method. A new one is a file and a row here. */
export const ASSEMBLERS: Record<Method, Assembler> = {
  auto: assembleAuto,
  lp: assembleLp,
  mst: assembleMst,
  loop: assembleLoops,
  genetic: assembleGenetic,
  greedy: assembleGreedy,
};
