import type { Grid } from "@puzzlewerk/sudoku";

const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const all = Array.from({ length: 81 }, (_, cell) => cell);
const houses = Array.from({ length: 27 }, (_, h) =>
  all.filter((c) => [Math.floor(c / 9), 9 + (c % 9), 18 + boxOf(c)].includes(h)),
);
export const housesOf = (_: Grid): number[][] => houses;
export const peersOf = (_: Grid, cell: number): number[] =>
  all.filter((c) => c !== cell && houses.some((h) => h.includes(c) && h.includes(cell)));
