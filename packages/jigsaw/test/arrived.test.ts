import { mirrorLayout, parseLayout, render, score, shuffle, solve, sourceRectangles } from "@puzzlewerk/jigsaw";
import { seededRandom } from "@puzzlewerk/placement";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { printedPage } from "@puzzlewerk/tooling/testing/printed-page";
import {
  drawn,
  filled,
  framed,
  inLines,
  inWindow,
  likeness,
  part,
  resized,
  savedAsJpeg,
  scattered,
  sheetOf,
  tilesOf,
  withGutters,
} from "@puzzlewerk/tooling/testing/scrambles";
import { describe, expect, test } from "vitest";
import { beats } from "../src/hypotheses/contest.js";
import { splitsTiles } from "../src/hypotheses/split.js";
import { detectLines } from "../src/input/detectors/lines.js";
import { paint, pixelAt } from "./input/pictures.js";

const [coffee, chelsea, rocket, ihc] = await Promise.all(
  ["coffee.png", "chelsea.png", "rocket.jpg", "ihc.png"].map(loadPhoto),
);
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const warningsOf = ({ notes }) => notes.filter(({ level }) => level === "warning");
const sheet = sheetOf(coffee, { tile: 50 });
const small = await resized(chelsea, 240, 160);
const linesOf = (kind) => ({ input: inLines(small, kind, seededRandom(1)), expected: small, cols: 12, rows: 8 });

const KINDS = {
  turned: ["turned", () => sheetOf(coffee, { tile: 50, rotate: true })],
  mirrored: ["mirrored", () => sheetOf(coffee, { tile: 50, rotate: true, mirror: true })],
  "mirrored oblongs that lie both ways": [
    "mirrored",
    () => {
      const oblongs = sheetOf(coffee, { tile: { width: 100, height: 80 }, rotate: true, mirror: true });
      const transposed = (tile) => paint(tile.height, tile.width, (x, y) => pixelAt(tile, y, x));
      return { ...oblongs, input: tilesOf(oblongs).map((tile, at) => (at % 3 === 0 ? transposed(tile) : tile)) };
    },
  ],
  "scaled down": [
    "scaled",
    async () => ({ ...sheet, input: await savedAsJpeg(await resized(sheet.input, 497, 331), 90) }),
  ],
  "scaled up": ["scaled", async () => ({ ...sheet, input: await resized(sheet.input, 882, 588) })],
  "a screenshot": ["region", async () => ({ ...sheet, input: inWindow(await resized(sheet.input, 655, 437), 83, 61) })],
  "a screenshot with words in even columns": [
    "region",
    async () => {
      const input = inWindow(await resized(sheet.input, 655, 437), 83, 61);
      drawn(input, filled(160, 437, [244, 244, 238]), 745, 61);
      for (let word = 0; word < 40; word++)
        drawn(input, filled(24 + ((word * 5) % 7), 9, [30, 30, 30]), 752 + 38 * (word % 4), 61 + 22 * (word >> 2));
      return { ...sheet, input };
    },
  ],
  "a board within a photo": [
    "margin",
    () => {
      const board = sheetOf(part(coffee, 150, 50, 300, 300), { tile: 50 });
      return { ...board, input: drawn(part(ihc, 0, 0, 512, 512), board.input, 117, 71) };
    },
  ],
  "uneven gutters": ["gutters", () => ({ ...sheet, input: withGutters(tilesOf(sheet), 12, [3, 5, 2], [255, 0, 255]) })],
  "a sliding puzzle with badges": [
    "blank",
    () => {
      const photo = part(coffee, 100, 0, 390, 390);
      for (let at = 0; at < 8; at++)
        drawn(photo, filled(22, 22, [20, 20, 20]), 130 * (at % 3) + 6, 130 * Math.floor(at / 3) + 6);
      const board = sheetOf(drawn(photo, filled(130, 130, [255, 255, 255]), 260, 260), { tile: 130 });
      return { ...board, input: inWindow(withGutters(tilesOf(board), 3, [4], [90, 90, 90]), 40, 50) };
    },
  ],
  scattered: [
    "scattered",
    async () => ({ ...sheet, input: await scattered(tilesOf(sheet), 0, [0, 90, 0], seededRandom(1)) }),
  ],
  "scattered and tilted": [
    "scattered",
    async () => {
      const board = sheetOf(coffee, { tile: 100, rotate: true });
      return { ...board, input: await scattered(tilesOf(board), 45, [0, 90, 0], seededRandom(1)) };
    },
  ],
  "shuffled columns": ["lines", () => linesOf("columns")],
  "shuffled rows": ["lines", () => linesOf("rows")],
  "shuffled rows and columns": ["lines", () => linesOf("both")],
  "shifted rows": ["shifted-rows", () => linesOf("shifted")],
  "a plain border": ["tile-detected", () => sheetOf(framed(coffee, 12, [0, 0, 0]), { tile: 100 })],
};

describe("with no options", () => {
  test.each(Object.entries(KINDS))("%s comes back, surely, and from its stored layout", async (_, [code, make]) => {
    const scramble = await make();
    const layout = await solve(scramble.input);
    expect(
      await likeness(render(scramble.input, parseLayout(JSON.stringify(layout))), scramble),
    ).toBeGreaterThanOrEqual(0.9);
    expect(codesOf(layout)).toContain(code);
    expect([layout.verdict.level, warningsOf(layout)]).toEqual(["sure", []]);
  });

  test.each([2, 3, 4])("a small JPEG of %i tiles a side comes back", async (count) => {
    for (const photo of [coffee, chelsea]) {
      const board = sheetOf(await resized(photo, 228, 228), { tile: 228 / count, seed: 3 });
      const input = await savedAsJpeg(board.input, 90);
      expect(await likeness(render(input, await solve(input)), board)).toBe(1);
    }
  });

  const checkerboard = paint(320, 240, (x, y) =>
    Array(3).fill((Math.floor(x / 40) + Math.floor(y / 40)) % 2 ? 230 : 20),
  );
  const thresholdAt = (x, y) => 32 + 64 * [0, 2, 3, 1][2 * (y % 2) + (x % 2)];
  const dithered = paint(240, 160, (x, y) =>
    pixelAt(small, x, y)
      .slice(0, 3)
      .map((level) => (level > thresholdAt(x, y) ? 255 : 0)),
  );
  const gridded = paint(600, 400, (x, y) => {
    const white = Math.max(...[x, y].map((at) => (at < 50 || at > 550 ? 0 : ([0.5, 1, 0.5][(at + 1) % 100] ?? 0))));
    return pixelAt(coffee, x, y)
      .slice(0, 3)
      .map((level) => level + white * (255 - level));
  });
  test.each([
    ["a photo", () => rocket],
    ["a JPEG", () => savedAsJpeg(chelsea, 60)],
    ["a checkerboard", () => checkerboard],
    ["a scaled checkerboard", async () => savedAsJpeg(await resized(checkerboard, 411, 308), 80)],
    ["a photo in a window", () => inWindow(chelsea, 40, 50)],
    ["a dithered photo", () => dithered],
    ["a photo under a drawn grid", () => gridded],
    [
      "a collage",
      () =>
        withGutters(
          [coffee, chelsea, rocket, ihc].map((photo) => part(photo, 150, 80, 200, 150)),
          2,
          [0],
          [0, 0, 0],
        ),
    ],
  ])("%s that was never scrambled is left as it is", async (_, make) => {
    const input = await make();
    const layout = await solve(input);
    expect(codesOf(layout)).toEqual(["no-seams"]);
    expect(Buffer.from(render(input, layout).data).equals(Buffer.from(input.data))).toBe(true);
  });

  test("print is not taken for shuffled lines, and lines taken at a fixed stride are", async () => {
    const kindsIn = (picture) =>
      detectLines({ picture, region: { left: 0, top: 0, ...picture } }).map(({ lines }) => lines);
    expect(kindsIn(await resized(printedPage(1200, 800, 1), 480, 320))).toEqual([]);
    expect(kindsIn(paint(240, 160, (x, y) => pixelAt(small, (59 * x) % 240, y)))).toEqual(["columns"]);
  });

  test("a chart whose bars could stand in any order is not sure", async () => {
    const chart = filled(600, 400, [255, 255, 255]);
    for (let y = 50; y < 400; y += 50) drawn(chart, filled(600, 2, [180, 180, 180]), 0, y);
    for (const [at, tall] of [120, 260, 60, 310, 190, 230].entries())
      drawn(chart, filled(60, tall, [70, 130, 180]), 100 * at + 20, 350 - tall);
    const layout = await solve(tilesOf(sheetOf(chart, { tile: { width: 50, height: 400 } })));
    expect(layout.verdict.level).not.toBe("sure");
    expect(warningsOf(layout)[0].message).toContain("changed places");
  });

  test.each([3, 5])("%i by as many strangers fail, with one warning", async (count) => {
    const apart = [coffee, chelsea, ihc].flatMap((photo) =>
      Array.from({ length: 9 }, (_, at) => part(photo, 130 * (at % 3) + 20, 110 * Math.floor(at / 3), 48, 48)),
    );
    const tiles = apart.map((_, at) => apart[(at * 7) % 27]).slice(0, count * count);
    const layout = await solve(withGutters(tiles, count, [0], [0, 0, 0]));
    expect(layout.verdict.level).toBe("failed");
    expect(warningsOf(layout)).toHaveLength(1);
    expect(codesOf(layout)).not.toContain("scaled");
  });
});

test.each([{}, { tile: 16 }, { tile: 16, grid: "unknown", rotate: true }])("noise fails under %j", async (options) => {
  const random = seededRandom(1);
  const layout = await solve(
    paint(320, 240, () => [0, 0, 0].map(() => Math.floor(256 * random()))),
    options,
  );
  expect([layout.verdict.level, codesOf(layout).at(-1)]).toEqual(["failed", "noise"]);
});

test("halves of the true tiles are known by their rejoining, and do not beat those", async () => {
  const entryAt = async (tile, chance) => {
    const { sheet: grid, puzzles } = await solve(sheet.input, { tile });
    const count = grid.cols * grid.rows;
    return { hypothesis: { cut: { tile } }, chance, gain: 100, count, isSplit: splitsTiles(grid, puzzles) };
  };
  const whole = await entryAt({ width: 50, height: 50 }, 0.7);
  const halves = [await entryAt({ width: 25, height: 50 }, 0.9), await entryAt({ width: 50, height: 25 }, 0.9)];
  expect([whole, ...halves].map(({ isSplit }) => isSplit)).toEqual([false, true, true]);
  expect([beats(halves[0], whole), beats({ ...halves[0], isSplit: false }, whole)]).toEqual([false, true]);
});

describe("options are facts", () => {
  const turned = shuffle(coffee, { tile: 50, rotate: true }).picture;

  test.each([{ rotate: false }, { method: "mst" }])(
    "%j keeps tiles upright, and advises turning them",
    async (options) => {
      const layout = await solve(turned, options);
      expect(layout.puzzles[0].cells.filter(({ turns }) => turns)).toEqual([]);
      expect(warningsOf(layout)).toMatchObject([{ code: "probably-wrong", advice: { rotate: true } }]);
    },
  );

  test("mirror: false flips no tile, and a published method flips them when told", async () => {
    const { picture, truth } = shuffle(coffee, { tile: 50, rotate: true, mirror: true });
    const unflipped = await solve(picture, { mirror: false });
    expect([unflipped.version, warningsOf(unflipped)[0].advice.mirror]).toEqual([1, true]);
    const layout = await solve(picture, { method: "mst", mirror: true });
    expect([layout.version, score(layout, truth).perfect, score(mirrorLayout(layout), truth).perfect]).toEqual([
      2,
      true,
      true,
    ]);
  });

  test("a grid sets the cut, although only one of its seams shows", async () => {
    const photo = part(coffee, 100, 0, 400, 400);
    const halves = drawn(part(photo, 0, 200, 400, 400), photo, 0, 200);
    const layout = await solve(halves, { grid: { cols: 2, rows: 2 } });
    expect(layout.puzzles[0].cells.map(({ piece }) => piece)).toEqual([2, 3, 0, 1]);
  });

  test("a grid of the wrong shape draws advice to leave it out", async () => {
    const layout = await solve(sheetOf(chelsea, { tile: 75 }).input, { grid: { cols: 4, rows: 6 } });
    expect(warningsOf(layout)).toMatchObject([{ advice: { grid: null } }]);
  });

  test("a grid a little too small leaves tiles over, and does not take them for a margin", async () => {
    const layout = await solve(sheetOf(coffee, { tile: 20 }).input, { grid: { cols: 29, rows: 20 } });
    expect([layout.unplaced.length, layout.verdict.level]).toEqual([20, "doubtful"]);
  });

  test("a tile size is not doubted for seams at a multiple of it", async () => {
    const random = seededRandom(1);
    const strangers = Array.from({ length: 16 }, (_, at) =>
      part([coffee, chelsea, rocket, ihc][at % 4], 100 * (at >> 2), Math.floor(150 * random()), 120, 120),
    );
    const layout = await solve(withGutters(strangers, 4, [0], [0, 0, 0]), { tile: 30 });
    expect(layout.verdict.level).not.toBe("sure");
    expect(layout.notes.filter(({ advice }) => advice && "tile" in advice)).toEqual([]);
  });

  test("a lock on lines of pixels is refused, not ignored", async () => {
    await expect(solve(linesOf("columns").input, { locks: [{ piece: 3, col: 0, row: 0 }] })).rejects.toThrow("`locks`");
  });

  test("a region says where the board lies", async () => {
    const input = drawn(inWindow(sheet.input, 700, 50), sheet.input, 20, 40);
    const layout = await solve(input, { region: { left: 20, top: 40, width: 600, height: 400 } });
    expect(sourceRectangles(layout)[13]).toEqual({ left: 70, top: 90, width: 50, height: 50 });
    expect(await likeness(render(input, layout), sheet)).toBe(1);
    await expect(solve(input, { region: { left: 0, top: 0, width: 9000, height: 9 } })).rejects.toThrow("`region`");
  });

  test("only a wrong tile size draws advice to leave it out", async () => {
    expect(warningsOf(await solve(sheet.input, { tile: 40 }))).toMatchObject([
      { code: "tile-mismatch", advice: { tile: null } },
    ]);
    const unmoved = await solve(sheetOf(chelsea, { tile: 50 }).input, { tile: 37 });
    expect([unmoved.verdict.level, codesOf(unmoved).at(-1)]).toEqual(["failed", "tile-mismatch"]);
    expect(warningsOf(await solve(coffee, { tile: 50 }))).toEqual([]);
    expect(warningsOf(await solve(part(sheet.input, 0, 0, 613, 400), { tile: 50 }))).toEqual([]);
  });

  test("an easy puzzle is matched once", async () => {
    let matchings = 0;
    await solve(sheet.input, {
      onProgress: ({ phase, done }) => (matchings += Number(phase === "match" && done === 0)),
    });
    expect(matchings).toBe(1);
  });
});
