// OpenSudoku's XML: each <game> has its 81 digits in a "data" attribute.
import { CELLS } from "../model/geometry.js";
import type { GridText } from "./split.js";

const COMMENT_OR_GAME = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(?:\w+:)?game\s[^<>]*/gis;
const DATA = /\s(?:cell_)?data\s*=\s*(?:"([^"]*)"|'([^']*)')/i;

/** Finds the games of a document that starts on line `firstLine`. */
export function openSudokuGames(xml: string, firstLine: number): GridText[] {
  const games: GridText[] = [];
  let line = firstLine;
  let counted = 0;
  for (const { 0: tag, index } of xml.matchAll(COMMENT_OR_GAME)) {
    if (tag.startsWith("<!")) continue;
    for (; counted < index; counted++) if (xml[counted] === "\n") line++;
    const data = DATA.exec(tag);
    games.push({ line, text: digitsOfData(data?.[1] ?? data?.[2] ?? "") });
  }
  return games;
}

/** The app's own exports hold a version, then `digit|notes|editable|` for each cell. Notes are left out. */
function digitsOfData(data: string): string {
  const fields = /^version: [1-4](?:\s|&#\w+;)+(.*)/s.exec(data)?.[1].split("|");
  if (!fields) return data.replace(/\s/g, "");
  const size = Math.floor(fields.length / 81);
  if (size < 3) return data;
  return CELLS.map((cell) => {
    const digit = fields[size * cell];
    return digit !== "0" && fields[size * cell + size - 1] === "1" ? `+${digit}` : digit;
  }).join("");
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
