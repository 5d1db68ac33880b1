import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { photoPath } from "@puzzlewerk/tooling/testing/photos";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "./run-cli.js";

const cwd = mkdtempSync(join(tmpdir(), "puzzlewerk-shapes-"));
const shapes = (line: string, input?: string) => runCli(["shapes", ...line.split(" ")], { cwd, input });
afterAll(() => rmSync(cwd, { recursive: true }));

beforeAll(() => {
  const flags = "--grid 3x2 --piece-size 64 --truth truth.json".split(" ");
  const { stdout } = runCli(["shapes", "cut", photoPath("coffee.png"), ...flags], { cwd });
  expect(stdout).toBe("Cut 6 pieces in a 3x2 grid: coffee-pieces.png\n");
});

test("a cut puzzle is solved, drawn and scored", async () => {
  const { stdout, stderr } = shapes("solve coffee-pieces.png --shape-only --json -o solved.png --guide guide.png");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).not.toHaveProperty("files");
  expect(JSON.parse(shapes("score - truth.json --json", stdout).stdout).perfect).toBe(true);
  expect(Math.abs((await sharp(join(cwd, "solved.png")).metadata()).width - 192)).toBeLessThan(3);
  expect(existsSync(join(cwd, "guide.png"))).toBe(true);
});

test("a folder of photos names each piece's file, and a cut-off piece is shown on a picture", async () => {
  mkdirSync(join(cwd, "photos"));
  const scan = sharp(join(cwd, "coffee-pieces.png"));
  const pitch = ((await scan.metadata()).width - 8) / 3;
  for (let slot = 0; slot < 6; slot++) {
    const [left, top] = [4 + (slot % 3) * pitch, 4 + Math.floor(slot / 3) * pitch];
    const height = slot === 5 ? Math.round(0.6 * pitch) : pitch;
    await scan
      .clone()
      .extract({ left, top, width: pitch, height })
      .toFile(join(cwd, `photos/${slot}.png`));
  }
  const { stdout, stderr, status } = shapes("solve photos");
  expect(stderr).toContain("Warning: 1 shape cut off by a picture's edge left out");
  expect([status, stdout]).toEqual([0, "Placed 5 pieces in a 3x2 grid: photos-solved.png, photos-problems.png\n"]);
  expect(JSON.parse(shapes("solve photos --json").stdout).files).toEqual(
    [0, 1, 2, 3, 4].map((slot) => join("photos", `${slot}.png`)),
  );
});

test("a part of a puzzle is placed by its box picture, and asked what fits", () => {
  const box = photoPath("coffee.png");
  runCli(["shapes", "cut", box, ..."--grid 4x3 --piece-size 64 --missing 3 -o part.png".split(" ")], { cwd });
  const flags = "--strict --places places.png --layout part.json".split(" ");
  const { stdout, status } = runCli(["shapes", "solve", "part.png", "--reference", box, ...flags], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("; located 9 on the reference: places.png, part.json")]);
  expect(shapes("fits part.json --piece 1,1").stdout).toMatch(
    /^100% {2}\d,\d in photo 1: its \w+ against the \w+ of \d,\d\n/,
  );
});

test("--strict fails when the verdict is not sure", () => {
  shapes("cut coffee-pieces.png --grid 3x2 --piece-size 64 --missing 5 -o one.png");
  const { status, stdout, stderr } = shapes("solve one.png --strict");
  expect([status, stdout]).toEqual([1, "Found 1 piece, and joined none (failed): one-solved.png\n"]);
  expect(stderr).toContain("Warning: Most pieces found no place");
});

test.each([
  ["solve coffee-pieces.png --places places.png", /needs the box picture/],
  ["fits part.json --piece 9,9", /no piece is labelled 9,9/],
  ["solve coffee-pieces.png --guide coffee-pieces.png", /will not write over the input/],
  ["solve coffee-pieces.png -o a.png --guide a.png", /both write to a.png/],
  ["solve coffee-pieces.png --grid 2x2", /cannot hold the 6 pieces/],
  ["cut coffee-pieces.png --pieces 99999", /limit is 5,000/],
  ["score truth.json truth.json", /cannot read truth.json: this is not a layout/],
])("%s is refused in one line", (line, message) => {
  const before = readFileSync(join(cwd, "coffee-pieces.png"));
  const { status, stderr } = shapes(line);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  expect(readFileSync(join(cwd, "coffee-pieces.png")).equals(before)).toBe(true);
});
