// The plain twin of every rule: how to draw a clue at random, and whether a full grid meets it.
import { shuffled } from "../../src/generate/random.js";
import { range, regionsOfBox, usualBox } from "../../src/model/geometry.js";

/** A full grid, with what the rules ask about it. */
export function viewOf(digits, random?) {
  const size = Math.sqrt(digits.length);
  const box = usualBox(size);
  const cells = range(size * size);
  const [row, column] = [(cell) => Math.floor(cell / size), (cell) => cell % size];
  const apart = (a, b) => [Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b))].sort().join("");
  const around = (cell, ...steps) => cells.filter((other) => steps.includes(apart(cell, other)));
  const pick = (items) => items[random(items.length)];
  function path(length, ...steps) {
    const line = [pick(cells)];
    while (line.length < length) {
      const next = pick(around(line.at(-1), "01", ...steps).filter((cell) => !line.includes(cell)));
      if (next === undefined) return path(length, ...steps);
      line.push(next);
    }
    return line;
  }
  function side() {
    const [along, at] = [pick([row, column]), random(size)];
    const line = cells.filter((cell) => along(cell) === at);
    return random(2) ? line : line.reverse();
  }
  const at = (line) => line.map((cell) => digits[cell]);
  const known = {};
  const pairs = (step) =>
    (known[step] ??= cells.flatMap((a) => around(a, step).flatMap((b) => (a < b ? [[a, b]] : []))));
  return {
    size,
    box,
    boxes: regionsOfBox(box),
    cells,
    digits,
    row,
    column,
    around,
    pick,
    path,
    side,
    at,
    pairs,
    random,
  };
}

const sum = (digits) => digits.reduce((all, digit) => all + digit, 0);
const differ = (digits) => new Set(digits).size === digits.length;
const eachPair = (digits, fits) => digits.slice(1).every((digit, at) => fits(digits[at], digit));
const same = (values) => new Set(values).size <= 1;

/** A rule whose value is a list of clues. */
const listed = (clue, meets) => ({
  draw: (g) =>
    [
      ...new Map(
        range(60)
          .map(() => clue(g))
          .filter((own) => meets(own, g))
          .map((own) => [JSON.stringify(own), own]),
      ).values(),
    ].slice(0, g.size / 2),
  holds: (clues, g) => clues.every((own) => meets(own, g, clues)),
});
const lines = (meets, least = 3) =>
  listed(
    (g) => g.path(least + g.random(2), "11"),
    (line, g) => meets(g.at(line), g, line),
  );
const marked = (meets) =>
  listed(
    (g) => g.pick(g.cells),
    (cell, g, all = []) => meets(g.digits[cell], g, cell, all),
  );
const outside = (worth, cellsOf = (g) => g.side()) =>
  listed(
    (g, cells = cellsOf(g)) => ({ cells, value: worth(g.at(cells), g) }),
    ({ cells, value }, g) => worth(g.at(cells), g) === value,
  );
/** A rule without clues, for which a grid must be made. */
const everywhere = (value, holds) => ({ value, holds: (_, g) => holds(g) });
const groupsDiffer = (g, labelOf) =>
  differ(g.cells.flatMap((cell) => (labelOf(cell) === false ? [] : `${labelOf(cell)} ${g.digits[cell]}`)));
const extreme = (sign) =>
  marked((digit, g, cell, all) =>
    g.around(cell, "01").every((other) => all.includes(other) || sign * (digit - g.digits[other]) > 0),
  );

const DOTS = { white: ([a, b]) => Math.abs(a - b) === 1, black: ([a, b]) => a === 2 * b || b === 2 * a };
const isListed = (pair, lists) => lists.some((other) => other.join() === pair.join());

export const PLAIN_RULES = {
  diagonal: everywhere(
    "both",
    (g) =>
      groupsDiffer(g, (c) => g.row(c) === g.column(c) && "falling") &&
      groupsDiffer(g, (c) => g.row(c) + g.column(c) === g.size - 1 && "rising"),
  ),
  windoku: everywhere(true, (g) =>
    groupsDiffer(
      g,
      (c) =>
        g.row(c) % (g.box.rows + 1) > 0 &&
        g.column(c) % (g.box.columns + 1) > 0 &&
        g.row(c) < g.size - 1 &&
        g.column(c) < g.size - 1 &&
        `${Math.floor(g.row(c) / (g.box.rows + 1))} ${Math.floor(g.column(c) / (g.box.columns + 1))}`,
    ),
  ),
  disjointGroups: everywhere(true, (g) =>
    groupsDiffer(g, (c) => `${g.row(c) % g.box.rows} ${g.column(c) % g.box.columns}`),
  ),
  antiKnight: everywhere(true, (g) => g.pairs("12").every((pair) => differ(g.at(pair)))),
  antiKing: everywhere(true, (g) => g.pairs("11").every((pair) => differ(g.at(pair)))),
  nonConsecutive: everywhere(true, (g) => !g.pairs("01").some((pair) => DOTS.white(g.at(pair)))),
  extraRegions: listed(
    (g) => range(g.size).map((digit) => g.pick(g.cells.filter((cell) => g.digits[cell] === digit + 1))),
    (cells, g) => differ(g.at(cells)),
  ),
  odd: marked((digit) => digit % 2 === 1),
  even: marked((digit) => digit % 2 === 0),
  minimums: extreme(-1),
  maximums: extreme(1),
  columnIndexers: marked((digit, g, cell) => g.digits[g.size * g.row(cell) + digit - 1] === g.column(cell) + 1),
  rowIndexers: marked((digit, g, cell) => g.digits[g.size * (digit - 1) + g.column(cell)] === g.row(cell) + 1),
  givenMarks: listed(
    (g) => ({
      cells: [g.pick(g.cells)],
      digits: shuffled(range(g.size), g.random)
        .slice(0, 3)
        .map((k) => k + 1),
    }),
    ({ cells, digits }, g) => digits.includes(g.digits[cells[0]]),
  ),
  clones: listed(
    (g) => ({ cells: g.path(2), copy: g.path(2) }),
    ({ cells, copy }, g) => g.at(cells).join() === g.at(copy).join(),
  ),
  palindromes: lines((digits) => digits.join() === digits.toReversed().join()),
  thermometers: lines((digits) => eachPair(digits, (a, b) => a < b)),
  slowThermometers: lines((digits) => eachPair(digits, (a, b) => a <= b)),
  whispers: lines((digits, g) => eachPair(digits, (a, b) => Math.abs(a - b) >= g.size / 2)),
  renbans: lines((digits) => differ(digits) && Math.max(...digits) - Math.min(...digits) === digits.length - 1),
  entropicLines: lines((digits, { size }) => {
    const kinds = digits.map(
      (digit) => Number(digit > Math.round(size / 3)) + Number(digit > size - Math.round(size / 3)),
    );
    return kinds.slice(2).every((_, at) => differ(kinds.slice(at, at + 3)));
  }),
  regionSumLines: lines((digits, g, line) => {
    const sums = [];
    for (const [at, cell] of line.entries())
      sums.push(digits[at] + (g.boxes[cell] === g.boxes[line[at - 1]] ? sums.pop() : 0));
    return sums.length > 1 && same(sums);
  }),
  zipperLines: lines((digits) =>
    same(digits.map((digit, at) => digit + (2 * at + 1 === digits.length ? 0 : digits.at(-1 - at)))),
  ),
  betweenLines: lines((digits) =>
    digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits.at(-1)) < 0),
  ),
  arrows: listed(
    (g, line = g.path(3 + g.random(2), "11")) => ({ bulb: line.slice(0, 1), shaft: line.slice(1) }),
    ({ bulb, shaft }, g) => sum(g.at(bulb)) === sum(g.at(shaft)),
  ),
  cages: listed(
    (g, cells = g.path(2 + g.random(g.size - 3))) => ({ cells, sum: sum(g.at(cells)) }),
    (cage, g) => differ(g.at(cage.cells)) && sum(g.at(cage.cells)) === cage.sum,
  ),
  quadruples: listed(
    (g, corner = g.size * g.random(g.size - 1) + g.random(g.size - 1)) => {
      const cells = [0, 1, g.size, g.size + 1].map((step) => corner + step);
      return { cells, digits: shuffled(g.at(cells), g.random).slice(g.random(3)) };
    },
    ({ cells, digits }, g) =>
      digits.every(
        (digit) => g.at(cells).filter((own) => own === digit).length >= digits.filter((own) => own === digit).length,
      ),
  ),
  littleKillers: outside(sum, (g, start = g.random(g.size - 1)) =>
    g.cells.filter((cell) => g.column(cell) - g.row(cell) === start),
  ),
  xSums: outside((digits) => sum(digits.slice(0, digits[0]))),
  sandwiches: outside((digits, { size }) => {
    const ends = [digits.indexOf(1), digits.indexOf(size)].sort((a, b) => a - b);
    return sum(digits.slice(ends[0] + 1, ends[1]));
  }),
  skyscrapers: outside((digits) => digits.filter((digit, at) => digit === Math.max(...digits.slice(0, at + 1))).length),
  kropki: {
    draw(g) {
      const dots = g.pairs("01").flatMap((cells) =>
        Object.keys(DOTS)
          .filter((color) => DOTS[color](g.at(cells)))
          .map((color) => ({ cells, color }))
          .slice(0, 1),
      );
      return g.random(2) ? { dots, negative: ["white", "black"] } : { dots: dots.filter(() => !g.random(4)) };
    },
    holds: ({ dots, negative = [] }, g) =>
      dots.every(({ cells, color }) => DOTS[color](g.at(cells))) &&
      g.pairs("01").every(
        (pair) =>
          isListed(
            pair,
            dots.map(({ cells }) => cells),
          ) || !negative.some((color) => DOTS[color](g.at(pair))),
      ),
  },
  xv: {
    draw(g, negative = g.random(2) === 1) {
      const [x, v] = [10, 5].map((total) =>
        g.pairs("01").filter((pair) => sum(g.at(pair)) === total && (negative || g.random(2))),
      );
      return { x, v, negative };
    },
    holds: ({ x, v, negative }, g) =>
      g.pairs("01").every((pair) =>
        [
          [x, 10],
          [v, 5],
        ].every(([list, total]) =>
          isListed(pair, list) ? sum(g.at(pair)) === total : !negative || sum(g.at(pair)) !== total,
        ),
      ),
  },
};
