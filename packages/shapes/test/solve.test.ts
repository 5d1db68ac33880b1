import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { describe, expect, test } from "vitest";
import { type Progress, ShapesError, score, solve } from "../dist/index.js";
import { backgroundOf, cutPhoto, homeAt, inline, photoOf, repaint, seamsInScan, seamsOf, without } from "./scenes.js";

const { picture, truth } = await cutPhoto("coffee.png", 5, 4);
const background = backgroundOf(picture);
const isBackground = (colour: number[]) => colour.every((value, channel) => value === background[channel]);
const codesOf = (items: { code: string }[] = []) => items.map(({ code }) => code);

describe("whole puzzles", () => {
  test.each([false, true])("a blurred and noisy puzzle comes out perfect (shapeOnly: %s)", async (shapeOnly) => {
    const cut = await cutPhoto("rocket.jpg", 10, 6, { blur: 1, noise: 5, seed: 2 });
    const layout = await solve(cut.picture, { shapeOnly, ...inline });
    expect(score(layout, cut.truth).perfect).toBe(true);
    expect(layout.puzzles).toMatchObject([{ cols: 10, rows: 6 }]);
    expect(layout.notes).toEqual([]);
  });

  test("corners and sides are found where they were cut", async () => {
    const { pieces } = await solve(picture, inline);
    const kinds = pieces.flatMap(({ sides }) => sides);
    expect(["flat", "tab", "blank"].map((kind) => kinds.filter((own) => own === kind).length)).toEqual([18, 31, 31]);
    for (const { x, y } of pieces) {
      const cell = truth.cells[homeAt(truth, x, y)];
      expect(Math.hypot(cell.x - x, cell.y - y)).toBeLessThan(0.5);
    }
  });

  test("pieces that lie upright stay upright, even in a tall puzzle", async () => {
    const cut = await cutPhoto("ihc.png", 2, 4, { rotate: false });
    const [puzzle] = (await solve(cut.picture, inline)).puzzles;
    expect(puzzle).toMatchObject({ cols: 2, rows: 4 });
    expect(puzzle.cells.map((cell) => cell?.turns)).toEqual(Array(8).fill(0));
    const [turned] = (await solve(cut.picture, { turns: 1, ...inline })).puzzles;
    expect(turned).toMatchObject({ cols: 4, rows: 2 });
    expect(turned.cells[3]).toMatchObject({ piece: puzzle.cells[0]?.piece, turns: 1 });
  });

  test("a given grid is kept, the way round that it is given", async () => {
    const layout = await solve(picture, { grid: { cols: 4, rows: 5 }, ...inline });
    expect(layout.puzzles).toMatchObject([{ cols: 4, rows: 5 }]);
    expect(score(layout, truth).perfect).toBe(true);
  });

  test("photos of one piece each may differ in scale", async () => {
    const scales = truth.cells.map((_, home) => 1 + 0.02 * (((home * 7) % 5) - 2));
    const photos = await Promise.all(scales.map((scale, home) => photoOf(picture, truth, home, scale)));
    const layout = await solve(photos, { shapeOnly: true, ...inline });
    expect(seamsOf(layout, truth, (piece) => layout.pieces[piece].picture)).toEqual({ right: 31, wrong: 0 });
    for (const { picture, pose } of layout.pieces) {
      expect(Math.abs((pose?.scale ?? 0) * (photos[picture].width / 140) - 1)).toBeLessThan(0.015);
    }
  });
});

describe("backgrounds", () => {
  const grey = (level: number) => [level, level, level, 255];
  const nearest = (x: number, y: number) => truth.cells[homeAt(truth, x, y)];
  test.each<[string, Parameters<typeof repaint>[1]]>([
    ["transparent", (_x, _y, old) => isBackground(old) && [0, 0, 0, 0]],
    ["light, under dark silhouettes", (_x, _y, old) => grey(isBackground(old) ? 240 : 40)],
    ["dark, under light silhouettes", (_x, _y, old) => grey(isBackground(old) ? 5 : 200)],
    ["unevenly lit", (x, y, old) => old.map((value) => value * (1 - ((x - 200) ** 2 + y ** 2) / 1e6))],
    ["inside a scanner's rim", (x, y) => (x < 4 || y < 3 || x >= picture.width - 4) && grey(250)],
    [
      "with shadows",
      (x, y, old) => {
        const at = 4 * ((y - 4) * picture.width + x - 4);
        const shaded = x > 4 && y > 4 && !isBackground([...picture.data.subarray(at, at + 3)]);
        return shaded && isBackground(old) && old.map((value) => 0.6 * value);
      },
    ],
    [
      "dusty, with labels",
      (x, y, old) => {
        const speck = x % 37 < 2 && y % 29 < 2 && isBackground(old);
        return (
          (speck || Math.hypot(nearest(x, y).x - x, nearest(x, y).y - y) > 70) &&
          x > 9 &&
          y > 9 &&
          x < 400 &&
          y < 300 &&
          grey(255)
        );
      },
    ],
  ])("%s", async (_name, colourAt) => {
    const layout = await solve(repaint(picture, colourAt), inline);
    expect(layout.problems).toEqual([]);
    expect(score(layout, truth).perfect).toBe(true);
  });
});

describe("imperfect puzzles", () => {
  test("lost pieces leave holes", async () => {
    const layout = await solve(without(picture, truth, [3, 12, 19]), inline);
    expect(layout.puzzles).toMatchObject([{ cols: 5, rows: 4 }]);
    expect(seamsInScan(layout, truth)).toEqual({ right: 22, wrong: 0 });
    expect(codesOf(layout.notes)).toContain("holes");
  });

  test("a piece whose neighbours are all lost is not forced into a wrong place", async () => {
    expect(seamsInScan(await solve(without(picture, truth, [1, 5]), inline), truth)).toEqual({ right: 25, wrong: 0 });
  });

  test("a part of a puzzle is solved without its frame", async () => {
    const layout = await solve(without(picture, truth, [0, 1, 2, 3, 4, 5, 10, 15]), inline);
    expect(seamsInScan(layout, truth)).toEqual({ right: 17, wrong: 0 });
  });

  test("pieces that touch are told apart", async () => {
    const [a, b] = [truth.cells[homeAt(truth, 180, 180)], truth.cells[homeAt(truth, 300, 180)]];
    const bridged = repaint(
      picture,
      (x, y, old) => x > a.x && x < b.x && Math.abs(y - a.y) < 6 && isBackground(old) && [200, 150, 90],
    );
    const layout = await solve(bridged, inline);
    expect([layout.problems, layout.pieces.length]).toEqual([[], 20]);
    expect(seamsInScan(layout, truth).wrong).toBe(0);
  });

  test("a piece that the picture's edge cuts off is pointed out", async () => {
    const photos = await Promise.all(truth.cells.map((_, home) => photoOf(picture, truth, home)));
    photos[6] = { width: 140, height: 85, data: photos[6].data.subarray(0, 4 * 140 * 85) };
    const layout = await solve(photos, inline);
    expect(layout.problems).toMatchObject([{ code: "cut-off", picture: 6 }]);
    expect(seamsOf(layout, truth, (piece) => layout.pieces[piece].picture)).toEqual({ right: 27, wrong: 0 });
  });

  test("a coin is pointed out as having no corners", async () => {
    const { x, y } = truth.cells[8];
    const coin = repaint(
      without(picture, truth, [8]),
      (col, row) => Math.hypot(col - x, row - y) < 36 && [220, 200, 90],
    );
    const layout = await solve(coin, inline);
    expect(codesOf(layout.problems)).toEqual(["no-corners"]);
    expect(layout.problems[0].x).toBeCloseTo(x + 0.5, 0);
    expect(seamsInScan(layout, truth)).toEqual({ right: 27, wrong: 0 });
  });

  test("a paper label as large as a piece is passed over", async () => {
    const card = repaint(await photoOf(picture, truth, 0), (x, y) =>
      Math.abs(x - 70) < 45 && Math.abs(y - 70) < 25 ? [250, 250, 240] : background,
    );
    const layout = await solve([picture, card], inline);
    expect([layout.pieces.length, layout.problems, codesOf(layout.notes)]).toEqual([20, [], ["empty-picture"]]);
  });

  test("a piece of another puzzle is left out", async () => {
    const other = await cutPhoto("coffee.png", 5, 4, { seed: 9 });
    const layout = await solve([picture, await photoOf(other.picture, other.truth, 7)], inline);
    expect(layout.unplaced).toEqual([20]);
    expect(seamsInScan(layout, truth)).toEqual({ right: 31, wrong: 0 });
  });

  test("a plate among the pictures is passed over", async () => {
    const plate = repaint({ width: 700, height: 700, data: new Uint8Array(4 * 700 * 700).fill(255) }, (x, y) =>
      Math.hypot(x - 350, y - 350) < 280 ? [200, 150, 90] : background,
    );
    const photos = await Promise.all([0, 1, 5, 6].map((home) => photoOf(picture, truth, home)));
    const layout = await solve([...photos, plate], inline);
    expect(layout.problems).toEqual([]);
    expect(seamsOf(layout, truth, (piece) => [0, 1, 5, 6][piece])).toEqual({ right: 4, wrong: 0 });
  });

  test.each(["chelsea.png", "coffee.png", "ihc.png"])("the ordinary photo %s is no puzzle", async (name) => {
    await expect(solve(await loadPhoto(name), inline)).rejects.toMatchObject({ code: "no-pieces" });
  });

  test("one piece alone is accounted for", async () => {
    const { puzzles, unplaced } = await solve(await photoOf(picture, truth, 7), inline);
    expect([...puzzles.flatMap(({ cells }) => cells.map((cell) => cell?.piece)), ...unplaced]).toEqual([0]);
  });
});

describe("calls", () => {
  test("workers give the same layout as the calling thread, and report each phase in order", async () => {
    const seen: Progress[] = [];
    const layout = await solve(picture, { workers: 2, onProgress: (progress) => seen.push(progress) });
    expect(layout).toEqual(await solve(picture, inline));
    expect([...new Set(seen.map(({ phase }) => phase))]).toEqual(["find", "match", "assemble"]);
    expect(seen.every(({ done, total }) => done <= total)).toBe(true);
  });

  test.each([0, 1])("an abort rejects with its reason (workers: %i)", async (workers) => {
    const controller = new AbortController();
    const onProgress = ({ phase }: Progress) => phase === "match" && controller.abort("enough");
    await expect(solve(picture, { workers, onProgress, signal: controller.signal })).rejects.toBe("enough");
  });

  test.each<[string, unknown, object, RegExp]>([
    ["bad-picture", [], {}, /list of pictures is empty/],
    ["bad-picture", null, {}, /like an ImageData/],
    ["bad-picture", [picture, { ...picture, width: 3 }], {}, /picture 1 is 3x/],
    ["too-large", { ...picture, width: 20_000, height: 20_000 }, {}, /limit is 200,000,000/],
    ["no-pieces", { width: 1, height: 1, data: new Uint8Array(4) }, {}, /plain background/],
    ["no-pieces", repaint(picture, () => [9, 9, 9]), {}, /plain background/],
    ["bad-option", picture, { grid: { cols: 2, rows: 2 } }, /cannot hold the 20 pieces/],
    ["bad-option", picture, { grid: "5x4" }, /cols, rows/],
    ["bad-option", picture, { workers: -1 }, /workers must be/],
    ["bad-option", picture, { seed: 0.5 }, /seed must be/],
  ])("refuses with %s (%#)", async (code, input, options, message) => {
    const error = await solve(input as never, { ...inline, ...options }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ShapesError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
