import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parseGrid } from "../../src/index.js";

export const cellAt = (name) => 9 * (name[1] - 1) + (name[3] - 1);
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** "r1c5=9" for a placement, "r2c3-4" for an elimination. */
export const movesOf = ({ place, eliminate }) =>
  [
    ...place.map(({ cell, digit }) => `${nameOf(cell)}=${digit}`),
    ...eliminate.map(({ cell, digit }) => `${nameOf(cell)}-${digit}`),
  ].join(" ");

/**
 * An empty grid but for: `givens` such as "r1c1=9 r2c4=3"; `marks` such as "r1c1=49", the only candidates of a cell;
 * and `only` such as { 4: ["r2c1 r2c9"] }, the only places of a digit in the row or column that they share.
 */
export function position({ givens = "", marks = "", only = {} }) {
  const entries = (text) =>
    text
      .split(" ")
      .filter(Boolean)
      .map((entry) => [cellAt(entry), [...entry.slice(5)].map(Number)]);
  const digits = Array(81).fill(0);
  const candidates = digits.map(() => [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const [cell, [digit]] of entries(givens)) digits[cell] = digit;
  for (const [cell, own] of entries(marks)) candidates[cell] = own;
  for (const [digit, lines] of Object.entries(only)) {
    for (const line of lines) {
      const cells = line.split(" ").map(cellAt);
      const lineOf = cells[0] % 9 === cells[1] % 9 ? (cell) => cell % 9 : (cell) => Math.floor(cell / 9);
      for (let cell = 0; cell < 81; cell++) {
        if (lineOf(cell) !== lineOf(cells[0]) || cells.includes(cell)) continue;
        candidates[cell] = candidates[cell].filter((other) => other !== Number(digit));
      }
    }
  }
  return { digits, givens: digits.map(Boolean), candidates };
}

export const EXAMPLES = readFileSync(new URL("fixtures/examples.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => {
    const [label, moves, text] = line.split(" | ");
    const [technique, variant] = label.split("/");
    return { label, technique, variant, moves, grid: parseGrid(text) };
  });

export const exampleOf = (label) => EXAMPLES.find((example) => example.label.startsWith(label)).grid;

/** What is wrong with a step, held against the solution and the position that it was made in. */
export function faultsOf(step, grid, solution) {
  const isTrue = ({ cell, digit }) => solution[cell] === digit;
  const isOpen = ({ cell, digit }) => !grid.digits[cell] && (grid.candidates?.[cell].includes(digit) ?? true);
  const holds = ({ from, to, strong }) =>
    strong ? [...from, ...to].some(isTrue) : !from.some(isTrue) || !to.some(isTrue);
  return Object.entries({
    "makes no move": movesOf(step) === "",
    "places a wrong digit": !step.place.every(isTrue),
    "removes a true digit": step.eliminate.some(isTrue),
    "names a candidate that is not there": ![...step.place, ...step.eliminate, ...step.candidates].every(isOpen),
    "has a false link": !step.links.every(holds),
    "highlights nothing": step.cells.length === 0,
    "has a gap in its text": !step.name || /undefined|NaN|null| {2}| [.,;]|\(\)/.test(step.text),
  }).flatMap(([fault, found]) => (found ? `${step.technique} ${fault}: ${step.text}` : []));
}

export function expectSound(steps, grid, solution) {
  expect(steps.flatMap((step) => faultsOf(step, grid, solution))).toEqual([]);
}
