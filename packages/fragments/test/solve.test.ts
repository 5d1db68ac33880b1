import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { cut, type Layout, parseLayout, render, renderGuide, type Scattered, score, solve } from "../dist/index.js";
import { alone, INLINE, mixed, onGround, torn } from "./scenes.js";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const codesOf = ({ notes }: Layout) => notes.map(({ code, level }) => `${level} ${code}`);

describe("a worn photo", () => {
  let sheet: Scattered;
  let layout: Layout;
  const phases = new Set<string>();
  beforeAll(async () => {
    sheet = await torn("coffee.png", { pieces: 8, erode: 1 });
    layout = await solve(sheet.picture, { ...INLINE, onProgress: ({ phase }) => phases.add(phase) });
  });

  test("comes out whole, square and sure", () => {
    expect(score(layout, sheet.truth).perfect).toBe(true);
    expect(layout.verdict.level).toBe("sure");
    expect(layout.notes).toEqual([]);
    expect(layout.groups[0].width / layout.groups[0].height).toBeCloseTo(1.5, 1);
    expect(layout.joins.length).toBeGreaterThan(7);
    expect([...phases]).toEqual(["find", "match", "assemble"]);
  });

  test("is drawn from its fragments, and stored without loss", () => {
    const { data, width, height } = render(sheet.picture, layout);
    const covered = data.filter((value, at) => at % 4 === 3 && value > 127).length;
    expect(covered / (width * height)).toBeGreaterThan(0.85);
    const guide = renderGuide(sheet.picture, layout);
    expect(guide.width * guide.height).toBeGreaterThan(sheet.picture.width * sheet.picture.height + width * height);
    expect(parseLayout(JSON.stringify(layout))).toEqual(layout);
  });

  test("gives the same layout on workers", async () => {
    expect(await solve(sheet.picture, { workers: 2 })).toEqual(layout);
  });

  test("is solved by shape alone, from a scan on a coloured lid", async () => {
    const solved = await solve(onGround(sheet.picture, [20, 90, 200]), { ...INLINE, shapeOnly: true });
    expect(score(solved, sheet.truth).perfect).toBe(true);
  });

  test("stops when it is cancelled", async () => {
    const controller = new AbortController();
    const onProgress = ({ phase }) => phase === "match" && controller.abort(new Error("enough"));
    await expect(solve(sheet.picture, { workers: 1, signal: controller.signal, onProgress })).rejects.toThrow("enough");
  });
});

test("two pictures in one bag come out apart", async () => {
  const sheets = [await torn("coffee.png", { pieces: 8, seed: 2 }), await torn("chelsea.png", { pieces: 8, seed: 3 })];
  const { pictures, truth } = mixed(sheets);
  const layout = await solve(pictures, INLINE);
  expect(score(layout, truth).perfect).toBe(true);
  expect(codesOf(layout)).toEqual(["info several-pictures"]);
});

test("a missing fragment leaves a hole, and a stranger stays unplaced", async () => {
  const own = await torn("chelsea.png", { pieces: 12, seed: 4 });
  const other = await torn("chelsea.png", { pieces: 12, seed: 5 });
  const files = own.truth.pieces.slice(1).map((piece, index) => alone(own.picture, piece, index));
  const stranger = alone(other.picture, other.truth.pieces[0], files.length);
  const layout = await solve(
    [...files, stranger].map(({ picture }) => picture),
    INLINE,
  );
  expect(score(layout, { version: 1, pieces: files.map(({ piece }) => piece) }).perfect).toBe(true);
  expect(layout.pieces.at(-1)).toMatchObject({ group: null, matrix: null, confidence: 0 });
});

test("fragments that have nothing to do with each other are not joined, and the verdict says so", async () => {
  const sheets = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => torn("ihc.png", { pieces: 9, seed })));
  const layout = await solve(
    sheets.map(({ picture, truth }) => alone(picture, truth.pieces[4], 0).picture),
    INLINE,
  );
  expect(layout.joins).toEqual([]);
  expect(layout.verdict.level).toBe("failed");
  expect(codesOf(layout)).toEqual(["warning no-joins"]);
});

test("a reference places fragments upright, even those that touch no other", async () => {
  const { picture, truth } = await torn("chelsea.png", { pieces: 16, erode: 5, pieceSize: undefined });
  const files = truth.pieces.filter((_, k) => k % 2).map((piece, index) => alone(picture, piece, index));
  const layout = await solve(
    files.map((file) => file.picture),
    { ...INLINE, reference: await loadPhoto("chelsea.png") },
  );
  expect(layout.pieces.map(({ group }) => group)).toEqual(files.map(() => 0));
  expect(score(layout, { version: 1, pieces: files.map(({ piece }) => piece) }).perfect).toBe(true);
  for (const [index, { piece }] of files.entries())
    expect(layout.pieces[index].matrix?.[0]).toBeCloseTo(piece.matrix[0], 1);
});

test("fragments too plain to be found on the reference are joined by their edges", async () => {
  const photo = await loadPhoto("coffee.png");
  const plain = {
    ...photo,
    data: photo.data.map((value, at) => (at % 4 < 3 && at < photo.data.length / 2 ? 120 : value)),
  };
  const { picture, truth } = await cut(plain, { ...INLINE, pieces: 16, pieceSize: 64 });
  const layout = await solve(picture, { ...INLINE, reference: plain });
  expect(codesOf(layout)).toEqual([]);
  expect(score(layout, truth).perfect).toBe(true);
});
