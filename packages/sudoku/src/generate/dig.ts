import { classicGeometry } from "../model/geometry.js";

import { type Random, shuffled } from "./random.js";

/** A random full grid. It is made without the search kernel, so that tuning the kernel changes no seed's puzzle. */
export function randomSolution(random: Random): Uint8Array {
  const { housesOf } = classicGeometry();
  const digits = new Uint8Array(81);
  const used = new Uint16Array(27);
  function fill(cell: number): boolean {
    if (cell === 81) return true;
    const [row, column, box] = housesOf[cell];
    const free: number[] = [];
    for (let digit = 1; digit <= 9; digit++)
      if (!((used[row] | used[column] | used[box]) & (1 << digit))) free.push(digit);
    for (const digit of shuffled(free, random)) {
      digits[cell] = digit;
      for (const house of housesOf[cell]) used[house] ^= 1 << digit;
      if (fill(cell + 1)) return true;
      for (const house of housesOf[cell]) used[house] ^= 1 << digit;
    }
    return false;
  }
  fill(0);
  return digits;
}

/** Empties each orbit in turn, unless that would allow a second solution or leave too few givens. */
export function dig(
  solution: Uint8Array,
  orbits: readonly number[][],
  minGivens: number,
  isUnique: (digits: Uint8Array) => boolean,
): Uint8Array {
  const digits = solution.slice();
  let givens = digits.length;
  for (const orbit of orbits) {
    if (givens - orbit.length < minGivens) continue;
    for (const cell of orbit) digits[cell] = 0;
    if (isUnique(digits)) givens -= orbit.length;
    else for (const cell of orbit) digits[cell] = solution[cell];
  }
  return digits;
}
