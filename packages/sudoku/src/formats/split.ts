import { SudokuError } from "../model/errors.js";
import { classify } from "./classify.js";
import { openSudokuGames } from "./opensudoku.js";
import { RowGatherer } from "./rows.js";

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
const PLAIN_LINE = /^[0-9.]+$/;
/** The commonest form of large files needs no closer look. */
const PUZZLE_THEN_COLUMNS = /^(?=[1-9]{0,80}[0.])[0-9.]{81}[\s,;:]/;

/** Whether a text is exactly 81 digits and dots, the form that needs no parsing. */
export const isPlainLine = (text: string): boolean => text.length === 81 && PLAIN_LINE.test(text);

/** Cuts a text of any length, given in chunks, into its puzzles. A malformed puzzle costs no other. */
export class GridSplitter {
  #found: GridText[] = [];
  #lineNumber = 0;
  /** The start of a line whose end has not come yet. */
  #rest = "";
  #afterReturn = false;
  /** A format that is only read once all of it is there. */
  #held: (GridText & { kind: "xml" | "sections" }) | undefined;
  #hasContent = false;
  #lastOneLiner = -1;
  #firstTitle: string | undefined;
  readonly #rows = new RowGatherer((line, text) => this.#found.push({ line, text }));

  /** Takes the next chunk, which may end anywhere, and returns the puzzles that it completes. */
  push(chunk: string): GridText[] {
    if (chunk === "") return [];
    const text = this.#afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
    this.#afterReturn = chunk.endsWith("\r");
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = this.#rest + lines[0];
    this.#rest = lines.pop() as string;
    for (const line of lines) this.#addLine(line);
    if (this.#rest.length + (this.#held?.text.length ?? 0) > MAX_HELD) {
      const line = this.#held?.line ?? this.#lineNumber + 1;
      const message = `The text from line ${line} runs on for over ${MAX_HELD} characters. Put one puzzle on each line.`;
      throw new SudokuError("bad-grid", message);
    }
    return this.#found.splice(0);
  }

  /** Ends the text, and returns its last puzzles. */
  end(): GridText[] {
    this.#addLine(this.#rest);
    this.#rest = "";
    this.#flush();
    return this.#found.splice(0);
  }

  #addLine(text: string): void {
    const line = ++this.#lineNumber;
    if (!this.#held && isPlainLine(text)) {
      this.#addOneLiner(text);
    } else if (!this.#hasContent && /^\s*<[?!a-z]/i.test(text)) {
      this.#held = { kind: "xml", line, text };
    } else if (this.#held?.kind !== "xml" && /^\s*\[Puzzle\]/i.test(text)) {
      this.#flush();
      this.#held = { kind: "sections", line, text: "[Puzzle]" };
    } else if (this.#held) {
      this.#held.text += `\n${text}`;
    } else if (text.length > MAX_LINE) {
      this.#addOneLiner(text.slice(0, MAX_LINE + 1));
    } else if (PUZZLE_THEN_COLUMNS.test(text)) {
      this.#addOneLiner(text.slice(0, 81));
    } else {
      this.#addFreeText(text);
    }
    this.#hasContent ||= text.trim() !== "";
  }

  #addFreeText(text: string): void {
    const line = classify(text);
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
    this.#found.push({ line: this.#lineNumber, text });
    this.#lastOneLiner = this.#lineNumber;
  }

  /** Words are a title, except in the midst of a list of one-line puzzles, where they are a bad line. */
  #addProse(text: string): void {
    const firstWord = text.split(/[\s\d]/, 1)[0];
    if (this.#lastOneLiner < 0) this.#firstTitle = firstWord;
    const isTitle = firstWord === this.#firstTitle || text.endsWith(":");
    if (this.#lastOneLiner === this.#lineNumber - 1 && !isTitle) this.#addOneLiner(text);
    else this.#rows.flush();
  }

  #flush(): void {
    this.#rows.flush();
    if (!this.#held) return;
    const { kind, line, text } = this.#held;
    if (kind === "sections") this.#found.push({ line, text });
    else for (const game of openSudokuGames(text, line)) this.#found.push(game);
    this.#held = undefined;
  }
}
