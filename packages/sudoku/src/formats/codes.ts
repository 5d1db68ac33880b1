// The formats that pack a puzzle into one word or link.
import { SudokuError } from "../model/errors.js";
import type { Grid } from "../model/grid.js";
import { isFPuzzlesLink, readFPuzzlesLink } from "./f-puzzles.js";
import { isKillerString, readKillerString } from "./killer-strings.js";
import { isSizedLine, readSizedLine } from "./sizes.js";
import { isSoloId, readSoloId } from "./solo.js";
import { isSudokuWiki, readSudokuWiki } from "./sudokuwiki.js";

/** Short links, and SudokuPad's own format, which describes a drawing and not the rules. */
const isOpaqueLink = (text: string): boolean =>
  /^(https?:\/\/)?(www\.|app\.)?(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)\//.test(text);

function refuseLink(): never {
  throw new SudokuError(
    "bad-grid",
    "This link does not hold the puzzle's rules. Open it, and export a full f-puzzles link (with ?load=).",
  );
}

const CODES: readonly { is(text: string): boolean; read(text: string): Grid }[] = [
  { is: isFPuzzlesLink, read: readFPuzzlesLink },
  { is: isSudokuWiki, read: readSudokuWiki },
  { is: isKillerString, read: readKillerString },
  { is: isSoloId, read: readSoloId },
  { is: isSizedLine, read: readSizedLine },
  { is: isOpaqueLink, read: refuseLink },
];

export const readerOf = (word: string): ((word: string) => Grid) | undefined => CODES.find(({ is }) => is(word))?.read;

/** The code on a line, without the quotes, names, comments and further columns around it. */
export function codeIn(line: string): string | undefined {
  const text = line.trim();
  if (text.length < 8 || /^(#|\/\/|%)/.test(text) || /^:\d{4}/.test(text)) return undefined;
  const words = text.split(/[\s";]+/);
  if (isFPuzzlesLink(words[0]) && /^[\w+/=% ]*$/.test(text.slice(words[0].length))) return text;
  // A short line of digits in the midst of others is more likely a date or an ID.
  const hasPuzzle = /(^|[^\w.])[\d.]{81}($|[^\w.])/.test(text);
  return [...words, ...text.split(/[\s";,]+/)].find(
    (word) => word.length >= 8 && readerOf(word) && !(hasPuzzle && isSizedLine(word)),
  );
}
