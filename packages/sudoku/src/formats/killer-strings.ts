// The two strings in which forums pass 9×9 killers round.
import { SudokuError } from "../model/errors.js";
import { cellName, classicGeometry } from "../model/geometry.js";
import { type Grid, puzzleOf } from "../model/grid.js";
import type { Cage, Rules } from "../model/rules.js";
import { geometryOf } from "../rules/compile.js";
import { groupsByLabel, joined, unsupported } from "./variants.js";

const LONG = /^(\d+x\d+):([a-z]*):k:([\d:]*)$/i;
const SHORT = /^[\da-jA-Z<>^v`',.]{81}$/;
const SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/** The rows down and columns to the right at which each sign points. */
const POINTERS: Record<string, [number, number]> = {
  "<": [0, -1],
  ">": [0, 1],
  "^": [-1, 0],
  v: [1, 0],
  "`": [-1, -1],
  "'": [-1, 1],
  ",": [1, -1],
  ".": [1, 1],
};

export const isKillerString = (text: string): boolean =>
  LONG.test(text) || (SHORT.test(text) && (text.match(/[<^`]/g)?.length ?? 0) > 8);

function killerOf(cages: Cage[], rules: Rules = {}): Grid {
  const grid = puzzleOf(new Array(81).fill(0), { ...rules, cages });
  geometryOf(grid.rules);
  return grid;
}

/** Each cell has its cage's sum in one character, or points to another cell of its cage. A sum of 0 is left open. */
function readShort(text: string): Grid {
  const links = [...text].flatMap((sign, cell) => {
    const target = POINTERS[sign] ? classicGeometry().shifted(cell, ...POINTERS[sign]) : cell;
    if (target !== undefined) return [[cell, target]];
    throw new SudokuError(
      "bad-grid",
      `In the killer string, ${cellName(cell)} points off the grid. Check its "${sign}".`,
      [cell],
    );
  });
  return killerOf(
    groupsByLabel(joined(81, links)).map((cells) => {
      const sum = Math.max(...cells.map((cell) => SUMS.indexOf(text[cell])));
      if (sum >= 0) return sum ? { cells, sum } : { cells };
      throw new SudokuError(
        "bad-grid",
        `In the killer string, the cage at ${cellName(cells[0])} has no sum. Give it one.`,
        cells,
      );
    }),
  );
}

/** After "3x3::k:", or "3x3:d:k:" with diagonals, each cell has 256 times its cage's sum, plus the cage's number. */
export function readKillerString(text: string): Grid {
  const [, shape, flags, cells] = LONG.exec(text) ?? [];
  if (!shape) return readShort(text);
  if (shape !== "3x3" || /[^d]/i.test(flags)) throw unsupported([`${shape}:${flags}:k`]);
  const numbers = cells.split(":").filter(Boolean).map(Number);
  if (numbers.length !== 81)
    throw new SudokuError("bad-grid", `The killer string has ${numbers.length} cells, not 81. Copy all of it.`);
  const cages = groupsByLabel(numbers).map((group) => ({ cells: group, sum: Math.floor(numbers[group[0]] / 256) }));
  return killerOf(
    cages.filter(({ sum }) => sum > 0),
    flags ? { diagonal: "both" } : {},
  );
}
