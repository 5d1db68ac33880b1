// SadMan Sudoku's .sdk: the givens under [Puzzle], all digits under [State], and nine fields a row under [PencilMarks].
import { SudokuError } from "../model/errors.js";
import { cellName } from "../model/geometry.js";
import type { Grid } from "../model/grid.js";
import { characterCells, gridOfCells, wrongCellCount } from "./cells.js";

export const hasSections = (text: string): boolean => text.startsWith("[Puzzle]");

export function readSections(text: string): Grid {
  const sections = new Map<string, string[]>();
  let rows: string[] = [];
  for (const line of text
    .normalize("NFKC")
    .split("\n")
    .map((raw) => raw.trim())) {
    if (line.startsWith("[")) {
      rows = [];
      sections.set(line.toLowerCase(), rows);
    } else if (line !== "" && !line.startsWith("#")) {
      rows.push(line.replace(/\s/g, ""));
    }
  }
  const [puzzle, state = puzzle] = ["[puzzle]", "[state]"].map((name) => {
    const cells = sections.get(name)?.flatMap(characterCells);
    return cells && gridOfCells(cells);
  }) as [Grid, Grid?];
  const changed = puzzle.digits.findIndex((digit, cell) => digit && state.digits[cell] && state.digits[cell] !== digit);
  if (changed >= 0) {
    const message = `[State] changes the given at ${cellName(changed)}. Make it agree with [Puzzle].`;
    throw new SudokuError("bad-grid", message, [changed]);
  }
  const grid = { digits: puzzle.digits.map((digit, cell) => digit || state.digits[cell]), givens: puzzle.givens };
  const marks = sections.get("[pencilmarks]")?.flatMap((row) => row.split(","));
  if (!marks?.length) return grid;
  if (marks.length !== 81) throw wrongCellCount(marks.length, " under [PencilMarks]");
  return { ...grid, candidates: marks.map((field) => [...new Set(field.match(/[1-9]/g))].map(Number).sort()) };
}
