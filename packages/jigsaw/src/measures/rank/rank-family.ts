import { kernelOf, NONE, putFloats, putInts, type Ranking, recycle, sideOf } from "@puzzlewerk/placement";
import { wasmBytes } from "../../generated/rank-kernel.js";
import { type ShortlistParts, shiftOf } from "../share.js";

/** The exports of assembly/index.ts. */
interface Exports {
  rankInto(partners: number, costs: number, depth: number, shift: number): void;
  offerRows(firstSide: number, shortlist: number, costs: number, rows: number, depth: number): void;
}

const instantiate = kernelOf<Exports>(wasmBytes);

/**
 * Ranks the pairs in the shares of one family of sides, with rows for those sides only. A pair counts for both its
 * sides, whichever listed it. `depth` is a multiple of 4.
 */
export function rankFamily(
  pieces: number,
  parts: ShortlistParts,
  listedCosts: readonly Float32Array[],
  depth: number,
): Ranking {
  const wasm = instantiate();
  const { directions } = parts.shares[0];
  const length = pieces * directions.length * depth;
  const longest = Math.max(...listedCosts.map((part) => part.length));
  const [partnersAt, costsAt, rowsAt, rowCostsAt] = [length, length, longest, longest].map((words) =>
    wasm.allocate(4 * words),
  );
  const candidates = new Int32Array(wasm.memory.buffer, partnersAt, length).fill(NONE);
  const costs = new Float32Array(wasm.memory.buffer, costsAt, length).fill(Infinity);
  wasm.rankInto(partnersAt, costsAt, depth, shiftOf(directions));
  for (const [index, { from, to }] of parts.shares.entries()) {
    putInts(wasm, parts.candidates[index], rowsAt);
    putFloats(wasm, listedCosts[index], rowCostsAt);
    wasm.offerRows(sideOf(from, directions[0]), rowsAt, rowCostsAt, (to - from) * directions.length, parts.depth);
  }
  const ranking = { depth, candidates: candidates.slice(), costs: costs.slice() };
  recycle(wasm);
  return ranking;
}
