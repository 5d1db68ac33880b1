import { bitOf, countBits, digitsOf, maskOf } from "../../model/masks.js";
import type { Phrase } from "../../model/phrase.js";
import type { Board } from "../board.js";
import type { Strategy } from "../strategy.js";
import { commonEscapes, type DeadlyPattern, deductionOf, type Escape } from "./deadly-pattern.js";

const TITLE: Phrase = { en: "Bivalue universal grave", de: "Bivalue Universal Grave" };

/** The position as a grave, with two candidates a cell and two places a digit, plus extras; if it is one. */
function graveOf(board: Board): DeadlyPattern | undefined {
  const roofs = board.geometry.cells.filter((cell) => countBits(board.masks[cell]) > 2);
  const extras = roofs.map((cell) =>
    maskOf(
      digitsOf(board.masks[cell]).filter((digit) =>
        board.geometry.housesOf[cell].every((house) => countBits(board.placesOf(house, digit)) > 2),
      ),
    ),
  );
  const rest = board.masks.map((mask, cell) => mask & ~(extras[roofs.indexOf(cell)] ?? 0));
  const isGrave =
    board.geometry.cells.every((cell) => board.digits[cell] || countBits(rest[cell]) === 2) &&
    board.geometry.houses.every((house) =>
      board.geometry.digits.every((digit) => [0, 2].includes(house.filter((cell) => rest[cell] & bitOf(digit)).length)),
    );
  if (!isGrave) return undefined;
  return {
    roofs,
    extras,
    cells: roofs,
    title: TITLE,
    threat(w) {
      const spare = w.all(roofs.map((cell, index) => `${w.eachDigit(extras[index]).join("/")} in ${w.cell(cell)}`));
      return {
        en: `Without ${spare}, every empty cell would have two candidates and every digit two places in each house. Such a grid never has exactly one solution.`,
        de: `Ohne ${spare} hätte jedes freie Feld zwei Kandidaten und jede Zahl zwei Plätze je Zeile, Spalte und Box. Ein solches Gitter hat nie genau eine Lösung.`,
      };
    },
  };
}

const ratingOf = ({ type, size = 1 }: Escape): number => (type === 1 ? 5.6 : (56 + size) / 10);

export const bug: Strategy = {
  title: TITLE,
  idea: {
    en: "Nearly every empty cell has two candidates. If all had, the puzzle would not have exactly one solution.",
    de: "Fast jedes freie Feld hat zwei Kandidaten. Gälte das für alle, hätte das Rätsel nicht genau eine Lösung.",
  },
  assumesUnique: true,
  find(board) {
    // The other candidate of every cell makes a second solution only if houses are all the rules.
    const grave = board.geometry.hasOnlyHouses && graveOf(board);
    if (!grave) return [];
    return [...commonEscapes(board, grave)]
      .sort((a, b) => ratingOf(a) - ratingOf(b))
      .map((way) => deductionOf(board, grave, way, ratingOf(way)));
  },
};
