import type { Geometry } from "../model/geometry.js";
import type { Cage, Rules } from "../model/rules.js";
import { geometryOf } from "../rules/compile.js";
import { searchGeneral } from "../search/general.js";
import { type Random, shuffled } from "./random.js";

/** The sizes that cages are grown to, as often as each is listed. */
const SIZES = [2, 2, 2, 3, 3, 3, 4, 4, 5];

/** Covers some cells with cages of different digits. One left alone joins a neighbour if it can. */
function grow(cells: readonly number[], solution: Uint8Array, geometry: Geometry, random: Random): number[][] {
  const free = new Set(cells);
  const cages: number[][] = [];
  const suits = (cage: readonly number[], cell: number): boolean =>
    cage.every((own) => solution[own] !== solution[cell]);
  for (const start of shuffled(cells, random)) {
    if (!free.delete(start)) continue;
    const cage = [start];
    for (let size = Math.min(SIZES[random(SIZES.length)], geometry.size - 1); cage.length < size; ) {
      const options = cage
        .flatMap((cell) => geometry.neighbours(cell))
        .filter((cell) => free.has(cell) && suits(cage, cell));
      if (options.length === 0) break;
      cage.push(options[random(options.length)]);
      free.delete(cage[cage.length - 1]);
    }
    const touches = (other: readonly number[]): boolean =>
      geometry.neighbours(start).some((cell) => other.includes(cell));
    const host = cage.length === 1 && cages.find((other) => other.length < 5 && touches(other) && suits(other, start));
    if (host) host.push(start);
    else cages.push(cage);
  }
  return cages;
}

/** Cages over the whole grid that allow only this solution, as far as the guesses can tell. None has just one cell. */
export function uniqueCages(rules: Rules, solution: Uint8Array, guesses: number, random: Random): Cage[] | undefined {
  const geometry = geometryOf(rules);
  let groups = grow(geometry.cells, solution, geometry, random);
  for (let round = 0; round < geometry.cells.length; round++) {
    const cages = groups
      .map((cells) => ({
        cells: cells.toSorted((a, b) => a - b),
        sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
      }))
      .sort((a, b) => a.cells[0] - b.cells[0]);
    // The cages are grown afresh round a cell that is alone, or else one that a second solution changes.
    const faulty = groups.filter((cells) => cells.length === 1).flat();
    const onSolution = (other: Uint8Array): unknown =>
      faulty.push(...geometry.cells.filter((cell) => other[cell] !== solution[cell]));
    if (faulty.length === 0) searchGeneral(geometryOf({ ...rules, cages }), [], { limit: 2, guesses, onSolution });
    if (faulty.length === 0) return cages;
    const cell = faulty[random(faulty.length)];
    const near = [cell, ...geometry.neighbours(cell)];
    const undone = groups.filter((cells) => near.some((other) => cells.includes(other)));
    groups = [...groups.filter((cells) => !undone.includes(cells)), ...grow(undone.flat(), solution, geometry, random)];
  }
  return undefined;
}
