import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { createRequire } from "node:module";
import { PoolError } from "@puzzlewerk/pool";
import { photoPath } from "@puzzlewerk/tooling/testing/photos";
import sharp from "sharp";
import { expect, test } from "vitest";
import { UsageError } from "../src/shared/exit.js";
import { shortageIn } from "../src/shared/shortage.js";
import { isTyped } from "../src/shared/text-input.js";
import { batchesAhead } from "../src/sudoku/stream.js";
import { CLI, runCli } from "./run-cli.js";
import { scratchFolder } from "./scratch.js";

const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const onLinux = test.runIf(process.platform === "linux");
const small = await sharp(photoPath("coffee.png")).resize(120, 80).png().toBuffer();

test("a closed standard error loses no result", async () => {
  const at = scratchFolder();
  // The second frame draws a note before the work.
  await sharp([small, await sharp(small).flip().toBuffer()], { join: { animated: true } }).toFile(at("in.gif"));
  const args = "jigsaw solve in.gif --tile 40 -o out.png".split(" ");
  const child = spawn(process.execPath, [CLI, ...args], { cwd: at() });
  child.stderr.destroy();
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(existsSync(at("out.png"))).toBe(true);
});

onLinux("a full standard error loses no result", () => {
  const input = `${"1".repeat(81)}\n${SUDOKU}\n`.repeat(300);
  const { stdout, status } = runCli(["sudoku", "solve"], {
    input,
    stdio: ["pipe", "pipe", openSync("/dev/full", "w")],
  });
  expect([stdout.match(/^534678912/gm).length, status]).toEqual([300, runCli(["sudoku", "solve"], { input }).status]);
});

onLinux("a limit on address space is named, with a cure that works", () => {
  const script = `ulimit -v 4000000; exec "$0" "$1" sudoku solve ${SUDOKU}`;
  const run = (NODE_OPTIONS) =>
    spawnSync("sh", ["-c", script, process.execPath, CLI], { encoding: "utf8", env: { ...process.env, NODE_OPTIONS } });
  const { status, stderr } = run("");
  // Later versions of Node find the cure themselves.
  if (status !== 0) expect([status, stderr]).toEqual([71, expect.stringMatching(/out of memory.*ulimit -v.*\n$/)]);
  expect(run("--disable-wasm-trap-handler").stdout).toMatch(/^534678912/);
});

test("a dead worker is neither bad input nor a bug", () => {
  const died = (code) => new PoolError("worker-died", "A worker died", { cause: Object.assign(new Error(), { code }) });
  expect(shortageIn(died())).toMatch(/ended unexpectedly.*--workers 0/);
  expect(shortageIn(died("ERR_WORKER_OUT_OF_MEMORY"))).toMatch(/ran out of memory/);
  expect(shortageIn(died("ERR_WORKER_INIT_FAILED"))).toMatch(/would not start/);
  expect(shortageIn(new RangeError("Array buffer allocation failed"))).toMatch(/ran out of memory/);
  expect(shortageIn(new UsageError("cannot read out of memory.png"))).toBeUndefined();
});

test("Ctrl-C ends a busy main thread", async () => {
  const at = scratchFolder();
  const child = spawn(process.execPath, [CLI, "magic", "product", "-", "70", "-o", "out.csv"], { cwd: at() });
  // More than a pipe holds, so that the command is under way once it is taken.
  const square = `${`${"1 ".repeat(70)}\n`.repeat(70)}${"\n".repeat(1e6)}`;
  await new Promise((done) => child.stdin.end(square, done));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(at())).toEqual([]);
});

onLinux("Ctrl-C ends a command that waits on a named pipe, and leaves no draft", async () => {
  const at = scratchFolder();
  spawnSync("mkfifo", [at("pipe")]);
  const child = spawn(process.execPath, [CLI, "sudoku", "solve", "pipe", "-o", "out.txt"], { cwd: at() });
  const pipe = await open(at("pipe"), "w");
  await pipe.write(`${SUDOKU}\n`.repeat(3));
  await expect.poll(() => readdirSync(at()), { timeout: 60_000 }).toHaveLength(2);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  await pipe.close();
  expect(readdirSync(at())).toEqual(["pipe"]);
});

test("Ctrl-C ends a book while its pages are drawn", async () => {
  const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  const child = spawn(process.execPath, [CLI, "sudoku", "print", "-", "-o", "book.html"], { cwd: scratchFolder()() });
  child.stdin.end(`${SUDOKU}\n${solution}\n${`${SUDOKU}\n`.repeat(5000)}`);
  // The note on the solution comes between reading and drawing.
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("Sudoku's workers grow in number with the work done", () => {
  expect([0, 2000, 60_000].map((spent) => batchesAhead(16, spent))).toEqual([4, 8, 64]);
  expect(batchesAhead(2, 0)).toBe(8);
});

test("an argument is a puzzle if it looks like one, and otherwise a file", () => {
  const typed = ["8 1 6 3 5 7 4 9 2", "8,1,6,3,5,7,4,9,2", "[8 1 6; 3 5 7; 4 9 2]", SUDOKU, ".".repeat(81)];
  const links = [`https://example.org/sudoku.htm?bd=${SUDOKU}`, "https://example.org/a.html"];
  const files = ["square.csv", "2024-01-02", "1 2 3.txt", "my puzzles", "/2024/01/02 03 04", "12"];
  expect([...typed, ...links, ...files].filter(isTyped)).toEqual([...typed, ...links]);
});

test("typed squares and links are understood", () => {
  const square = "8 1 6 3 5 7 4 9 2";
  for (const words of [[square], square.split(" ")]) expect(runCli(["magic", "check", ...words]).status).toBe(0);
  const link = `https://www.sudokuwiki.org/sudoku.htm?bd=${SUDOKU.replaceAll(".", "0")}`;
  expect(runCli(["sudoku", "solve", link]).stdout).toMatch(/^534678912/);
  expect(runCli(["jigsaw", "solve", "https://example.org/a.png", "--json"]).stderr).toMatch(/it is a link/);
});

test("a stored layout past the limit is refused unread", () => {
  const path = scratchFolder()("layout.json");
  writeFileSync(path, "{");
  truncateSync(path, 101e6);
  expect(runCli(["jigsaw", "score", path, path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("limit of 100 MB"),
  });
});

test("a zip of tiles is solved, from a file or a pipe, and never written over", async () => {
  const zip = createRequire(new URL("../../../packages/codecs/", import.meta.url))("@zip.js/zip.js");
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { useWebWorkers: false });
  const add = (name, bytes) => writer.add(name, new zip.Uint8ArrayReader(new Uint8Array(Buffer.from(bytes))));
  for (const [name, place] of [4, 0, 5, 2, 1, 3].entries()) {
    const region = { left: 40 * (place % 3), top: 40 * Math.floor(place / 3), width: 40, height: 40 };
    await add(`set/tiles/${name}.png`, await sharp(small).extract(region).toBuffer());
    await add(`__MACOSX/set/tiles/._${name}.png`, "\0\x05\x16\x07");
  }
  await add("set/README.txt", "Good luck");
  const at = scratchFolder();
  writeFileSync(at("tiles.zip"), await writer.close());
  writeFileSync(at("out.png"), "an earlier result");
  const solve = (args, input) => runCli(["jigsaw", "solve", ...args.split(" ")], { cwd: at(), input });

  const { stdout, stderr } = solve("tiles.zip --grid 3x2 --json -o out.png");
  expect(stderr).toMatch(/not a picture: README\.txt\.$/m);
  expect(JSON.parse(stdout).files[0]).toMatch(/^tiles\.zip.set.tiles.0\.png$/);
  const rawOf = (file) => sharp(file).removeAlpha().raw().toBuffer();
  expect(Buffer.compare(await rawOf(at("out.png")), await rawOf(small))).toBe(0);
  expect(JSON.parse(solve("- --grid 3x2 --json", readFileSync(at("tiles.zip"))).stdout).files).toHaveLength(6);
  expect(solve("tiles.zip --layout tiles.zip").stderr).toMatch(/will not write over/);
});
