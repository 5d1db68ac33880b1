import { CellSet } from "../model/cell-set.js";
import { HOUSES, HOUSES_OF } from "../model/geometry.js";
import { ALL_HOUSES, type Board, DIGITS, isBox } from "./board.js";
import { argueFish, FISH_NAMES, type Fish } from "./fish.js";
import { type Argument, candidatesFor, type Strategy, without } from "./strategy.js";
import { templatesOf, unusedCells } from "./templates.js";

const LARGEST_FISH = 6;

/** Houses, `count` at most and none of the `barred`, that hold all the cells. */
function cover(houses: readonly CellSet[], cells: CellSet, count: number, barred: number): number[] | undefined {
  if (cells.empty) return [];
  if (count === 0) return undefined;
  for (const house of HOUSES_OF[cells.first]) {
    const rest = barred & (1 << house) ? undefined : cover(houses, cells.minus(houses[house]), count - 1, barred);
    if (rest) return [house, ...rest];
  }
  return undefined;
}

/**
 * A fish that removes the target. With the digit in the target, its `size` bases would have to share `size` - 1 covers;
 * the last cover runs through the target, and what else the target sees of the bases are the fins.
 */
function fishAgainst(board: Board, digit: number, target: number, size: number): Fish | undefined {
  const seen = CellSet.seeingAll([target]);
  const left = HOUSES.map((_, house) => CellSet.of(board.cellsWith(house, digit)).minus(seen));
  const eligible = without(ALL_HOUSES, HOUSES_OF[target]).filter((house) => board.placesOf(house, digit));
  const extend = (from: number, bases: readonly number[], barred: number, cells: CellSet): Fish | undefined => {
    const covers = cover(left, cells, size - 1, barred);
    if (!covers) return undefined;
    if (bases.length === size)
      return covers.length === size - 1 ? complete(board, digit, target, bases, covers) : undefined;
    for (let index = from; index < eligible.length; index++) {
      const house = eligible[index];
      if (cells.meets(left[house])) continue;
      const fish = extend(index + 1, [...bases, house], barred | (1 << house), cells.or(left[house]));
      if (fish) return fish;
    }
    return undefined;
  };
  return extend(0, [], 0, new CellSet(0, 0, 0));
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
  return HOUSES_OF[target]
    .map((last) => {
      const all = [...covers, last];
      const outside = cells.filter((cell) => !HOUSES_OF[cell].some((house) => all.includes(house)));
      return { digit, bases, covers: all, fins: [...new Set([...outside, ...inTwoBases])] };
    })
    .filter((fish) => isMutant(fish) || [...bases, ...fish.covers].some(isBox))
    .sort((a, b) => a.fins.length - b.fins.length)[0];
}

const mixesLines = (houses: readonly number[]): boolean =>
  houses.some((house) => house < 9) && houses.some((house) => house >= 9 && !isBox(house));

const isMutant = ({ bases, covers }: Fish): boolean => mixesLines(bases) || mixesLines(covers);

function variantOf(fish: Fish): Argument["variant"] {
  const [kind, name] = [isMutant(fish) ? "Mutant" : "Franken", FISH_NAMES[fish.bases.length]];
  return { id: `${kind}-${name}`.toLowerCase(), title: { en: `${kind} ${name}`, de: `${kind}-${name}` } };
}

function victimsOf(board: Board, { digit, bases, covers, fins }: Fish): number[] {
  const cells = without(
    covers.flatMap((house) => board.cellsWith(house, digit)),
    bases.flatMap((house) => HOUSES[house]),
  );
  return fins.length ? CellSet.of(cells).and(CellSet.seeingAll(fins)).toArray() : cells;
}

export const complexFish: Strategy = {
  title: { en: "Complex fish", de: "Komplexer Fisch" },
  idea: {
    en: "The places of a digit in some houses, boxes included, lie in as many other houses.",
    de: "Die Plätze einer Zahl in einigen Zeilen, Spalten oder Boxen liegen in ebenso vielen anderen.",
  },
  *find(board) {
    // A fish can only remove what no template uses, which leaves few targets or none.
    const targetsByDigit = DIGITS.map((digit) => new Set(unusedCells(board, digit, templatesOf(board, digit))));
    for (let size = 2; size <= LARGEST_FISH; size++) {
      for (const digit of DIGITS) {
        const targets = targetsByDigit[digit - 1];
        for (const target of targets) {
          const fish = fishAgainst(board, digit, target, size);
          if (!fish) continue;
          const victims = victimsOf(board, fish);
          for (const cell of victims) targets.delete(cell);
          yield {
            eliminate: candidatesFor(victims, digit),
            argue: (w) => ({ ...argueFish(board, fish, w), variant: variantOf(fish) }),
          };
        }
      }
    }
  },
};
