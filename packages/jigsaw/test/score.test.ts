import fc from "fast-check";
import { expect, test } from "vitest";
import { score, shuffle } from "../src/index.js";
import { layoutOf, numbered } from "./input/pictures.js";

const { truth } = shuffle(numbered(8, 6), { tile: 2, rotate: true });

function turnedWhole({ cols, rows, cells }) {
  const turned = cells.map((_, at) => cells[(rows - 1 - (at % rows)) * cols + Math.floor(at / rows)]);
  return { cols: rows, rows: cols, cells: turned.map((cell) => ({ ...cell, turns: (cell.turns + 1) % 4 })) };
}

test("the truth is perfect under any turn of the whole", () => {
  const layout = layoutOf(truth);
  for (let turns = 0; turns < 4; turns++) {
    expect(score(layout, truth)).toEqual({ direct: 1, neighbor: 1, largestComponent: 1, perfect: true });
    layout.puzzles[0] = turnedWhole(layout.puzzles[0]);
  }
});

test("a column moved to the other side ruins direct, and little else", () => {
  const layout = layoutOf(truth);
  const { cells } = layout.puzzles[0];
  layout.puzzles[0].cells = cells.map((_, at) => cells[at - (at % 4) + ((at + 1) % 4)]);
  expect(score(layout, truth)).toEqual({ direct: 0, neighbor: 14 / 17, largestComponent: 9 / 12, perfect: false });
});

test("a tile that is turned or unplaced loses its place and its pairs", () => {
  fc.assert(
    fc.property(fc.nat(11), fc.boolean(), (at, unplace) => {
      const layout = layoutOf(truth);
      const { cells } = layout.puzzles[0];
      if (unplace) layout.unplaced.push(cells.splice(at, 1, null)[0].piece);
      else cells[at].turns ^= 1;
      const pairs = 4 - Number(at % 4 === 0 || at % 4 === 3) - Number(at < 4 || at > 7);
      expect(score(layout, truth)).toMatchObject({
        direct: 11 / 12,
        neighbor: (17 - pairs) / 17,
        largestComponent: 11 / 12,
      });
    }),
    { seed: 1 },
  );
});

test("one tile is perfect", () => {
  const single = shuffle(numbered(2, 2), { tile: 2 }).truth;
  expect(score(layoutOf(single), single)).toEqual({ direct: 1, neighbor: 1, largestComponent: 1, perfect: true });
});

test("another puzzle's truth is refused", () => {
  expect(() => score(layoutOf(truth), shuffle(numbered(4, 4), { tile: 2 }).truth)).toThrow(/different puzzles/);
  expect(() => score(layoutOf(truth), shuffle(numbered(12, 9), { tile: 3 }).truth)).toThrow(/that tile size/);
});
