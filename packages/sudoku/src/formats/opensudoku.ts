// OpenSudoku's XML: each <game> has its 81 digits in a "data" attribute.
import { range } from "../model/geometry.js";
import { digitsOf, maskOf } from "../model/masks.js";
import type { NumberedLine } from "./gatherers.js";

const COMMENT_OR_GAME = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(?:\w+:)?game\s[^<>]*/gis;
const DATA = /\s(?:cell_)?data\s*=\s*(?:"([^"]*)"|'([^']*)')/i;

/** Stands for a game whose fields do not make 81 cells, and is found again as itself. */
export const DAMAGED_GAME = '<game data="version: 1 damaged"/>';

/** Finds the games of a document that starts on line `firstLine`. */
export function openSudokuGames(xml: string, firstLine: number): NumberedLine[] {
  const games: NumberedLine[] = [];
  let line = firstLine;
  let counted = 0;
  for (const { 0: tag, index } of xml.matchAll(COMMENT_OR_GAME)) {
    if (tag.startsWith("<!")) continue;
    for (; counted < index; counted++) if (xml[counted] === "\n") line++;
    const data = DATA.exec(tag);
    games.push({ line, text: textOfData(data?.[1] ?? data?.[2] ?? "") });
  }
  return games;
}

/** Version 1 lists a cell's notes with commas; later ones give their mask. */
const maskOfNotes = (field: string): number =>
  field.includes(",") ? maskOf(field.split(",").filter(Boolean).map(Number)) : Number(field) || 0;

/** The app's own exports hold a version, then `digit|notes|editable|` for each cell, from version 4 with two kinds of notes. */
function textOfData(data: string): string {
  // Version 2 writes a second bar after notes.
  const fields = /^version: [1-4](?:\s|&#\w+;)+(.*)/s
    .exec(data)?.[1]
    .split("|")
    .filter((field) => field.trim());
  if (!fields) return data.replace(/\s/g, "");
  const size = fields.length / 81;
  if (size !== 3 && size !== 4) return DAMAGED_GAME;
  const cells = range(81).map((cell) => fields.slice(size * cell, size * (cell + 1)));
  const digits = cells.map(([digit]) => Number(digit));
  const givens = cells.map((own, cell) => digits[cell] !== 0 && own.at(-1) !== "1");
  const notes = cells.map((own) => own.slice(1, -1).reduce((mask, field) => mask | maskOfNotes(field), 0));
  return JSON.stringify({ digits, givens, candidates: notes.some(Boolean) ? notes.map(digitsOf) : undefined });
}

export function writeOpenSudoku(puzzles: readonly string[]): string {
  const games = puzzles.map((digits) => `  <game data="${digits}"/>`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<opensudoku>",
    "  <name>Sudoku</name>",
    ...games,
    "</opensudoku>",
  ].join("\n");
}
