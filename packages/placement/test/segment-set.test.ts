import fc from "fast-check";
import { expect, test } from "vitest";
import { SegmentSet } from "../src/model/segment-set.js";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The plain twin of a join: the cells of both segments together, or nothing if they may not join. */
function joined(groups, side, other, orientations, grid) {
  const [fixed, moving] = [side, other].map((s) => groups.find((group) => group.some((c) => c.piece === s >> 2)));
  if (fixed === moving) return undefined;
  const anchor = fixed.find((c) => c.piece === side >> 2);
  const direction = (side + anchor.turns) % 4;
  const mover = (cells) => cells.find((c) => c.piece === other >> 2);
  let cells = moving;
  while ((other + mover(cells).turns) % 4 !== (direction + 2) % 4) {
    cells = cells.map(({ piece, x, y, turns }) => ({ piece, x: -y, y: x, turns: (turns + 1) % 4 }));
  }
  if ((mover(cells).turns * orientations) % 4 !== 0) return undefined;
  const dx = anchor.x + STEPS[direction][0] - mover(cells).x;
  const dy = anchor.y + STEPS[direction][1] - mover(cells).y;
  const all = [...fixed, ...cells.map((c) => ({ ...c, x: c.x + dx, y: c.y + dy }))];
  if (new Set(all.map((c) => `${c.x} ${c.y}`)).size < all.length) return undefined;
  const [w, h] = ["x", "y"].map((k) => Math.max(...all.map((c) => c[k])) - Math.min(...all.map((c) => c[k])) + 1);
  const fits = !grid || (w <= grid.cols && h <= grid.rows) || (orientations === 4 && h <= grid.cols && w <= grid.rows);
  return fits ? [all, ...groups.filter((group) => group !== fixed && group !== moving)] : undefined;
}

function partners(groups, pieces) {
  const result = Array(pieces * 4).fill(-1);
  for (const group of groups) {
    for (const cell of group) {
      STEPS.forEach(([dx, dy], direction) => {
        const next = group.find((c) => c.x === cell.x + dx && c.y === cell.y + dy);
        if (next)
          result[cell.piece * 4 + ((direction - cell.turns) & 3)] = next.piece * 4 + ((direction + 2 - next.turns) & 3);
      });
    }
  }
  return result;
}

test("joins, refusals and seams agree with a plain model", () => {
  const pieces = 14;
  const sides = fc.nat(pieces * 4 - 1);
  const grids = fc.constantFrom(undefined, { cols: 5, rows: 3 }, { cols: 14, rows: 1 });
  const joins = fc.array(fc.tuple(sides, sides), { minLength: 80, maxLength: 120 });
  const property = fc.property(fc.constantFrom(1, 2, 4), grids, joins, (orientations, grid, pairs) => {
    const set = new SegmentSet(pieces, orientations, grid);
    let groups = Array.from({ length: pieces }, (_, piece) => [{ piece, x: 0, y: 0, turns: 0 }]);
    for (const [side, other] of pairs) {
      const next = joined(groups, side, other, orientations, grid);
      const foreseen = partners(groups, pieces);
      set.forEachSeam(side, other, (a, b) => Object.assign(foreseen, { [a]: b, [b]: a }));
      expect(set.join(side, other)).toBe(next !== undefined);
      if (!next) continue;
      groups = next;
      expect(foreseen).toEqual(partners(groups, pieces));
      expect(foreseen.map((_, s) => set.partnerOf(s))).toEqual(foreseen);
    }
    const copies = set
      .segments()
      .map(({ poses, xs, ys }) =>
        Array.from(poses, (pose, k) => ({ piece: pose >> 2, turns: pose & 3, x: xs[k], y: ys[k] })),
      );
    expect(partners(copies, pieces)).toEqual(partners(groups, pieces));
    expect(copies.map((group) => group.length)).toEqual(groups.map((group) => group.length).sort((a, b) => b - a));
    expect(set.count).toBe(groups.length);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("100,000 pieces join into one segment", () => {
  const [cols, rows] = [400, 250];
  const set = new SegmentSet(cols * rows, 4, { cols, rows });
  for (let piece = 0; piece < cols * rows; piece++) if (piece % cols > 0) set.join(piece * 4 + 3, piece * 4 - 3);
  for (let row = 1; row < rows; row++) set.join(row * cols * 4, (row - 1) * cols * 4 + 2);
  expect(set.count).toBe(1);
  expect(set.partnerOf(12345 * 4 + 2)).toBe((12345 + cols) * 4);
});
