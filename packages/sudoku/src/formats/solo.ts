// The game IDs of Solo, from Simon Tatham's puzzle collection: "3x3x:givens", "9j:givens,regions", "3x3k:givens,cages,sums".
import { SudokuError } from "../model/errors.js";
import { regionsOfBox } from "../model/geometry.js";
import { type Grid, puzzleOf } from "../model/grid.js";
import { requireGrid } from "../model/grid-check.js";
import { geometryOf } from "../rules/compile.js";
import { groupsByLabel, joined, regionRules } from "./variants.js";

const GAME_ID = /(?:^|solo\.html#)(\d\d?(?:x\d\d?|(?=j)))([a-z]*\d?[a-z]*)(:|%3A|#|%23)((?:[a-z\d_,]|%2C)+)$/i;

export const isSoloId = (text: string): boolean => GAME_ID.test(text);

const damaged = (part: string): SudokuError =>
  new SudokuError("bad-grid", `The ${part} of the Solo game ID do not fit its size. Copy all of it.`);

/** A letter is a run of 1 to 26 empty cells, and "_" parts two numbers. */
function numbersOf(text: string, size: number, part: string): number[] {
  const numbers = (text.match(/\d+|[a-z]/g) ?? []).flatMap((token) =>
    token >= "a" ? new Array(token.charCodeAt(0) - 96).fill(0) : Number(token),
  );
  if (numbers.length !== size * size) throw damaged(part);
  return numbers;
}

/** The inner edges run along each row, then down each column. A letter is so many open ones and then a wall. */
function areasOf(text: string, size: number, part: string): number[] {
  const open = [...text].flatMap((letter) =>
    letter === "z"
      ? new Array(25).fill(true)
      : [...new Array(Math.max(0, letter.charCodeAt(0) - 96)).fill(true), false],
  );
  const across = size * (size - 1);
  if (open.length !== 2 * across + 1) throw damaged(part);
  const links = open.slice(0, -1).flatMap((isOpen, edge) => {
    const [line, at] = [Math.floor((edge % across) / (size - 1)), edge % (size - 1)];
    const [cell, step] = edge < across ? [size * line + at, 1] : [size * at + line, size];
    return isOpen ? [[cell, cell + step]] : [];
  });
  return joined(size * size, links);
}

export function readSoloId(text: string): Grid {
  const [, shape, flags, mark, description] = GAME_ID.exec(text) as RegExpExecArray;
  if (/#|%23/.test(mark))
    throw new SudokuError("bad-grid", 'This is a Solo random seed, which only Solo can expand. Give its "game ID".');
  const [rows, columns = 1] = shape.toLowerCase().split("x").map(Number);
  const size = rows * columns;
  if (size < 4 || size > 25)
    throw new SudokuError("bad-grid", `The grid is ${size}x${size}; sizes run from 4x4 to 25x25.`);
  // Other letters only steer Solo's generator: symmetry, and "d" with a difficulty.
  const kinds = flags.replace(/d[tbiaeu]/, "");
  const parts = description.split(/,|%2C/i);
  const next = (): string => parts.shift() ?? "";
  const digits = numbersOf(next(), size, "givens");
  const regions = kinds.includes("j") ? areasOf(next(), size, "regions") : regionsOfBox({ rows, columns });
  const areas = kinds.includes("k") ? groupsByLabel(areasOf(next(), size, "cages")) : undefined;
  const sums = areas ? numbersOf(next(), size, "sums") : [];
  const cages = areas?.map((cells) => ({ cells, sum: Math.max(...cells.map((cell) => sums[cell])) }));
  if (parts.length > 0) throw damaged("parts");
  const grid = puzzleOf(digits, {
    ...regionRules(size, regions),
    ...(kinds.includes("x") && { diagonal: "both" }),
    ...(cages && { cages }),
  });
  requireGrid(grid, geometryOf(grid.rules).size);
  return grid;
}
