import { SudokuError } from "../model/errors.js";
import { cellName, range } from "../model/geometry.js";
import type { Grid } from "../model/grid.js";
import { characterCells, gridOfCells, wrongCellCount } from "./cells.js";
import { classify } from "./classify.js";
import { readerOf } from "./codes.js";
import { JsonGatherer } from "./gatherers.js";
import { isHodokuLine, readHodoku } from "./hodoku.js";
import { readJson } from "./json.js";
import { DAMAGED_GAME } from "./opensudoku.js";
import { isPlainLine, readPlainLine } from "./plain-line.js";
import { hasSections, readSections } from "./sadman.js";
import { isMove, withMoves } from "./simple-sudoku.js";
import { readSizedRows, SIZED_HEADING } from "./sizes.js";
import { GridSplitter, type GridText, MAX_LINE } from "./split.js";

/** Reads one grid from text, finding its format by content. Throws `bad-grid` unless there is exactly one. */
export function parseGrid(text: string): Grid {
  if (isPlainLine(text)) return readPlainLine(text);
  const found = split(text);
  if (found.length === 1) return readFound(found[0].text);
  // A malformed grid can fall into pieces, and its own error says more than their number.
  const { length } = readAll(found);
  throw new SudokuError("bad-grid", `The text holds ${length} grids, but one is needed. Read it with parseGrids.`);
}

/** Reads every grid of a text, and throws at the first malformed one. `GridSplitter` can carry on past it. */
export function parseGrids(text: string): Grid[] {
  return readAll(split(text));
}

function split(text: string): GridText[] {
  if (typeof text !== "string") throw new SudokuError("bad-grid", "Only a string can be read. Decode bytes first.");
  const splitter = new GridSplitter();
  const found = splitter.push(text).concat(splitter.end());
  if (found.length > 0) return found;
  if (text.trim() === "") throw new SudokuError("bad-grid", "The text is empty, but a grid has 81 cells.");
  const start = text.trim().split(/[\r\n]/, 1)[0];
  const shown = JSON.stringify(start.length > 30 ? `${start.slice(0, 30)}…` : start);
  throw wrongCellCount(/^[\d.]+$/.test(start) ? start.length : 0, ` in ${shown}`);
}

function readAll(found: readonly GridText[]): Grid[] {
  return found.map(({ line, text }) => {
    try {
      return readFound(text);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      throw new SudokuError(error.code, `Line ${line}: ${error.message}`, error.cells);
    }
  });
}

/** Reads one of the forms that the splitter hands on. */
function readFound(text: string): Grid {
  if (isPlainLine(text)) return readPlainLine(text);
  if (text.length > MAX_LINE) {
    throw new SudokuError("bad-grid", `The line has over ${MAX_LINE} characters. Put one puzzle on each line.`);
  }
  if (text === DAMAGED_GAME) {
    throw new SudokuError("bad-grid", "The OpenSudoku game's data does not make 81 cells. Export it again.");
  }
  if (JsonGatherer.startsAt(text)) return readJson(text);
  if (text.startsWith(SIZED_HEADING)) return readSizedRows(text);
  const reader = readerOf(text);
  if (reader) return reader(text);
  const lines = text.split("\n");
  if (isMove(lines[0]))
    throw new SudokuError("bad-grid", `The move ${lines[0].trim()} follows no Simple Sudoku grid. Remove its line.`);
  if (lines.some(isMove))
    return withMoves(readFound(lines.filter((line) => !isMove(line)).join("\n")), lines.filter(isMove));
  if (isHodokuLine(text)) return readHodoku(text);
  if (hasSections(text)) return readSections(text);
  if (!text.includes("\n") && classify(text).kind === "prose") return parseGrid(text);
  if (!/\s/.test(text)) return text.length === 729 ? readCandidateLine(text) : gridOfCells(characterCells(text));
  const rows = lines.map((row) => row.split(/[ \t]/));
  const odd = rows.length > 1 ? rows.findIndex((row) => row.length !== 9) : -1;
  if (odd >= 0) throw wrongCellCount(rows.flat().length, `, with ${rows[odd].length} in row ${odd + 1}`);
  return gridOfCells(rows.flat());
}

/** A Sukaku line gives each cell nine characters, one for each candidate. */
function readCandidateLine(text: string): Grid {
  return gridOfCells(
    range(81).map((cell) => {
      const marks = text.slice(9 * cell, 9 * cell + 9).replace(/[0.]/g, "");
      if (marks === "")
        throw new SudokuError("contradiction", `${cellName(cell)} has no candidate. Give it one.`, [cell]);
      return marks;
    }),
  );
}
