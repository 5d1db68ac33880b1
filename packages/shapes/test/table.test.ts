import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { Islands } from "../dist/arrange/islands.js";
import { photograph } from "../dist/cut/table.js";
import {
  cut,
  type Layout,
  labelsOf,
  type Picture,
  parseLayout,
  render,
  renderGuide,
  renderPlaces,
  score,
  solve,
  whatFits,
} from "../dist/index.js";
import { homesOfIsland } from "../dist/reference/support.js";
import { backgroundOf, cutPhoto, homeAt, inline, repaint, seamsInScan, seamsOf, without } from "./scenes.js";

const codesOf = ({ notes = [] }: Layout) => notes.map(({ code }) => code);
const pixel = ({ width, data }: Picture, x: number, y: number) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4),
];
const { picture, truth } = await cutPhoto("coffee.png", 6, 4);
const homesOf = ({ pieces }: Layout) => pieces.map(({ x, y }) => homeAt(truth, x, y));
const allBut = (homes: number[]) => [...truth.cells.keys()].filter((home) => !homes.includes(home));
const whole = await solve(picture, inline);

describe("on a table", () => {
  test("a whole puzzle comes out perfect, despite perspective, light, clutter and touching", async () => {
    const cut = await cutPhoto("chelsea.png", 6, 5, { pieceSize: 80, table: true, touching: 0.3, noise: 2 });
    const layout = await solve(cut.picture, inline);
    expect([layout.problems, layout.verdict?.level, layout.verdict?.whole]).toEqual([[], "sure", true]);
    expect(score(layout, cut.truth).perfect).toBe(true);
    // Pieces at the far edge look smaller, and are enlarged.
    const [far, near] = [0, -1].map((end) => layout.pieces.toSorted((a, b) => a.y - b.y).at(end)?.pose?.scale ?? 0);
    expect(far / near).toBeGreaterThan(1.03);
  });

  test("a piece whose print is partly the ground's colour is completed", async () => {
    const { x, y } = truth.cells[8];
    const isGround = (col: number, row: number) =>
      pixel(picture, col, row).slice(0, 3).join() === backgroundOf(picture).join();
    // Only a broken line shows where the blank half ends.
    const faded = repaint(picture, (col, row) => {
      if (col < x || Math.hypot(col - x, row - y) > 60 || homeAt(truth, col, row) !== 8) return false;
      return !(isGround(col, row + 2) || isGround(col + 2, row)) || row % 12 < 3 ? backgroundOf(picture) : false;
    });
    const layout = await solve(faded, inline);
    expect(codesOf(layout)).toContain("faint");
    expect(seamsInScan(layout, truth)).toEqual({ right: 38, wrong: 0 });
  });

  test.each([1, 6])("noise in grains of %i pixels is no puzzle", async (grain) => {
    const side = 360 / grain;
    const bytes = Uint8Array.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 1, numRuns: side * side }));
    const data = await sharp(bytes, { raw: { width: side, height: side, channels: 1 } })
      .resize(360)
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer();
    await expect(solve({ width: 360, height: 360, data }, inline)).rejects.toMatchObject({ code: "no-pieces" });
  });
});

describe("a part of a puzzle", async () => {
  // Two blocks, and two pieces that have no neighbour.
  const kept = [0, 1, 2, 6, 7, 16, 17, 22, 23, 4, 19];
  const part = without(picture, truth, allBut(kept));
  const layout = await solve(part, inline);

  test("islands stay apart, and loose pieces loose", () => {
    expect(seamsInScan(layout, truth)).toEqual({ right: 9, wrong: 0 });
    expect(layout.puzzles.map(({ cells }) => cells.filter(Boolean).length)).toEqual([5, 4]);
    expect(layout.unplaced.map((piece) => homesOf(layout)[piece]).sort((a, b) => a - b)).toEqual([4, 19]);
    expect([layout.verdict?.whole, whole.verdict?.whole]).toEqual([false, true]);
    expect(codesOf(layout)).toEqual(["part", "islands", "unplaced"]);
    expect(parseLayout(JSON.stringify(layout))).toEqual(layout);
  });

  test("pieces of which no two adjoin are not joined, and the verdict says so", async () => {
    const apart = await solve(without(picture, truth, allBut([0, 2, 4, 7, 9, 11, 12, 14, 16, 19, 21, 23])), inline);
    expect([apart.puzzles, apart.verdict?.level]).toEqual([[], "failed"]);
    expect(apart.notes?.at(-1)).toMatchObject({ code: "probably-wrong", level: "warning" });
  });

  test("the guide labels islands and loose pieces, and leaves the middle of the print free", () => {
    const labels = labelsOf(layout);
    expect(labels.filter((label) => /^[12]:\d,\d$/.test(label))).toHaveLength(9);
    expect(layout.unplaced.map((piece) => labels[piece])).toEqual(layout.unplaced.map((piece) => `#${piece}`));
    const guide = renderGuide(part, layout);
    const zoom = guide.width / part.width;
    for (const { x, y } of layout.pieces) {
      const [seen, own] = [
        pixel(guide, Math.floor(zoom * x), Math.floor(zoom * y)),
        pixel(part, Math.floor(x), Math.floor(y)),
      ];
      expect(Math.hypot(...seen.map((value, channel) => value - own[channel]))).toBeLessThan(60);
    }
  });

  test("no sequence of joins puts a flat side inside an island, or two pieces in a cell", () => {
    const flats = Int8Array.from(
      whole.pieces.flatMap(({ sides }) => sides),
      (kind) => Number(kind === "flat"),
    );
    const side = fc.nat(flats.length - 1);
    const property = fc.property(fc.array(fc.tuple(side, side), { minLength: 60, maxLength: 120 }), (seams) => {
      const islands = new Islands(flats, new Int32Array(flats.length).fill(-1));
      for (const [own, other] of seams) islands.merger(own, other)?.apply();
      expect([...flats.keys()].filter((own) => flats[own] && islands.partnerOf(own) >= 0)).toEqual([]);
      expect(islands.puzzles.flatMap(({ cells }) => cells.filter(Boolean))).toHaveLength(24);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("a puzzle in progress", () => {
  test("a joined section in a photo of its own counts as one piece, which the loose ones complete", async () => {
    const joined = [0, 1, 2, 3, 6, 7, 8, 12, 13];
    const [puzzle] = whole.puzzles;
    const cells = puzzle.cells.map((cell) => (cell && joined.includes(homesOf(whole)[cell.piece]) ? cell : null));
    const unplaced = [...whole.pieces.keys()].filter((piece) => !joined.includes(homesOf(whole)[piece]));
    const { width, height, data } = render(
      picture,
      { ...whole, puzzles: [{ ...puzzle, cells }], unplaced },
      { puzzle: 0 },
    );
    const [r, g, b] = backgroundOf(picture);
    const background = { r, g, b };
    const flat = await sharp(data, { raw: { width, height, channels: 4 } })
      .flatten({ background })
      .png()
      .toBuffer();
    const laid = await sharp(flat)
      .rotate(20, { background })
      .extend({ top: 30, left: 30, right: 30, bottom: 30, background })
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const layout = await solve([without(picture, truth, joined), { ...laid.info, data: laid.data }], inline);
    expect(layout.pieces.filter(({ section }) => section === 0)).toHaveLength(9);
    expect(layout.puzzles).toMatchObject([{ cols: 6, rows: 4 }]);
    expect([layout.unplaced, codesOf(layout)]).toEqual([[], ["sections"]]);
  });

  test("what fits a piece is its true neighbours", () => {
    const homes = homesOf(whole);
    const fits = whatFits(whole, { piece: homes.indexOf(8) }).filter(({ chance }) => chance > 0.9);
    expect(fits.map(({ piece }) => homes[piece]).sort((a, b) => a - b)).toEqual([2, 7, 9, 14]);
  });

  test("what fits a gap is the piece that was taken out of it", () => {
    const [puzzle] = whole.puzzles;
    const { piece } = puzzle.cells[8] as { piece: number };
    const layout = { ...whole, puzzles: [{ ...puzzle, cells: puzzle.cells.with(8, null) }], unplaced: [piece] };
    expect(whatFits(layout, { puzzle: 0, col: 2, row: 1 })).toMatchObject([{ piece, chance: 1 }]);
    expect(whatFits(layout, { puzzle: 0, col: -1, row: 1 })).toEqual([]);
    expect(() => whatFits(layout, { puzzle: 0, col: 0, row: 0 })).toThrow(/holds a piece/);
    expect(() => whatFits(layout, { piece: 24 })).toThrow(/from 0 to 23/);
  });
});

describe("with the box picture", async () => {
  const photo = await loadPhoto("chelsea.png");
  const tinted = await sharp(photo.data, { raw: { width: photo.width, height: photo.height, channels: 4 } })
    .blur(1.2)
    .modulate({ saturation: 0.8, hue: 10 })
    .raw()
    .toBuffer();
  const reference = photograph({ ...photo, data: tinted }, () => 0.7).picture;

  test("loose pieces get their cells and turns from a blurred, recoloured photo of it", async () => {
    const loose = await cut(photo, { grid: { cols: 9, rows: 6 }, pieceSize: 64, missing: 30, ...inline });
    const layout = await solve(loose.picture, { reference, ...inline });
    expect(layout.reference).toMatchObject({ cols: 9, rows: 6 });
    const homes = layout.pieces.map(({ x, y }) => homeAt(loose.truth, x, y));
    expect(layout.pieces.map(({ places: [{ row, col }] = [] }) => 9 * row + col)).toEqual(homes);
    for (const [piece, { places: [{ angle }] = [] }] of layout.pieces.entries()) {
      expect(Math.cos(((angle - loose.truth.cells[homes[piece]].angle) * Math.PI) / 180)).toBeGreaterThan(0.98);
    }
    expect(seamsOf(layout, loose.truth, (piece) => homes[piece]).wrong).toBe(0);
    const { width, height } = renderPlaces(loose.picture, layout, reference);
    expect(width / height).toBeCloseTo(1.5, 1);
  });

  test("it sets which way is up", async () => {
    const upsideDown = await sharp(photo.data, { raw: { width: photo.width, height: photo.height, channels: 4 } })
      .rotate(180)
      .raw()
      .toBuffer();
    const small = await cut(photo, { grid: { cols: 4, rows: 3 }, pieceSize: 64, rotate: false, ...inline });
    const layout = await solve(small.picture, { reference: { ...photo, data: upsideDown }, ...inline });
    expect(layout.puzzles[0].cells.map((cell) => cell?.turns)).toEqual(Array(12).fill(2));
    expect(codesOf(layout)).toEqual([]);
  });

  test("another picture is set aside, with advice", async () => {
    const layout = await solve(picture, { reference: await loadPhoto("ihc.png"), ...inline });
    expect(layout.notes).toMatchObject([{ code: "reference-unused", advice: { reference: null } }]);
    expect(score(layout, truth).perfect).toBe(true);
  });

  test("another picture is set aside even if some pieces have look-alikes on it", async () => {
    const options = { pieces: 35, table: true, touching: 0.2, missing: 12, seed: 5, ...inline };
    const part = await cut(await loadPhoto("coffee.png"), options);
    const layout = await solve(part.picture, { reference: photo, ...inline });
    expect(codesOf(layout)).toContain("reference-unused");
    expect(layout.pieces.filter(({ places }) => places)).toEqual([]);
  });

  test("a warning says when its edge stands in for the puzzle's", async () => {
    const options = { reference: await loadPhoto("coffee.png"), ...inline };
    const layout = await solve(without(picture, truth, [0, 6, 12, 18]), options);
    expect(layout.notes).toContainEqual(expect.objectContaining({ code: "reference-edge", level: "warning" }));
    expect(layout.reference).toMatchObject({ cols: 6, rows: 4 });
  });

  test("plain pieces that faintly agree do not make their island's place sure, but one telling piece does", () => {
    const cells = [0, 1, 2, 3].map((piece) => ({ piece, turns: 0, confidence: 1 }));
    const placeGiven = (chances: number[]) => {
      const homes = chances.map((chance, at) => [{ col: 9 + at, row: 2, turns: 0, chance }]);
      return homesOfIsland({ cols: 4, rows: 1, cells }, { cols: 40, rows: 25, homes })[0];
    };
    expect(placeGiven([0.1, 0.1, 0.1, 0.1])).toMatchObject({ col: 9, row: 2 });
    expect(placeGiven([0.1, 0.1, 0.1, 0.1]).chance).toBeLessThan(0.5);
    expect(placeGiven([0.1, 0.95, 0.1, 0.1]).chance).toBeGreaterThan(0.95);
  });
});

test("two whole puzzles that were mixed come apart, and the verdict is sure", async () => {
  const other = await cutPhoto("chelsea.png", 4, 3, { seed: 2 });
  const layout = await solve([picture, other.picture], inline);
  expect(layout.puzzles.map(({ cells }) => cells.filter(Boolean).length)).toEqual([24, 12]);
  expect([layout.verdict?.level, layout.notes]).toMatchObject(["sure", [{ code: "islands", level: "info" }]]);
});

test("an assembled puzzle shows none of the ground along its seams", async () => {
  const grey = { width: 60, height: 40, data: new Uint8Array(4 * 60 * 40).fill(255) };
  const cutUp = await cut(grey, { grid: { cols: 3, rows: 2 }, pieceSize: 90, blur: 1, ...inline });
  const drawing = render(cutUp.picture, await solve(cutUp.picture, inline));
  const inner = Array.from({ length: 260 * 170 }, (_, at) => pixel(drawing, 5 + (at % 260), 5 + Math.floor(at / 260)));
  expect(inner.filter((colour) => Math.min(...colour) < 225)).toEqual([]);
});
