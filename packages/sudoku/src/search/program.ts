// Describes a geometry to the general search, in the layout of assembly/general/layout.ts.
import type { Pruner } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import { eachCombination } from "../rules/pruners/combinations.js";
import { Sum } from "../rules/pruners/sum.js";

const [HOUSE, CAGE, SUM, FOREIGN] = [0, 1, 2, 3];

/** The words to put in the kernel's memory, and the addresses of their parts. */
export interface Program {
  readonly words: Int32Array;
  readonly records: number;
  readonly sets: number;
  readonly setBytes: number;
  readonly peerSets: number;
  readonly peerSetBytes: number;
  /** For each cell, the address of its list of extra peers, or 0. */
  readonly extraPeers: readonly number[];
}

/** The kernel's sums have small digits, and count each cell once. */
const isNative = (pruner: Pruner, { size }: Geometry): pruner is Sum =>
  pruner instanceof Sum &&
  size <= 9 &&
  pruner.cells.length > 0 &&
  pruner.groups.every(({ weight }) => Math.abs(weight) === 1);

/** The sets of digits of a cage, two to a word, padded to whole vectors. */
function setsOf(allDigits: number, count: number, total: number): number[] {
  const sets: number[] = [];
  eachCombination(allDigits, count, total, (set) => sets.push(set) < 0);
  const words: number[] = [];
  for (let at = 0; at === 0 || at < sets.length || at % 8 > 0; at += 2) words.push(sets[at] | (sets[at + 1] << 16));
  return words;
}

export function programOf(geometry: Geometry, start: number): Program {
  const { cells, houses, constraints, peers, allDigits } = geometry;

  // The sets come first: the stale constraints, each cell's constraints, and each cell's peers.
  const setWords = 4 * Math.ceil((houses.length + constraints.length) / 128);
  const peerWords = 2 * Math.ceil(cells.length / 64);
  const peerStart = setWords * (cells.length + 1);
  const sets = new Int32Array(peerStart + peerWords * cells.length);
  for (const cell of cells)
    for (const peer of peers[cell]) sets[peerStart + peerWords * cell + (peer >> 5)] |= 1 << peer;

  // The lists and records follow.
  const words: number[] = [];
  const records: number[] = [];
  function put(heading: readonly number[], items: readonly number[], scale = 1): number {
    const address = start + 4 * (sets.length + words.length);
    words.push(...heading, items.length);
    for (const item of items) words.push(scale * item);
    return address;
  }
  function addRecord(kind: number, data: number, own: readonly number[]): void {
    for (const cell of own) sets[setWords * (cell + 1) + (records.length >> 5)] |= 1 << records.length;
    records.push(put([kind, data], own, 4));
  }
  function addSum({ groups, total }: Sum): void {
    const [{ cells: own, weight }] = groups;
    if (groups.length === 1) {
      addRecord(CAGE, put([], setsOf(allDigits, own.length, total * weight)), own);
    } else {
      const shapes = groups.flatMap((group) => [group.weight, group.cells.length]);
      addRecord(
        SUM,
        put([total], shapes),
        groups.flatMap((group) => group.cells),
      );
    }
  }
  for (const house of houses) addRecord(HOUSE, allDigits, house);
  for (const [index, { pruner }] of constraints.entries()) {
    if (isNative(pruner, geometry)) addSum(pruner);
    else addRecord(FOREIGN, index, pruner.cells);
  }
  const extraPeers = geometry.extraPeers.map((own) => (own.length > 0 ? put([], own, 4) : 0));
  const table = put([], records) + 4;

  const all = new Int32Array(sets.length + words.length);
  all.set(sets);
  all.set(words, sets.length);
  const [peerSets, peerSetBytes] = [start + 4 * peerStart, 4 * peerWords];
  return { words: all, records: table, sets: start, setBytes: 4 * setWords, peerSets, peerSetBytes, extraPeers };
}
