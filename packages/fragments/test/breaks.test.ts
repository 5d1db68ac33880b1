import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { expect, test, vi } from "vitest";
import { KINDS, named, shatter } from "../bench/breaks.mjs";
import { score, solve } from "../dist/index.js";
import { INLINE } from "./scenes.js";

vi.setConfig({ testTimeout: 120_000 });

test.each([
  ["straight", []],
  ["plaster", []],
  ["scuffed", []],
  ["paper", ["bare-edges"]],
])("breaks of another kind than the cutter's come out whole: %s", async (kind, codes) => {
  const { pictures, truth } = shatter(await loadPhoto("coffee.png"), KINDS[kind], { pieces: 7 });
  const layout = await solve(pictures, INLINE);
  expect(score(named(layout), truth).perfect).toBe(true);
  expect(layout.notes.map(({ code }) => code)).toEqual(codes);
});
