// These run on the built package: under Vite's transforms, reading the strips is several times slower.
import { blankPicture, blockOf, partOf, pasteBlock } from "@puzzlewerk/imaging";
import { LIMITS, parseLayout, render, renderPage, solve, solvePages, sourceRectangles } from "@puzzlewerk/jigsaw";
import { permutation, seededRandom } from "@puzzlewerk/placement";
import { blankPage, latin, printedPage, shredded } from "@puzzlewerk/tooling/testing/printed-page";
import { expect, test } from "vitest";
import { onGround, turned } from "./scanner.js";

const [WIDTH, HEIGHT, PITCH, STRIPS] = [440, 1400, 44, 10];
const page = printedPage(WIDTH, HEIGHT, 3, latin);
const strips = shredded(page, PITCH, 4);
const inline = { workers: 0 };

const mixed = (items, seed) => Array.from(permutation(items.length, seededRandom(seed)), (at) => items[at]);
/** Each page as the places that its strips have in `truth`. */
const ordersOf = ({ puzzles }, given, truth) =>
  puzzles.map(({ cells }) => cells.map(({ piece }) => truth.indexOf(given[piece])));
const range = (from, count) => Array.from({ length: count }, (_, at) => from + at);
const isSame = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));
const codesOf = ({ notes }) => notes.map(({ code }) => code);

function cutCleanly(picture) {
  return range(0, STRIPS).map((at) => {
    const strip = blankPicture({ width: PITCH, height: HEIGHT });
    pasteBlock(partOf(blockOf(picture), at * PITCH, 0, strip), 0, blockOf(strip), 0, 0);
    return strip;
  });
}

/** How sharply the lines of print stand out across a whole page. Strips that are out of line blur them. */
function lineContrast({ width, height, data }) {
  const inks = range(0, height).map(
    (y) => range(0, width).filter((x) => data[4 * (y * width + x)] < 128).length / width,
  );
  return inks.reduce((sum, ink) => sum + ink * ink, 0) / inks.reduce((sum, ink) => sum + ink) ** 2;
}

test("clean strips give the page back, pixel for pixel", async () => {
  const given = mixed(cutCleanly(page), 1);
  const layout = await solve(given, inline);
  expect([layout.verdict.level, layout.strips]).toEqual(["sure", undefined]);
  expect(isSame(render(given, layout), page)).toBe(true);
});

test("the slanting lines of a drawing do not pull clean strips out of line", async () => {
  const drawing = { ...page, data: page.data.slice() };
  for (let y = 0; y < HEIGHT; y++) {
    const slope = Math.floor(y / 100) % 4 === 0 ? -0.5 : 0.5;
    for (let x = 100, at = 4 * (y * WIDTH + x); x < 340; x++, at += 4)
      drawing.data.fill((y + slope * x + 1000) % 42 < 3 ? 0 : 255, at, at + 3);
  }
  const given = mixed(cutCleanly(drawing), 1);
  const layout = await solve(given, inline);
  expect([codesOf(layout)[0], layout.strips]).toEqual(["document", undefined]);
});

test("neither the order of the strips nor the number of workers changes the page or its verdict", async () => {
  const results = [];
  for (const workers of [0, 2]) {
    const given = mixed(strips, workers);
    const layout = await solve(given, { workers });
    results.push([
      ordersOf(layout, given, strips),
      layout.verdict,
      layout.puzzles[0].cells.map((cell) => cell.confidence),
    ]);
  }
  expect(results[0][0]).toEqual([range(0, STRIPS)]);
  expect(results[1]).toEqual(results[0]);
});

test("blank strips go to the margins", async () => {
  const all = [...strips, ...range(0, 2).map(() => blankPage(PITCH, HEIGHT))];
  const given = mixed(all, 2);
  const [order] = ordersOf(await solve(given, inline), given, all);
  expect(order.slice(1, -1)).toEqual(range(0, STRIPS));
});

test("a bag comes out as its pages, each the right way round, with the blank strip aside", async () => {
  const wide = [5, 6].flatMap((seed) => shredded(printedPage(14 * PITCH, HEIGHT, seed, latin), PITCH, seed));
  const all = [...wide.map((strip, at) => (at % 7 === 2 ? turned(strip, 2) : strip)), blankPage(PITCH, HEIGHT)];
  const given = mixed(all, 3);
  const layout = await solvePages(
    given.map(({ width, height, data }) => ({ width, height, read: async () => ({ width, height, data }) })),
    inline,
  );
  expect(ordersOf(layout, given, all).sort()).toEqual([range(0, 14), range(14, 14)]);
  expect(layout.unplaced).toEqual([given.indexOf(all[28])]);
  const turns = layout.puzzles.flatMap(({ cells }) => cells.filter((cell) => cell.turns === 2));
  expect(turns.map(({ piece }) => all.indexOf(given[piece]) % 7)).toEqual([2, 2, 2, 2]);
  const second = await renderPage(given, layout, { puzzle: 1 });
  expect(isSame(second, render(given, layout, { puzzle: 1 }))).toBe(true);
});

test("a page whose strips all lie upside down is turned, unless its script is unknown", async () => {
  const turnsOf = async (given) => new Set((await solve(given, inline)).puzzles[0].cells.map(({ turns }) => turns));
  expect(await turnsOf(strips.map((strip) => turned(strip, 2)))).toEqual(new Set([2]));
  const unknown = shredded(printedPage(6 * PITCH, HEIGHT, 4), PITCH, 4);
  expect(await turnsOf(unknown)).toEqual(new Set([0]));
  expect(await turnsOf(unknown.map((strip) => turned(strip, 2)))).toEqual(new Set([0]));
});

test("`rotate: false` turns no strip", async () => {
  const given = strips.map((strip, at) => (at === 4 ? turned(strip, 2) : strip));
  const { puzzles, verdict, notes } = await solve(given, { ...inline, rotate: false });
  expect(notes.at(-1)).toMatchObject({ code: "probably-wrong", advice: { rotate: true } });
  expect(puzzles[0].cells.map(({ turns }) => turns)).toEqual(Array(STRIPS).fill(0));
  expect(verdict.level).not.toBe("sure");
});

test("a seam whose print shows on both strips is still found", async () => {
  const clean = cutCleanly(page);
  const wider = blankPicture({ width: PITCH + 4, height: HEIGHT });
  pasteBlock(partOf(blockOf(page), 4 * PITCH, 0, wider), 0, blockOf(wider), 0, 0);
  const all = clean.with(4, wider);
  const given = mixed(all, 4);
  const layout = await solve(given, inline);
  expect([ordersOf(layout, given, all), layout.verdict.level]).toEqual([[range(0, STRIPS)], "sure"]);
});

test.each([
  ["a sheet, on black", (given) => onGround(given, [12, 12, 14])],
  [
    "two sheets on their side, on green",
    (given) => [given.slice(0, 6), given.slice(6)].map((some) => turned(onGround(some, [30, 140, 70]), 3)),
  ],
  ["transparent files", (given) => given.map((strip) => onGround([strip]))],
])("curved strips from %s are drawn straight and level", async (_, scan) => {
  const given = mixed(strips, 5);
  const input = scan(given);
  const layout = parseLayout(JSON.stringify(await solve(input, inline)));
  expect(ordersOf(layout, given, strips)).toEqual([range(0, STRIPS)]);
  const drawn = render(input, layout);
  expect(Math.abs(drawn.width - WIDTH)).toBeLessThan(WIDTH / 10);
  // The strips side by side, not levelled, give 0.63.
  expect(lineContrast(drawn) / lineContrast(page)).toBeGreaterThan(0.8);
  expect(() => render(blankPage(50, 50), layout)).toThrow("give the input that was solved");
});

test("a strip that a black rule parts on a black sheet stays one", async () => {
  const ruled = { ...page, data: page.data.slice() };
  for (let at = 700 * WIDTH; at < 706 * WIDTH; at++) ruled.data.fill(0, 4 * at, 4 * at + 3);
  const all = cutCleanly(ruled);
  const given = mixed(all, 6);
  expect(ordersOf(await solve(onGround(given, [0, 0, 0]), inline), given, all)).toEqual([range(0, STRIPS)]);
});

const GREEN = [30, 140, 70];
const paint = ({ width, data }, isPainted, colour) => {
  for (let at = 0; at < data.length / 4; at++)
    if (isPainted(at % width, Math.floor(at / width))) data.set(colour, 4 * at);
};

test("the scanner's white lid may show round the card, and touch the strips", async () => {
  const given = mixed(strips, 7);
  const sheet = onGround(given, GREEN);
  paint(sheet, (x, y) => x < 6 || x >= sheet.width - 9 || y < 11, [250, 250, 250]);
  const layout = await solve(sheet, inline);
  expect([layout.version, ordersOf(layout, given, strips)]).toEqual([2, [range(0, STRIPS)]]);
  expect(codesOf(layout)).not.toContain("not-strips");
  const { left, width, height, angle } = sourceRectangles(layout)[1];
  expect(Math.abs(left + width / 2 - (79 + 23 + 43 / 2))).toBeLessThan(8);
  expect([Math.round(height / 10), Math.round(angle)]).toEqual([HEIGHT / 10, 0]);
});

test("two strips that touch are parted, and three are passed over with a warning", async () => {
  const given = mixed(strips, 8);
  const laid = (touching) => {
    const sheet = blankPicture({ width: 700, height: HEIGHT + 80 }, GREEN);
    given.forEach((strip, at) => {
      const left = 20 + 63 * at - (touching.includes(at) ? 20 * (at - 2) : 0);
      pasteBlock(blockOf(strip), 0, blockOf(sheet), left, 10 + 25 * (at % 3));
    });
    return solve(sheet, inline);
  };
  expect(ordersOf(await laid([3]), given, strips)).toEqual([range(0, STRIPS)]);
  const { strips: found, notes, verdict } = await laid([3, 4]);
  expect([found.length, verdict.level === "sure"]).toEqual([STRIPS - 3, false]);
  expect(notes).toContainEqual(expect.objectContaining({ code: "not-strips", level: "warning" }));
});

test("with a strip missing, the verdict is not sure, and the doubt lies at the gap", async () => {
  const given = strips.toSpliced(4, 2);
  const layout = await solve(given, inline);
  expect(layout.verdict.level).not.toBe("sure");
  expect(codesOf(layout)).toContain("probably-wrong");
  expect(ordersOf(layout, given, given)).toEqual([range(0, 8)]);
  const doubted = layout.puzzles[0].cells.filter(({ confidence }) => confidence < 0.9);
  expect(doubted.map(({ piece }) => piece)).toEqual([3, 4]);
});

test("leaves the strips of a photo, and other options, to the solver of tiles", async () => {
  const shaded = { ...page, data: page.data.map((_, at) => (at % 4 === 3 ? 255 : 128 + 120 * Math.sin(at / 9e4))) };
  expect(await solvePages(cutCleanly(shaded), inline)).toBeUndefined();
  expect(await solvePages(strips, { ...inline, method: "mst" })).toBeUndefined();
  expect(await solvePages([page], inline)).toBeUndefined();
});

test("refuses too many strips before it reads one", async () => {
  const scans = Array(LIMITS.strips + 1).fill({ width: 85, height: 3500, read: () => expect.unreachable() });
  await expect(solvePages(scans, inline)).rejects.toMatchObject({ code: "too-large" });
});
