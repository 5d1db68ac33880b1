// Grids of 4, 6 and 8 rows. A title such as "2024" looks like one of their rows, so a whole block of lines is judged
// at once: cutting it after every fourth row would turn one slip into puzzles that nobody wrote.
import { classify } from "./classify.js";
import type { Gatherer, NumberedLine, Outcome } from "./gatherers.js";
import { isColumnLabels, roughRow, SIZED_HEADING, sizedRow, smallSizeOf } from "./sizes.js";

/** The size is judged by so many rows. */
const TELLING_ROWS = 5;
/** A block without a gap is cut after so many rows, which make whole grids of each size. */
const MOST_ROWS = 2400;

interface Row extends NumberedLine {
  /** Dashes are a border, unless the grid needs them as an empty row. */
  isDashes: boolean;
}

const isDashes = (text: string): boolean => /^[-_\s|]+$/.test(text) && (sizedRow(text)?.length ?? 9) < 9;
const solid = (rows: readonly Row[]): Row[] => rows.filter((row) => !row.isDashes);

/** Holds the rows of small grids, sound or spoilt, up to a line that is none. */
export class SmallGatherer implements Gatherer {
  readonly #lines: NumberedLine[] = [];
  /** The rows between empty lines. */
  readonly #paragraphs: Row[][] = [[]];
  #count = 0;
  #size: number | undefined;

  static startsAt(text: string): boolean {
    if ((roughRow(text)?.length ?? 9) >= 9) return false;
    const line = classify(text);
    if (line.kind === "ignored") return isDashes(text);
    // Spaces may be the empty cells of a 9×9.
    return line.kind !== "cells" || line.cells.length !== 9 || sizedRow(text) !== undefined;
  }

  add(line: NumberedLine): Outcome | undefined {
    const { kind } = classify(line.text);
    const dashes = kind === "ignored" && isDashes(line.text);
    const length = kind === "ignored" ? undefined : roughRow(line.text)?.length;
    const isRow = length !== undefined && (length < 9 || (this.#count > 1 && this.#judgeSize() === 8));
    if (!isRow && kind !== "ignored" && kind !== "gap") {
      const { puzzles, rest } = this.end();
      return { puzzles, rest: [...rest, line] };
    }
    this.#lines.push(line);
    const paragraph = this.#paragraphs[this.#paragraphs.length - 1];
    if (isRow || dashes) paragraph.push({ ...line, isDashes: dashes });
    if (isRow) this.#count++;
    if (this.#count >= TELLING_ROWS) this.#size ??= this.#judgeSize();
    const isGap = kind === "gap" && !isRow && paragraph.length > 0;
    if (isGap) this.#paragraphs.push([]);
    const isOver =
      (isGap && this.#isWhole()) ||
      (this.#count >= TELLING_ROWS && !this.#size) ||
      this.#count >= MOST_ROWS ||
      this.#lines.length >= (this.#size ? 3 * MOST_ROWS : 30);
    return isOver ? this.end() : undefined;
  }

  #judgeSize(): number | undefined {
    return this.#size ?? smallSizeOf(solid(this.#paragraphs.flat()).map(({ text }) => text));
  }

  #isWhole(): boolean {
    const size = this.#judgeSize();
    return size !== undefined && (this.#count >= size || gridsIn(this.#paragraphs.flat(), size) !== undefined);
  }

  end(): Outcome {
    const size = this.#judgeSize();
    const paragraphs = this.#paragraphs.filter((rows) => rows.length > 0);
    if (!size || paragraphs.flat().length < 3) return { puzzles: [], rest: this.#lines };
    const puzzles = gridsOfParagraphs(paragraphs, size).map((rows) => ({
      line: rows[0].line,
      text: [SIZED_HEADING, ...rows.map(({ text }) => text)].join("\n"),
    }));
    return { puzzles, rest: [] };
  }
}

/** Empty lines may part equal bands of one grid. Rows that make no whole grid are handed on too, for their error. */
function gridsOfParagraphs(paragraphs: readonly Row[][], size: number): Row[][] {
  for (const start of paragraphs.keys()) {
    const bands = paragraphs.slice(start);
    const areEqual = [solid, (rows: Row[]) => rows].some(
      (of) => new Set(bands.map((rows) => of(rows).length)).size < 2,
    );
    const grids = areEqual && gridsIn(bands.flat(), size);
    const before = solid(paragraphs.slice(0, start).flat());
    if (grids) return before.length > 1 ? [before, ...grids] : grids;
  }
  return [solid(paragraphs.flat())];
}

/** The first reading of some rows that makes whole grids of them. */
function gridsIn(all: readonly Row[], size: number): Row[][] | undefined {
  const rows = solid(all);
  const cells = rows.map(({ text }) => sizedRow(text, size));
  const isWhole = ({ length }: readonly Row[]): boolean => length % size === 0;

  // Titles and a spreadsheet's empty rows stand between whole grids.
  const runs: Row[][] = [[]];
  for (const [at, row] of rows.entries()) {
    if (cells[at]?.some(Boolean)) runs[runs.length - 1].push(row);
    else runs.push([]);
  }
  // Empty rows at one end are spacing, as far as they are spare.
  const isFilled = cells.map((own) => !own || own.some(Boolean));
  const [above, below] = [isFilled.indexOf(true), rows.length - 1 - isFilled.lastIndexOf(true)];
  const spare = rows.length % size;
  const hasLabels = spare === 1 && cells[0] !== undefined && isColumnLabels(cells[0]);
  const readings = [
    runs.every(isWhole) && runs.flat(),
    rows,
    (hasLabels || (below === 0 && above >= spare)) && rows.slice(spare),
    above === 0 && below >= spare && rows.slice(0, rows.length - spare),
    cells.some((own) => own?.some((cell) => /^[-_]$/.test(cell))) && all,
  ];
  const found = readings.find((reading) => reading && reading.length > 0 && isWhole(reading));
  return found
    ? Array.from({ length: found.length / size }, (_, grid) => found.slice(size * grid, size * (grid + 1)))
    : undefined;
}
