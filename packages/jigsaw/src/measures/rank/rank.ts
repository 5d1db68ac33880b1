import { kernelOf, NONE, putFloats, putInts, type Ranking, recycle } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";
import { wasmBytes } from "../../generated/rank-kernel.js";
import type { ScoredRows } from "../share.js";

/** The exports of assembly/index.ts. */
interface Exports {
  rankInto(partners: number, costs: number, depth: number, from: number, to: number): void;
  offerRows(sides: number, shortlist: number, costs: number, rows: number, depth: number): void;
}

const instantiate = kernelOf<Exports>(wasmBytes);

/**
 * Ranks the listed pairs, with a row for each side of a range. A pair counts for both its sides, whichever listed it,
 * and equal costs go by partner, so the order of the lists does not matter. `depth` is a multiple of 4.
 */
export function rankRows(lists: readonly ScoredRows[], from: number, to: number, depth: number): Ranking {
  const wasm = instantiate();
  const length = (to - from) * depth;
  const longest = Math.max(...lists.map(({ costs }) => costs.length));
  const [partnersAt, costsAt, sidesAt, rowsAt, rowCostsAt] = [length, length, longest, longest, longest].map((words) =>
    wasm.allocate(4 * words),
  );
  const candidates = new Int32Array(wasm.memory.buffer, partnersAt, length).fill(NONE);
  const costs = new Float32Array(wasm.memory.buffer, costsAt, length).fill(Infinity);
  wasm.rankInto(partnersAt, costsAt, depth, from, to);
  for (const list of lists) {
    putInts(wasm, list.sides, sidesAt);
    putInts(wasm, list.candidates, rowsAt);
    putFloats(wasm, list.costs, rowCostsAt);
    wasm.offerRows(sidesAt, rowsAt, rowCostsAt, list.sides.length, list.depth);
  }
  const ranking = { depth, candidates: candidates.slice(), costs: costs.slice() };
  recycle(wasm);
  return ranking;
}

/** The rankings of successive ranges as one. Shared, it reaches the workers without another copy. */
export function joinRankings(parts: readonly Ranking[]): Ranking {
  const bytes = parts.reduce((sum, { costs }) => sum + costs.byteLength, 0);
  const [candidates, costs] = [new Int32Array(sharedBuffer(bytes)), new Float32Array(sharedBuffer(bytes))];
  let at = 0;
  for (const part of parts) {
    candidates.set(part.candidates, at);
    costs.set(part.costs, at);
    at += part.costs.length;
  }
  return { depth: parts[0].depth, candidates, costs };
}
