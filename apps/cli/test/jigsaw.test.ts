import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { photoPath } from "@puzzlewerk/tooling/testing/photos";
import sharp from "sharp";
import { expect, test } from "vitest";
import { inFlags } from "../src/shared/flags.js";
import { CLI, runCli } from "./run-cli.js";
import { scratchFolder } from "./scratch.js";

const rawOf = (file) => sharp(file).toColourspace("rgb16").ensureAlpha().raw({ depth: "ushort" }).toBuffer();

/** A scratch folder that holds photo.png, 400x280, and a way to run the commands in it. */
async function workshop() {
  const at = scratchFolder();
  await sharp(photoPath("chelsea.png")).resize(400, 280).toFile(at("photo.png"));
  return { at, jigsaw: (line, input?) => runCli(["jigsaw", ...line.split(" ")], { cwd: at(), input }) };
}

test("shuffle, solve with no flags, and score", async () => {
  const { at, jigsaw } = await workshop();
  expect(jigsaw("shuffle photo.png --tile 50x40 --truth truth.json").stdout).toContain("56 tiles");
  const solved = jigsaw("solve photo-shuffled.png");
  expect(solved.stderr).toContain("8x7 tiles of 50x40 pixels");
  expect(solved.stdout).toContain("photo-shuffled-solved.png");
  expect((await rawOf(at("photo-shuffled-solved.png"))).equals(await rawOf(at("photo.png")))).toBe(true);
  expect(jigsaw("solve photo-shuffled.png").stdout).toContain("photo-shuffled-solved-2.png");

  const layout = jigsaw("solve - --json", readFileSync(at("photo-shuffled.png"))).stdout;
  expect(jigsaw("score - truth.json", layout).stdout).toMatch(/direct +100.00%.*perfect +yes/s);
  const asPowerShellSavesIt = Buffer.from(`\uFEFF${layout}\r\n`, "utf16le");
  expect(JSON.parse(jigsaw("score - truth.json --json", asPowerShellSavesIt).stdout).neighbor).toBe(1);
});

test("mirrored tiles need no flag, and a flag against them draws advice and, under --strict, status 1", async () => {
  const { jigsaw } = await workshop();
  jigsaw("shuffle photo.png --tile 40 --rotate --mirror -o puzzle.png --truth truth.json");
  const solved = jigsaw("solve puzzle.png --strict --layout layout.json");
  expect(solved).toMatchObject({ status: 0, stdout: expect.stringContaining("verdict sure") });
  expect(jigsaw("score layout.json truth.json").stdout).toMatch(/perfect +yes/);
  const advised = { stderr: expect.stringContaining("Try --rotate --mirror.") };
  expect(jigsaw("solve puzzle.png --no-mirror --json")).toMatchObject({ status: 0, ...advised });
  expect(jigsaw("solve puzzle.png --no-mirror --json --strict")).toMatchObject({ status: 1, ...advised });
});

test("--region names the board", async () => {
  const { jigsaw } = await workshop();
  jigsaw("shuffle photo.png --tile 40 -o puzzle.png");
  const { sheet } = JSON.parse(jigsaw("solve puzzle.png --region 80,40,200x160 --tile 40 --json").stdout);
  expect(sheet).toMatchObject({ left: 80, top: 40, cols: 5, rows: 4 });
  expect(jigsaw("solve puzzle.png --region 300,0,200x160")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--region reaches to 500,160"),
  });
});

test("16 bits and alpha come through a shuffle and a solve", async () => {
  const { at, jigsaw } = await workshop();
  const narrow = await sharp(at("photo.png")).ensureAlpha().raw().toBuffer();
  const wide = Uint16Array.from(narrow, (value, index) => (index % 4 === 3 ? index : value * 256 + (index % 251)));
  await sharp(wide, { raw: { width: 400, height: 280, channels: 4 } })
    .toColourspace("rgb16")
    .toFile(at("deep.png"));
  jigsaw("shuffle deep.png --tile 40 -o puzzle.png");
  expect(jigsaw("solve puzzle.png -o solved.png --heat-map heat.png -q")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
  expect((await rawOf(at("solved.png"))).equals(Buffer.from(wide.buffer))).toBe(true);
  expect(await sharp(at("heat.png")).metadata()).toMatchObject({ width: 400, height: 280 });
});

test("a folder of uneven tiles among strays gives back the picture", async () => {
  const { at, jigsaw } = await workshop();
  mkdirSync(at("tiles"));
  const lefts = [0, 66, 133, 200, 266, 333, 400];
  for (let cell = 0; cell < 24; cell++) {
    const [left, right] = lefts.slice(cell % 6);
    const region = { left, top: 70 * Math.floor(cell / 6), width: right - left, height: 70 };
    await sharp(at("photo.png"))
      .extract(region)
      .toFile(at(`tiles/pièce ${(cell * 7) % 24}.png`));
  }
  writeFileSync(at("tiles/notes.txt"), "good luck");
  copyFileSync(at("photo.png"), at("tiles/preview.png"));
  const { stdout, stderr } = jigsaw("solve tiles --json -o solved.png");
  expect(stderr).toMatch(/notes\.txt.*preview\.png \(400x280\)/s);
  expect(JSON.parse(stdout).files).toHaveLength(24);
  expect((await rawOf(at("solved.png"))).equals(await rawOf(at("photo.png")))).toBe(true);
  writeFileSync(at("tiles/first.png"), readFileSync(at("tiles/pièce 0.png")));
  expect(jigsaw("solve tiles -o tiles/first.png").stderr).toContain("over the input");
});

test("a whole picture is left as it is, with a warning that names the flag", async () => {
  const { at, jigsaw } = await workshop();
  expect(jigsaw("solve photo.png -o same.png")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Warning: .*--tile/),
  });
  expect((await rawOf(at("same.png"))).equals(await rawOf(at("photo.png")))).toBe(true);
});

test("mistakes give one line and status 2, and write nothing", async () => {
  const { at, jigsaw } = await workshop();
  for (const [line, message] of [
    ["solve missing.png", /missing\.png: no such file/],
    ["solve photo.png --tile 500", /does not fit in the 400x280 picture/],
    ["solve photo.png --tile 1", /photo\.png has 112000 tiles/],
    ["solve photo.png --tile 40 --lock 99:0,0", /of --lock is 99/],
    ["solve photo.png --tile big", /such as 28 or 64x48/],
    ["solve photo.png -o ./photo.png", /over the input/],
    ["solve photo.png -o out.doc", /\.png \.jpg/],
    ["solve photo.png --json -o -", /both write to standard output/],
    ["shuffle photo.png -o a.png --truth a.png", /both write to a\.png/],
    ["score photo.png photo.png", /photo\.png is not text/],
  ]) {
    const { status, stderr } = jigsaw(line);
    expect([status, ...stderr.trimEnd().split("\n")], line).toEqual([2, expect.stringMatching(message)]);
  }
  expect(readdirSync(at())).toEqual(["photo.png"]);
});

test("a picture can go to standard output", async () => {
  const { stdout } = spawnSync(process.execPath, [
    CLI,
    "jigsaw",
    "shuffle",
    photoPath("coffee.png"),
    "--tile",
    "50",
    "-o",
    "-",
  ]);
  expect(await sharp(stdout).metadata()).toMatchObject({ format: "png", width: 600, height: 400 });
});

test("Ctrl-C stops a solve and leaves nothing behind", async () => {
  const { at, jigsaw } = await workshop();
  mkdirSync(at("in"));
  jigsaw("shuffle photo.png --tile 4 --noise 30 -o in/puzzle.png");
  await sharp([at("in/puzzle.png"), at("photo.png")], { join: { animated: true } }).toFile(at("in/puzzle.gif"));
  const flags = "jigsaw solve in/puzzle.gif --tile 4 --rotate --effort thorough".split(" ");
  const child = spawn(process.execPath, [CLI, ...flags], { cwd: at() });
  // The note about the second frame tells that the command is under way.
  await once(child.stderr, "data");
  child.kill("SIGINT");
  // A shell shows either as status 130: the signal ends decoding, and an orderly exit the workers.
  expect([
    [130, null],
    [null, "SIGINT"],
  ]).toContainEqual(await once(child, "exit"));
  expect(readdirSync(at())).toEqual(["in", "photo.png"]);
});

test("the library's options are named as flags", () => {
  expect(
    inFlags('`rotate: true`, `grid: "unknown"`, `grid: { cols: 3, rows: 2 }`, `refine: false`, `gap: 2`, `other`'),
  ).toBe("--rotate, --grid unknown, --grid 3x2, --no-refine, --gap 2, `other`");
});
