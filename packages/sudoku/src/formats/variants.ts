// What the readers of puzzles with rules share.
import { SudokuError } from "../model/errors.js";
import { range, regionsOfBox, usualBox } from "../model/geometry.js";
import type { Rules } from "../model/rules.js";

export function unsupported(names: readonly string[]): SudokuError {
  const listed = names
    .slice(0, 10)
    .map((name) => JSON.stringify(name.slice(0, 40)))
    .join(", ");
  return new SudokuError(
    "bad-grid",
    `The puzzle has a rule that is not supported: ${listed}. Without it, any answer would be to another puzzle.`,
  );
}

/** The shortest rules that give these regions, which may have any labels. */
export function regionRules(size: number, labels: readonly number[]): Rules {
  const order = [...new Set(labels)];
  const regions = labels.map((label) => order.indexOf(label));
  const shapes = range(size).flatMap((rows) => (rows > 1 && size % rows === 0 ? { rows, columns: size / rows } : []));
  const box = shapes.find((shape) => regionsOfBox(shape).every((region, cell) => region === regions[cell]));
  return { ...(size !== 9 && { size }), ...(box ? box.rows !== usualBox(size)?.rows && { box } : { regions }) };
}

/** The cells of each label, in the order of their first cells. */
export function groupsByLabel(labels: readonly number[]): number[][] {
  return [...new Set(labels)].map((label) => range(labels.length).filter((cell) => labels[cell] === label));
}

/** For each of some cells, the lowest one that the links join it to. */
export function joined(count: number, links: readonly (readonly number[])[]): number[] {
  let labels = range(count);
  for (const [a, b] of links) {
    const [low, high] = [Math.min(labels[a], labels[b]), Math.max(labels[a], labels[b])];
    labels = labels.map((label) => (label === high ? low : label));
  }
  return labels;
}
