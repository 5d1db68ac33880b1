import { wasmBytes } from "../../generated/beliefs-kernel.js";
import type { CostCache } from "../../model/cost-cache.js";
import { kernelOf, putFloats, putInts, recycle } from "../../model/wasm.js";

/** The exports of assembly/beliefs.ts. */
interface Exports {
  startBeliefs(
    sides: number,
    width: number,
    depth: number,
    candidates: number,
    costs: number,
    open: number,
    partners: number,
  ): number;
  linkSides(): number;
  ruleOut(seam: number): void;
  observe(partners: number, segmentOf: number): void;
  propagate(rounds: number): void;
  listLikely(threshold: number, list: number, chances: number): number;
}

const instantiate = kernelOf<Exports>(wasmBytes);

/** The chance that each plausible seam is true, by belief propagation in the kernel. */
export class Beliefs {
  /** Seam s joins `sides[2 * s]` and `sides[2 * s + 1]`. */
  sides = new Int32Array();
  /** By seam, as of the last call of `likely`. */
  chances = new Float64Array();
  private list = new Int32Array();
  private readonly wasm = instantiate();
  private readonly depth: number;
  private readonly tables: [candidates: number, costs: number, open: number];
  private readonly partners: number;
  private readonly segmentOf: number;

  constructor({ matches, openCosts }: CostCache) {
    const { wasm } = this;
    this.depth = matches.depth;
    this.tables = [putInts(wasm, matches.candidates), putFloats(wasm, matches.costs), putFloats(wasm, openCosts)];
    this.partners = wasm.allocate(4 * openCosts.length);
    this.segmentOf = wasm.allocate(4 * matches.pieces);
  }

  /** Starts afresh. `partners` gives, by side, the seams already made. Each open side weighs at most `width` candidates. */
  start(partners: Int32Array, width: number): void {
    const { wasm, depth, tables } = this;
    const seams = wasm.startBeliefs(partners.length, width, depth, ...tables, putInts(wasm, partners, this.partners));
    const [list, chances] = [4, 8].map((bytes) => wasm.allocate(bytes * seams));
    const buffer = wasm.memory.buffer;
    this.sides = new Int32Array(buffer, wasm.linkSides(), 2 * seams);
    this.list = new Int32Array(buffer, list, seams);
    this.chances = new Float64Array(buffer, chances, seams);
  }

  /** Takes the seams that segments have made as true, and those that they forbid as false. */
  observe(partners: Int32Array, segmentOf: Int32Array): void {
    this.wasm.observe(putInts(this.wasm, partners, this.partners), putInts(this.wasm, segmentOf, this.segmentOf));
  }

  dispose(): void {
    recycle(this.wasm);
  }

  ruleOut(seam: number): void {
    this.wasm.ruleOut(seam);
  }

  /** Propagates for some rounds, and lists the undecided seams that are then at least so likely, surest first. */
  likely(rounds: number, threshold: number): Int32Array {
    const { wasm, list, chances } = this;
    wasm.propagate(rounds);
    const count = wasm.listLikely(threshold, list.byteOffset, chances.byteOffset);
    return list.slice(0, count).sort((a, b) => chances[b] - chances[a]);
  }
}
