import type { Constraint } from "../model/constraint.js";
import { type Geometry, range } from "../model/geometry.js";
import type { Cage } from "../model/rules.js";
import { Sum } from "./pruners/sum.js";

/** A sum of more cells says too little, unless they all differ. */
const MOST_CELLS = 6;

/** Sets of houses that share no cell: each house, each run of rows or columns, and two or three boxes that touch. */
function areasOf(geometry: Geometry): number[][] {
  const { size, houses, regions } = geometry;
  const runs = [0, size].flatMap((first) =>
    range(size).flatMap((start) =>
      range(size - start + 1)
        .slice(2, size)
        .map((length) => range(length).map((k) => first + start + k)),
    ),
  );
  const grown = (area: number[]): number[][] => {
    const touching = area.flatMap((box) => houses[box].flatMap((cell) => geometry.neighbours(cell)));
    const boxes = new Set(touching.map((cell) => 2 * size + regions[cell]));
    return [...boxes].filter((box) => !area.includes(box)).map((box) => [...area, box].sort((a, b) => a - b));
  };
  const distinct = (areas: number[][]): number[][] => [...new Map(areas.map((area) => [area.join(), area])).values()];
  const pairs = distinct(range(size).flatMap((box) => grown([2 * size + box])));
  const areas = [...range(houses.length).map((house) => [house]), ...runs, ...pairs, ...distinct(pairs.flatMap(grown))];
  return areas.sort((a, b) => a.length - b.length);
}

function impliedSum(pruner: Sum, area: number[], whole: number, innies: number[], outies: number[]): Constraint {
  const id = outies.length === 0 ? "innies" : innies.length === 0 ? "outies" : "innies-and-outies";
  const { total } = pruner;
  return {
    id,
    title: {
      innies: { en: "Innies", de: "Innenfelder" },
      outies: { en: "Outies", de: "Außenfelder" },
      "innies-and-outies": { en: "Innies and outies", de: "Innen- und Außenfelder" },
    }[id],
    pruner,
    impliedBy: area,
    says(w) {
      const [inner, outer] = [innies, outies].map((cells) => cells.map((cell) => w.cell(cell)).join(" + "));
      const offset = total === 0 ? "" : ` ${total > 0 ? "+" : "−"} ${Math.abs(total)}`;
      const equation = !outer
        ? `${inner} = ${total}`
        : !inner
          ? `${outer} = ${-total}`
          : `${inner} = ${outer}${offset}`;
      return {
        en: `The digits of ${w.houses(area)} add up to ${whole}. Taking away cages worth ${whole - total} leaves ${equation}.`,
        de: `Die Zahlen in ${w.houses(area)} ergeben ${whole}. Zieht man Käfige im Wert von ${whole - total} ab, bleibt ${equation}.`,
      };
    },
  };
}

/**
 * The rule of 45: whole houses have a known sum, so the cages in them fix the sum of the cells left inside (innies) less
 * those that stick out (outies). The shortest sums come first.
 */
export function inniesAndOuties(all: readonly Required<Cage>[], geometry: Geometry): Constraint[] {
  // Of cages that overlap, only one can be taken away.
  const cages: Required<Cage>[] = [];
  const caged = new Set<number>();
  for (const cage of all) {
    if (cage.cells.some((cell) => caged.has(cell))) continue;
    cages.push(cage);
    for (const cell of cage.cells) caged.add(cell);
  }

  const seen = new Set(all.map(({ cells }) => cells.toSorted((a, b) => a - b).join()));
  const found: Constraint[] = [];
  for (const area of cages.length > 0 ? areasOf(geometry) : []) {
    const inside = new Set(area.flatMap((house) => geometry.houses[house]));
    const whole = (inside.size * (geometry.size + 1)) / 2;
    const shares = cages.map(({ cells }) => cells.filter((cell) => inside.has(cell)).length / cells.length);
    // Take away the cages that lie wholly inside, those that reach in at all, or those that lie mostly inside.
    for (const least of [1, 0.01, 0.51]) {
      const taken = cages.filter((_, index) => shares[index] >= least);
      const covered = new Set(taken.flatMap(({ cells }) => cells));
      const innies = [...inside].filter((cell) => !covered.has(cell)).sort((a, b) => a - b);
      const outies = [...covered].filter((cell) => !inside.has(cell)).sort((a, b) => a - b);
      const cells = [...innies, ...outies];
      if (taken.length === 0 || cells.length === 0 || cells.length >= geometry.size || seen.has(cells.join())) continue;
      seen.add(cells.join());
      const pruner = new Sum(geometry, whole - taken.reduce((total, { sum }) => total + sum, 0), innies, outies);
      if (cells.length <= MOST_CELLS || pruner.groups.length === 1)
        found.push(impliedSum(pruner, area, whole, innies, outies));
    }
  }
  return found.sort((a, b) => a.pruner.cells.length - b.pruner.cells.length);
}
