// The whole solver, as ratios within one run: workers, phases, growth, repeated solves and cancelling.
//
//   node packages/jigsaw/bench/solve.mjs [--picture FILE] [--peer "COMMAND {}"]
//
// --picture is a large photo to use instead of an enlarged sample. --peer times another solver's command beside ours:
// {} stands for a scrambled PNG of 28-pixel tiles, and {cols} and {rows} for its grid.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { score, shuffle, solve } from "../dist/index.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const sharp = createRequire(inRepo("tooling/"))("sharp");
const { values } = parseArgs({ options: { picture: { type: "string" }, peer: { type: "string" } } });
const TILE = 28;
const scratch = mkdtempSync(join(tmpdir(), "jigsaw-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const report = (label, figure, note = "") => console.log(`  ${label.padEnd(44)}${figure.padStart(9)}  ${note}`);
const times = (ratio) => `${ratio.toFixed(2)}x`;

/** A scrambled picture of so many tiles. An enlarged sample is given a texture, or its tiles would be all but flat. */
async function puzzleOf(cols, rows, rotate = false) {
  const [width, height] = [cols * TILE, rows * TILE];
  const photo = sharp(values.picture ?? inRepo("assets/photos/coffee.png")).resize(width, height);
  const data = await photo.toColourspace("srgb").ensureAlpha().raw().toBuffer();
  if (!values.picture) {
    const grey = { width: width / 4, height: height / 4, data: new Uint8Array((width * height) / 4).fill(128) };
    const grain = shuffle(grey, { tile: 7, noise: 10 }).picture;
    const texture = await sharp(grain.data, { raw: { ...grain, channels: 4 } })
      .removeAlpha()
      .resize(width, height)
      .raw()
      .toBuffer();
    const pixels = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
    for (let at = 0; at < texture.length; at++) pixels[at + Math.floor(at / 3)] += texture[at] - 128;
  }
  return shuffle({ width, height, data }, { tile: TILE, rotate });
}

/** The milliseconds of each phase of one solve. */
async function phasesOf({ picture }, options) {
  const spent = { all: -performance.now() };
  let [last, since] = ["cut", performance.now()];
  const onProgress = ({ phase }) => {
    spent[last] = (spent[last] ?? 0) + performance.now() - since;
    [last, since] = [phase, performance.now()];
  };
  await solve(picture, { tile: TILE, onProgress, ...options });
  onProgress({});
  return { ...spent, all: spent.all + performance.now() };
}

/** Each phase at its fastest, on one worker and on two. They take turns, so that both meet the same load. */
async function onOneAndTwo(puzzle, runs, options) {
  const fastest = [{}, {}];
  for (let run = 0; run < 2 * runs; run++) {
    const best = fastest[run % 2];
    const spent = await phasesOf(puzzle, { workers: 1 + (run % 2), ...options });
    for (const [phase, ms] of Object.entries(spent)) best[phase] = Math.min(ms, best[phase] ?? ms);
  }
  return fastest;
}

function timed(command, args, options) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** The command line on a puzzle, as a whole process. */
async function wholeProcess({ picture, truth }) {
  const file = join(scratch, "puzzle.png");
  await sharp(picture.data, { raw: { ...picture, channels: 4 } })
    .removeAlpha()
    .toFile(file);
  const peak = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const args = ["jigsaw", "solve", file, "--tile", `${TILE}`, "--json", "-o", join(scratch, "solved.png")];
  const { seconds, stdout, stderr } = timed(process.execPath, [
    "--import",
    peak,
    inRepo("apps/cli/bin/puzzlewerk.js"),
    ...args,
  ]);
  const megabytes = Number(stderr.match(/peak (\d+)/)[1]) / 1024;
  const neighbor = (100 * score(JSON.parse(stdout), truth).neighbor).toFixed(1);
  report(`${truth.order.length} tiles`, `${seconds.toFixed(2)} s`, `${megabytes.toFixed(0)} MB, neighbor ${neighbor}`);
  if (values.peer) {
    const command = values.peer
      .replaceAll("{}", `"${file}"`)
      .replaceAll("{cols}", truth.cols)
      .replaceAll("{rows}", truth.rows);
    report("  the peer's time over ours", times(timed(command, [], { shell: true }).seconds / seconds));
  }
  return { seconds, megabytes };
}

const [small, medium] = [await puzzleOf(24, 18), await puzzleOf(66, 50)];

console.log("The command line, as a whole process");
await wholeProcess(small);
const tenth = await wholeProcess(medium);
if (!values.peer) {
  const whole = await wholeProcess(await puzzleOf(220, 150));
  report("time for ten times the tiles", times(whole.seconds / tenth.seconds));
  report("memory for ten times the tiles", times(whole.megabytes / tenth.megabytes));
}

console.log("The library on 3,300 tiles, with its workers started");
const [one, two] = await onOneAndTwo(medium, 20);
report("matching, two workers against one", times(one.match / two.match));
report("the whole solve, two workers against one", times(one.all / two.all));
for (const phase of ["cut", "match", "assemble", "refine"]) {
  report(`share of ${phase}`, `${((100 * (two[phase] ?? 0)) / two.all).toFixed(0)}%`);
}

const turned = await onOneAndTwo(await puzzleOf(66, 50, true), 10, { rotate: true, refine: false });
report("matching turned tiles, two against one", times(turned[0].match / turned[1].match));

const large = await onOneAndTwo(await puzzleOf(132, 100), 6, { refine: false });
report("matching 13,200 tiles, two against one", times(large[0].match / large[1].match));

let slowest = 0;
for (const [method, when] of [
  ["auto", "match"],
  ["auto", "refine"],
  ["lp", "assemble"],
]) {
  const controller = new AbortController();
  const abort = () => controller.abort(performance.now());
  const onProgress = ({ phase }) => phase === when && setTimeout(abort, 2);
  await solve(medium.picture, { tile: TILE, method, signal: controller.signal, onProgress }).catch((abortedAt) => {
    slowest = Math.max(slowest, performance.now() - abortedAt);
  });
}
report("the slowest cancellation", `${slowest.toFixed(1)} ms`);

console.log("200 solves of 432 tiles in one process");
const memory = [];
for (let run = 0; run < 200; run++) {
  await solve(small.picture, { tile: TILE, workers: 2 });
  memory.push(process.memoryUsage.rss());
}
report(
  "peak memory, last 50 against second 50",
  times(Math.max(...memory.slice(150)) / Math.max(...memory.slice(50, 100))),
);
