import { CellSet } from "../model/cell-set.js";
import type { Board } from "./board.js";
import { argueFish, FISH_NAMES, type Fish } from "./fish.js";
import { type Argument, candidatesFor, type Strategy, without } from "./strategy.js";
import { cellsInNoTemplate } from "./templates.js";

/** The search grows with the number of houses to this power. */
const largestFish = ({ geometry }: Board): number => (geometry.houses.length > 29 ? 3 : 6);

/** Houses, `count` at most and none of the `barred`, that hold all the cells. */
function cover(
  board: Board,
  houses: readonly CellSet[],
  cells: CellSet,
  count: number,
  barred: readonly number[],
): number[] | undefined {
  if (cells.empty) return [];
  if (count === 0) return undefined;
  for (const house of board.geometry.housesOf[cells.first]) {
    const rest = barred.includes(house)
      ? undefined
      : cover(board, houses, cells.minus(houses[house]), count - 1, barred);
    if (rest) return [house, ...rest];
  }
  return undefined;
}

/**
 * A fish that removes the target. With the digit in the target, its `size` bases would have to share `size` - 1 covers;
 * the last cover runs through the target, and what else the target sees of the bases are the fins.
 */
function fishAgainst(board: Board, digit: number, target: number, size: number): Fish | undefined {
  const seen = CellSet.seeingAll(board.geometry, [target]);
  const left = board.geometry.houses.map((_, house) => CellSet.of(board.cellsWith(house, digit)).minus(seen));
  const eligible = without(board.geometry.scanOrder, board.geometry.housesOf[target]).filter((house) =>
    board.placesOf(house, digit),
  );
  const extend = (from: number, bases: readonly number[], cells: CellSet): Fish | undefined => {
    const covers = cover(board, left, cells, size - 1, bases);
    if (!covers) return undefined;
    if (bases.length === size)
      return covers.length === size - 1 ? complete(board, digit, target, bases, covers) : undefined;
    for (let index = from; index < eligible.length; index++) {
      const house = eligible[index];
      if (cells.meets(left[house])) continue;
      const fish = extend(index + 1, [...bases, house], cells.or(left[house]));
      if (fish) return fish;
    }
    return undefined;
  };
  return extend(0, [], new CellSet(0, 0, 0));
}

function complete(
  board: Board,
  digit: number,
  target: number,
  bases: readonly number[],
  covers: number[],
): Fish | undefined {
  const cells = bases.flatMap((base) => board.cellsWith(base, digit));
  const inTwoBases = cells.filter((cell, index) => cells.indexOf(cell) < index);
  return board.geometry.housesOf[target]
    .map((last) => {
      const all = [...covers, last];
      const outside = cells.filter((cell) => !board.geometry.housesOf[cell].some((house) => all.includes(house)));
      return { digit, bases, covers: all, fins: [...new Set([...outside, ...inTwoBases])] };
    })
    .filter((fish) => isMutant(board, fish) || [...bases, ...fish.covers].some((house) => board.geometry.isBox(house)))
    .sort((a, b) => a.fins.length - b.fins.length)[0];
}

const mixesLines = ({ geometry }: Board, houses: readonly number[]): boolean =>
  houses.some((house) => geometry.isRow(house)) &&
  houses.some((house) => !geometry.isRow(house) && !geometry.isBox(house));

const isMutant = (board: Board, { bases, covers }: Fish): boolean =>
  mixesLines(board, bases) || mixesLines(board, covers);

function variantOf(board: Board, fish: Fish): Argument["variant"] {
  const [kind, name] = [isMutant(board, fish) ? "Mutant" : "Franken", FISH_NAMES[fish.bases.length]];
  return { id: `${kind}-${name}`.toLowerCase(), title: { en: `${kind} ${name}`, de: `${kind}-${name}` } };
}

function victimsOf(board: Board, { digit, bases, covers, fins }: Fish): number[] {
  const cells = without(
    covers.flatMap((house) => board.cellsWith(house, digit)),
    bases.flatMap((house) => board.geometry.houses[house]),
  );
  return fins.length ? CellSet.of(cells).and(CellSet.seeingAll(board.geometry, fins)).toArray() : cells;
}

export const complexFish: Strategy = {
  title: { en: "Complex fish", de: "Komplexer Fisch" },
  idea: {
    en: "The places of a digit in some houses, boxes included, lie in as many other houses.",
    de: "Die Plätze einer Zahl in einigen Zeilen, Spalten oder Boxen liegen in ebenso vielen anderen.",
  },
  *find(board) {
    // A fish can only remove what no template uses, which leaves few targets or none.
    const targetsByDigit = board.geometry.digits.map((digit) => new Set(cellsInNoTemplate(board, digit)));
    for (let size = 2; size <= largestFish(board); size++) {
      for (const digit of board.geometry.digits) {
        const targets = targetsByDigit[digit - 1];
        for (const target of targets) {
          const fish = fishAgainst(board, digit, target, size);
          if (!fish) continue;
          const victims = victimsOf(board, fish);
          for (const cell of victims) targets.delete(cell);
          yield {
            eliminate: candidatesFor(victims, digit),
            argue: (w) => ({ ...argueFish(board, fish, w), variant: variantOf(board, fish) }),
          };
        }
      }
    }
  },
};
