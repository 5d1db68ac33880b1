import { SudokuError } from "../model/errors.js";
import { classify, type Line } from "./classify.js";
import { codeIn } from "./codes.js";
import { type Gatherer, JsonGatherer, type Outcome, SizedGatherer } from "./gatherers.js";
import { openSudokuGames } from "./opensudoku.js";
import { isPlainLine } from "./plain-line.js";
import { RowGatherer } from "./rows.js";
import { isMove, isSimpleSudokuRow } from "./simple-sudoku.js";
import { SIZED_HEADING } from "./sizes.js";
import { SmallGatherer } from "./small-grids.js";

/** One puzzle of a larger text, found but not yet read. */
export interface GridText {
  /** The line on which it starts, from 1. */
  line: number;
  /** Text that any function takes as a grid. If the puzzle is malformed, that function throws and says why. */
  text: string;
}

/** The most characters that are held at once: one line, one .sdk puzzle or one XML document. */
const MAX_HELD = 2 ** 25;
export const MAX_LINE = 2 ** 20;
/** A text that runs on for so long without a puzzle is something else. Empty lines and `#` comments do not count. */
const MAX_IDLE = { lines: 20_000, characters: 2 * MAX_LINE };

/** The commonest form of large files needs no closer look. */
const PUZZLE_THEN_COLUMNS = /^(?=[1-9]{0,80}[0.])[0-9.]{81}[\s,;:]/;

/** Solvers print such lines beside their puzzles: "Difficulty: Easy", "The solution to the puzzle is unique." */
const REPORT = /^(\d+\. )?\p{L}[^:]{0,60}:(\s|$)|^(\S+ ){3,}\S*\p{L}\.$/u;

/** Cuts a text of any length, given in chunks, into its puzzles. A malformed puzzle costs no other. */
export class GridSplitter {
  #found: GridText[] = [];
  #lineCount = 0;
  /** The line being read, which lags behind the count while held lines are read afresh. */
  #lineNumber = 0;
  /** The start of a line whose end has not come yet. */
  #rest = "";
  #afterReturn = false;
  /** A format that is only read once all of it is there. */
  #held: (GridText & { kind: "xml" | "sections" }) | undefined;
  #hasContent = false;
  #lastOneLiner = -1;
  #firstTitle: string | undefined;
  #gatherer: Gatherer | undefined;
  #gathered = 0;
  /** What has been read since the last puzzle. */
  #idle = { lines: 0, characters: 0 };
  /** Whether the last row was as Simple Sudoku writes them, and such a grid, which waits for its moves. */
  #expectsMoves = false;
  #awaitingMoves: GridText | undefined;
  readonly #rows = new RowGatherer((line, text) => {
    this.#release();
    if (this.#expectsMoves) this.#awaitingMoves = { line, text };
    else this.#found.push({ line, text });
  });

  /** Takes the next chunk, which may end anywhere, and returns the puzzles that it completes. */
  push(chunk: string): GridText[] {
    if (chunk === "") return [];
    const text = this.#afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
    this.#afterReturn = chunk.endsWith("\r");
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = this.#rest + lines[0];
    this.#rest = lines.pop() as string;
    for (const line of lines) {
      const before = this.#found.length;
      this.#addLine(line, ++this.#lineCount);
      if (this.#found.length > before) this.#idle.lines = this.#idle.characters = 0;
      else this.#countIdle(line);
    }
    if (this.#rest.length + (this.#held?.text.length ?? this.#gathered) > MAX_HELD) {
      const line = this.#held?.line ?? this.#lineCount + 1;
      const message = `The text from line ${line} runs on for over ${MAX_HELD} characters. Put one puzzle on each line.`;
      throw new SudokuError("bad-grid", message);
    }
    return this.#found.splice(0);
  }

  /** Ends the text, and returns its last puzzles. */
  end(): GridText[] {
    this.#addLine(this.#rest, ++this.#lineCount);
    while (this.#gatherer) this.#settle(this.#gatherer.end());
    this.#rest = "";
    this.#flush();
    return this.#found.splice(0);
  }

  #countIdle(text: string): void {
    if (this.#held || this.#gatherer instanceof JsonGatherer || text === "" || text[0] === "#") return;
    const idle = this.#idle;
    idle.characters += text.length;
    if (++idle.lines <= MAX_IDLE.lines && idle.characters <= MAX_IDLE.characters) return;
    const message = `Found no puzzle in the ${idle.lines} lines of text up to line ${this.#lineCount}. Check that this is the right file, or start such lines with #.`;
    throw new SudokuError("bad-grid", message);
  }

  #addLine(text: string, line: number, mayGather = true): void {
    this.#lineNumber = line;
    if (this.#gatherer) {
      this.#gather(text, line);
    } else if (!this.#held && isPlainLine(text)) {
      this.#addOneLiner(text);
    } else if (!this.#hasContent && /^\s*<[?!a-z]/i.test(text)) {
      this.#held = { kind: "xml", line, text };
    } else if (this.#held?.kind !== "xml" && /^\s*\[(Puzzle|Grid)\]/i.test(text)) {
      this.#flush();
      this.#held = { kind: "sections", line, text: text.includes(SIZED_HEADING) ? SIZED_HEADING : "[Puzzle]" };
    } else if (this.#held) {
      this.#held.text += `\n${text}`;
    } else if (text === "" || (text[0] === "#" && text.length <= MAX_LINE)) {
      if (text === "") this.#rows.gap();
    } else if (mayGather && !this.#rows.isOpen && JsonGatherer.startsAt(text)) {
      this.#gatherer = new JsonGatherer();
      this.#gather(text, line);
    } else if (text.length > MAX_LINE) {
      this.#addOneLiner(text.slice(0, MAX_LINE + 1));
    } else if (PUZZLE_THEN_COLUMNS.test(text)) {
      this.#addOneLiner(text.slice(0, 81));
    } else if (isMove(text)) {
      this.#addMove(text);
    } else if (mayGather && !this.#rows.isOpen && SizedGatherer.startsAt(text)) {
      this.#gatherer = new SizedGatherer();
      this.#gather(text, line);
    } else if (mayGather && !this.#rows.isOpen && SmallGatherer.startsAt(text)) {
      this.#gatherer = new SmallGatherer();
      this.#gather(text, line);
    } else {
      this.#addFreeText(text);
    }
    this.#hasContent ||= text.trim() !== "";
  }

  #gather(text: string, line: number): void {
    this.#gathered += text.length + 1;
    const outcome = this.#gatherer?.add({ line, text });
    if (outcome) this.#settle(outcome);
  }

  #settle({ puzzles, rest }: Outcome): void {
    this.#gatherer = undefined;
    this.#gathered = 0;
    if (puzzles.length > 0) this.#release();
    for (const { line, text } of puzzles) {
      // A string in JSON can be in any format.
      const inner = /^[[{]/.test(text) ? undefined : new GridSplitter();
      const [found] = inner ? [...inner.push(text), ...inner.end()] : [];
      this.#found.push({ line, text: found?.text ?? text });
    }
    for (const [at, { line, text }] of rest.entries()) this.#addLine(text, line, at > 0 || puzzles.length > 0);
  }

  #addMove(text: string): void {
    this.#rows.flush();
    // Text that was handed on has its rows in another form, and comes back in one piece.
    const last = this.#found.at(-1);
    if (!this.#awaitingMoves && last?.text.includes("\n")) this.#awaitingMoves = this.#found.pop();
    if (this.#awaitingMoves) this.#awaitingMoves.text += `\n${text}`;
    else this.#addOneLiner(text);
  }

  #release(): void {
    if (this.#awaitingMoves) this.#found.push(this.#awaitingMoves);
    this.#awaitingMoves = undefined;
  }

  #addFreeText(text: string): void {
    const code = codeIn(text);
    const line: Line = code ? { kind: "puzzles", texts: [code] } : classify(text);
    if (line.kind === "cells") this.#expectsMoves = isSimpleSudokuRow(text);
    if (line.kind === "gap") this.#rows.gap();
    else if (line.kind === "prose") this.#addProse(line.text);
    else if (line.kind === "puzzles") for (const puzzle of line.texts) this.#addOneLiner(puzzle);
    else if (line.kind === "cells") this.#addCells(line.cells);
  }

  #addCells(cells: string[]): void {
    const isRows = cells.length < 18 || (cells.length < 81 && cells.length % 9 === 0);
    if (isRows) this.#rows.add(this.#lineNumber, cells);
    else this.#addOneLiner(cells.join(" "));
  }

  #addOneLiner(text: string): void {
    if (this.#rows.isOpen) this.#rows.flush();
    this.#release();
    this.#found.push({ line: this.#lineNumber, text });
    this.#lastOneLiner = this.#lineNumber;
  }

  /** Words are a title, except in the midst of a list of one-line puzzles, where they are a bad line. */
  #addProse(text: string): void {
    const firstWord = text.split(/[\s\d]/, 1)[0];
    if (this.#lastOneLiner < 0) this.#firstTitle = firstWord;
    const isTitle = firstWord === this.#firstTitle || text.endsWith(":") || REPORT.test(text);
    if (this.#lastOneLiner === this.#lineNumber - 1 && !isTitle) this.#addOneLiner(text);
    else this.#rows.flush();
  }

  #flush(): void {
    this.#rows.flush();
    this.#release();
    if (!this.#held) return;
    const { kind, line, text } = this.#held;
    if (kind === "sections") this.#found.push({ line, text });
    else for (const game of openSudokuGames(text, line)) this.#found.push(game);
    this.#held = undefined;
  }
}
