// "Solve the rest": the largest puzzle's tiles and the loose ones are solved again, around the locked tiles.
import { type Cell, type Layout, type Lock, type Picture, render, type SolveOptions } from "@puzzlewerk/jigsaw";
import { turnedCell } from "../stage/turning.js";

export interface Rest {
  /** As they lie now, so that the solver need not read the input again, nor see the other puzzles. */
  tiles: Picture[];
  options: SolveOptions;
  /** The input's piece for each of `tiles`. */
  pieces: number[];
  /** Takes a layout of `tiles` to one of the whole input. */
  merge(solved: Layout): Layout;
}

export function restOf(input: Picture | Picture[], layout: Layout, locked: ReadonlySet<number>): Rest {
  const [{ cols, rows, cells }, ...others] = layout.puzzles;
  const placed = cells.filter((cell) => cell !== null);
  // Loose tiles can only fill holes.
  const loose = layout.unplaced.slice(0, cells.length - placed.length);
  const spare = layout.unplaced.slice(loose.length);
  const lying = [...placed, ...loose.map((piece): Cell => ({ piece, turns: 0, confidence: 0 }))];
  const column = { cols: 1, rows: lying.length, cells: lying };
  const { data } = render(input, { ...layout, puzzles: [column, ...others], unplaced: spare }, { puzzle: 0 });
  const length = data.length / lying.length;
  const indexOf = new Map(lying.map(({ piece }, index) => [piece, index]));
  const locks = cells.flatMap((cell, at): Lock[] =>
    cell && locked.has(cell.piece)
      ? [{ piece: indexOf.get(cell.piece) ?? 0, turns: 0, col: at % cols, row: Math.floor(at / cols) }]
      : [],
  );
  const original = (cell: Cell | null): Cell | null =>
    cell && { ...turnedCell(lying[cell.piece], cell.turns), confidence: cell.confidence };
  return {
    tiles: lying.map((_, index) => ({ ...layout.tile, data: data.subarray(index * length, (index + 1) * length) })),
    options: { grid: { cols, rows }, locks, mirror: false, rotate: lying.some(({ turns }) => turns !== 0) },
    pieces: lying.map(({ piece }) => piece),
    merge({ puzzles, unplaced, notes, verdict }) {
      const found = puzzles.map((puzzle) => ({ ...puzzle, cells: puzzle.cells.map(original) }));
      // The first verdict also knew how the input was cut, and what that did to the tiles' edges.
      if (layout.verdict && found[0]?.cells.every((cell, at) => isSame(cell, cells[at]))) return layout;
      return {
        ...layout,
        puzzles: [...found, ...others],
        unplaced: [...unplaced.map((index) => lying[index].piece), ...spare],
        verdict,
        notes: notes?.filter(({ level }) => level === "warning"),
      };
    },
  };
}

const isSame = (a: Cell | null, b: Cell | null): boolean => a?.piece === b?.piece && a?.turns === b?.turns;
