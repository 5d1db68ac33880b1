import type { Constraint } from "../model/constraint.js";
import { type Geometry, range } from "../model/geometry.js";
import type { Cage } from "../model/rules.js";
import { Sum } from "./pruners/sum.js";

/** Unless its cells all differ, a sum says too little if they and their groups of peers come to more than this. */
const LOOSEST = 7;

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
  const touching = range(size).map(() => new Set<number>());
  for (const cell of geometry.cells) {
    for (const next of [(cell + 1) % size ? cell + 1 : cell, cell + size]) {
      if (next >= regions.length) continue;
      touching[regions[cell]].add(2 * size + regions[next]);
      touching[regions[next]].add(2 * size + regions[cell]);
    }
  }
  const grown = (area: number[]): number[][] => {
    const boxes = new Set(area.flatMap((box) => [...touching[box - 2 * size]]));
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
  const { size, houses } = geometry;
  const cageOf = new Int32Array(size * size).fill(cages.length);
  for (const [index, { cells }] of cages.entries()) for (const cell of cells) cageOf[cell] = index;
  const [inside, counts] = [new Uint8Array(size * size), new Int32Array(cages.length + 1)];

  /** Takes away the cages of which at least this share lies in the area. */
  function takeAway(area: number[], share: number): void {
    const whole = (area.length * size * (size + 1)) / 2;
    let [total, left] = [whole, counts[cages.length]];
    const isTaken = (index: number): boolean =>
      index < cages.length && counts[index] >= share * cages[index].cells.length;
    for (let index = 0; index < cages.length; index++) {
      left += isTaken(index) ? cages[index].cells.length - counts[index] : counts[index];
      if (isTaken(index)) total -= cages[index].sum;
    }
    if (total === whole || left === 0 || left >= size) return;
    const [innies, outies]: number[][] = [[], []];
    for (let cell = 0; cell < inside.length; cell++) {
      if (inside[cell] !== Number(isTaken(cageOf[cell]))) (inside[cell] ? innies : outies).push(cell);
    }
    const key = innies.concat(outies).join();
    if (seen.has(key)) return;
    seen.add(key);
    const allDiffer = (cells: number[]): boolean =>
      cells.length === left && cells.every((a) => cells.every((b) => a === b || geometry.sees(a, b)));
    if (left + 2 > LOOSEST && !allDiffer(innies) && !allDiffer(outies)) return;
    const pruner = new Sum(geometry, total, innies, outies);
    const groups = pruner.groups.length;
    if (groups === 1 || left + groups <= LOOSEST) found.push(impliedSum(pruner, area, whole, innies, outies));
  }

  for (const area of cages.length > 0 ? areasOf(geometry) : []) {
    inside.fill(0);
    counts.fill(0);
    for (const house of area) {
      for (const cell of houses[house]) {
        inside[cell] = 1;
        counts[cageOf[cell]]++;
      }
    }
    // Those that lie wholly inside, those that reach in at all, and those that lie mostly inside.
    for (const share of [1, 0.01, 0.51]) takeAway(area, share);
  }
  return found.sort((a, b) => a.pruner.cells.length - b.pruner.cells.length);
}
