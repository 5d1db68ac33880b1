// Formats of several lines that show only at their end whether they are one. Until then the lines are held, and if
// they prove to be something else, they are handed back.
import { classify } from "./classify.js";
import { puzzlesInJson } from "./json.js";
import { hasLargeDigit, isColumnLabels, isSizedLine, SIZED_HEADING, sizedRow } from "./sizes.js";

export interface NumberedLine {
  line: number;
  text: string;
}

/** What the held lines came to: puzzles, and lines to read afresh. If there is no puzzle, the first is not this format's. */
export interface Outcome {
  puzzles: NumberedLine[];
  rest: NumberedLine[];
}

export interface Gatherer {
  /** Takes a line, and returns the outcome once that is known. */
  add(line: NumberedLine): Outcome | undefined;
  end(): Outcome;
}

/** Holds lines until the brackets close. */
export class JsonGatherer implements Gatherer {
  readonly #lines: NumberedLine[] = [];
  #depth = 0;

  static startsAt = (text: string): boolean => /^[\s\ufeff]*(\{\s*("|$)|\[\s*([[{"\d]|null|$))/.test(text);

  add(line: NumberedLine): Outcome | undefined {
    // A puzzle at the margin shows that the one before was cut off.
    if (this.#lines.length === 1 && /^\s*\{"/.test(this.#lines[0].text) && /^[{\d.]/.test(line.text)) {
      const { puzzles } = this.end();
      return { puzzles, rest: [...(puzzles.length > 0 ? [] : this.#lines), line] };
    }
    this.#lines.push(line);
    let inString = false;
    for (let at = 0; at < line.text.length; at++) {
      const character = line.text[at];
      if (character === '"') inString = !inString;
      else if (inString) at += character === "\\" ? 1 : 0;
      else if (character === "[" || character === "{") this.#depth++;
      else if (character === "]" || character === "}") this.#depth--;
    }
    return this.#depth > 0 ? undefined : this.end();
  }

  end(): Outcome {
    const [{ line }] = this.#lines;
    const texts = puzzlesInJson(
      this.#lines
        .map(({ text }) => text)
        .join("\n")
        .trim(),
    );
    return { puzzles: texts.map((text) => ({ line, text })), rest: texts.length > 0 ? [] : this.#lines };
  }
}

/** Holds the rows of a grid larger than 9×9, or of a 9×9 one in letters. */
export class SizedGatherer implements Gatherer {
  readonly #lines: NumberedLine[] = [];
  readonly #rows: (NumberedLine & { cells: string[] })[] = [];
  #size = 0;

  static startsAt = (text: string): boolean => (sizedRow(text)?.length ?? 0) >= 9 && classify(text).kind !== "ignored";

  add(line: NumberedLine): Outcome | undefined {
    const cells = sizedRow(line.text, this.#size || undefined);
    const { kind } = classify(line.text);
    this.#size ||= cells?.length ?? 0;
    const isSpoiltRow = !cells && this.#isLarge && line.text.replace(/[^\d.]/g, "").length >= this.#size / 2;
    const isRow = kind !== "ignored" && (cells || isSpoiltRow);
    if (!isRow && kind !== "ignored" && kind !== "gap") {
      const { puzzles, rest } = this.end();
      return { puzzles, rest: [...rest, line] };
    }
    this.#lines.push(line);
    if (isRow) this.#rows.push({ ...line, cells: cells ?? [] });
    const isComplete = this.#rows.length >= (this.#mayHaveHeading ? 2 : 1) * this.#size;
    return isComplete || (kind === "gap" && this.#rows.length >= this.#size) ? this.end() : undefined;
  }

  get #isLarge(): boolean {
    return this.#rows.length > 2 && hasLargeDigit(this.#rows.slice(1).map(({ cells }) => cells));
  }

  /** Column labels look like a first row in order, and a spreadsheet's spacing like rows without a given. */
  get #mayHaveHeading(): boolean {
    return this.#blankRows > 0 || isColumnLabels(this.#rows[0].cells);
  }

  get #blankRows(): number {
    return this.#rows.findIndex(({ cells }) => cells.some(Boolean));
  }

  end(): Outcome {
    const size = this.#size;
    const spare = this.#rows.length - size;
    const heading = this.#mayHaveHeading && spare > 0 && spare <= Math.max(1, this.#blankRows) ? spare : 0;
    const rows = this.#rows.slice(heading, heading + size);
    // Without a digit above 9, long rows may be whole 4×4 puzzles, or those of a 9×9 with labels or padding.
    const isPlainlyRows =
      rows.every(({ text }) => !isSizedLine(text.trim())) && size > 10 && rows.some(({ cells }) => cells.at(-1));
    const cells = rows.flatMap((row) => row.cells).join("");
    const isLettered = size === 9 && /[A-I]/i.test(cells) && !/[1-9]/.test(cells);
    if (!this.#isLarge && !(rows.length === size && (isLettered || isPlainlyRows)))
      return { puzzles: [], rest: this.#lines };
    const text = [SIZED_HEADING, ...rows.map((row) => row.text)].join("\n");
    const last = rows[rows.length - 1].line;
    return { puzzles: [{ line: rows[0].line, text }], rest: this.#lines.filter(({ line }) => line > last) };
  }
}
