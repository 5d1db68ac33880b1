// Cells count by rows from 0 to 80. Houses 0-8 are the rows, 9-17 the columns and 18-26 the boxes.

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** The cell's name, from r1c1 to r9c9. */
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** The house's name in English, such as "column 4". */
export const houseName = (house: number): string =>
  `${["row", "column", "box"][Math.floor(house / 9)]} ${(house % 9) + 1}`;

/** Whether two different cells share a house. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

type Table = readonly (readonly number[])[];

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);

/** For each cell, its row, column and box as house numbers. */
export const HOUSES_OF: Table = CELLS.map((cell) => [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)]);

/** For each house, its nine cells in rising order. */
export const HOUSES: Table = Array.from({ length: 27 }, (_, house) =>
  CELLS.filter((cell) => HOUSES_OF[cell].includes(house)),
);

/** For each cell, the twenty cells that share a house with it. */
export const PEERS: Table = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));
