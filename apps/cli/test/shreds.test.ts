import { mkdirSync, readdirSync } from "node:fs";
import { latin, printedPage, shredded } from "@puzzlewerk/tooling/testing/printed-page";
import sharp from "sharp";
import { expect, test } from "vitest";
import { runCli } from "./run-cli.js";
import { scratchFolder } from "./scratch.js";

const stripsOf = (count, seed) => shredded(printedPage(44 * count, 1400, seed, latin), 44, seed);

/** A scratch folder with the strips in bag/, and a way to solve it. */
async function bagOf(strips) {
  const at = scratchFolder();
  mkdirSync(at("bag"));
  for (const [index, { width, height, data }] of strips.entries()) {
    await sharp(data, { raw: { width, height, channels: 4 } }).toFile(at(`bag/${(index * 11) % 31}.png`));
  }
  return { at, solve: (...flags) => runCli(["jigsaw", "solve", "bag", ...flags], { cwd: at() }) };
}

test("each page of a bag is written to a numbered file, with its heat map", async () => {
  const { at, solve } = await bagOf([...stripsOf(14, 5), ...stripsOf(14, 6)]);
  const { status, stdout } = solve("-o", "out.png", "--heat-map", "heat.png", "--strict");
  expect([status, stdout]).toEqual([0, expect.stringContaining("Placed 28 strips in 2 pages, verdict sure")]);
  expect(readdirSync(at()).sort()).toEqual([
    "bag",
    "heat-page-1.png",
    "heat-page-2.png",
    "out-page-1.png",
    "out-page-2.png",
  ]);
  expect(await sharp(at("out-page-2.png")).metadata()).toMatchObject({ width: 14 * 43, height: 1400 });
});

test("under --strict, a page that lacks strips is written, with a warning and status 1", async () => {
  const { at, solve } = await bagOf(stripsOf(10, 3).toSpliced(4, 2));
  const { status, stderr } = solve("-o", "out.png", "--strict");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Warning: The page may be incomplete")]);
  expect(readdirSync(at())).toContain("out.png");
});
