import type { Candidate } from "./candidate.js";
import { requireChoice } from "./errors.js";
import type { Geometry } from "./geometry.js";
import { digitsOf } from "./masks.js";
import type { Phrase } from "./phrase.js";

/** How explanations are written. */
export interface TextOptions {
  /** English or German. Default: "en". */
  language?: "en" | "de";
  /** How cells are named: "r1c5" by row and column, or "e1" with a letter for the column. Default: "r1c5". */
  notation?: "r1c5" | "e1";
}

export const columnLetter = (column: number): string => String.fromCharCode(97 + column);

/** A digit as its puzzle writes it. */
export const symbolOf = (digit: number, symbols?: string): string => symbols?.[digit - 1] ?? `${digit}`;

/** Names cells, houses and digits in one language and notation. */
export class Wording {
  private readonly language: keyof Phrase;
  private readonly lettered: boolean;

  constructor(
    { language = "en", notation = "r1c5" }: TextOptions,
    readonly geometry: Geometry,
    private readonly symbols?: string,
  ) {
    requireChoice("language", language, ["en", "de"]);
    requireChoice("notation", notation, ["r1c5", "e1"]);
    this.language = language;
    this.lettered = notation === "e1";
  }

  say(phrase: Phrase): string {
    return phrase[this.language];
  }

  /** "a, b and c". */
  all(items: readonly (string | number)[]): string {
    return joinList(items, this.say({ en: "and", de: "und" }));
  }

  /** "a, b or c". */
  any(items: readonly (string | number)[]): string {
    return joinList(items, this.say({ en: "or", de: "oder" }));
  }

  cell(cell: number): string {
    const { geometry } = this;
    return this.lettered
      ? `${columnLetter(geometry.columnOf(cell))}${geometry.rowOf(cell) + 1}`
      : geometry.cellName(cell);
  }

  cells(cells: readonly number[]): string {
    return this.all(cells.map((cell) => this.cell(cell)));
  }

  anyCell(cells: readonly number[]): string {
    return this.any(cells.toSorted((a, b) => a - b).map((cell) => this.cell(cell)));
  }

  house(house: number): string {
    const { size } = this.geometry;
    const name = this.say(this.geometry.houseName(house));
    return this.lettered && Math.floor(house / size) === 1 ? name.replace(/\d+/, columnLetter(house - size)) : name;
  }

  houses(houses: readonly number[]): string {
    return this.all(houses.map((house) => this.house(house)));
  }

  digit(digit: number): string {
    return symbolOf(digit, this.symbols);
  }

  eachDigit(mask: number): string[] {
    return digitsOf(mask).map((digit) => this.digit(digit));
  }

  digits(mask: number): string {
    return this.all(this.eachDigit(mask));
  }

  anyDigit(mask: number): string {
    return this.any(this.eachDigit(mask));
  }

  /** The last sentence of a step: what to write in, or what to strike out. */
  conclusion(place: readonly Candidate[], eliminate: readonly Candidate[]): string {
    if (place.length > 0) {
      const moves = place.map(({ cell, digit }) =>
        this.say({
          en: `${this.cell(cell)} is ${this.digit(digit)}`,
          de: `die ${this.digit(digit)} in ${this.cell(cell)}`,
        }),
      );
      return this.say({ en: `So ${this.all(moves)}.`, de: `Also gehört ${this.all(moves)}.` });
    }
    const masksByCells = new Map<string, number>();
    for (const digit of this.geometry.digits) {
      const cells = this.cells(eliminate.filter((move) => move.digit === digit).map((move) => move.cell));
      if (cells) masksByCells.set(cells, (masksByCells.get(cells) ?? 0) | (1 << (digit - 1)));
    }
    const from = this.say({ en: "from", de: "in" });
    const moves = [...masksByCells].map(([cells, mask]) => `${this.digits(mask)} ${from} ${cells}`).join("; ");
    return this.say({ en: `So remove ${moves}.`, de: `Streiche also ${moves}.` });
  }
}

function joinList(items: readonly (string | number)[], conjunction: string): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
