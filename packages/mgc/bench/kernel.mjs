// The pruned search against full scans in plain JavaScript and in C, on one thread.
//
//   node packages/mgc/bench/kernel.mjs [PICTURE...]
//
// Each picture is cut into tiles. With none, overlapping tiles from the sample photos stand in for large pictures.
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { EdgeSet } from "../dist/index.js";
import { plainEdges, plainOneWay } from "../test/plain.mjs";
import { runNative } from "./native.mjs";

const tooling = new URL("../../../tooling/", import.meta.url);
const sharp = createRequire(tooling)("sharp");

const TILE = 28;
const DEPTH = 16;
/** The jigsaw solver's first pass. */
const SOLVERS = { depth: 6, epsilon: 0.5 };
/** The targets on which the speed of plain JavaScript is taken. */
const BLOCK = 1024;

const range = (start, count) => Int32Array.from({ length: count }, (_, i) => start + i);
const report = (label, ratio, note = "") =>
  console.log(`  ${label.padEnd(44)}${ratio.toFixed(2).padStart(8)}x  ${note}`);

function fastestMs(work, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** The right edges of the tiles at every `step` pixels, in a scrambled order, and then their left edges. */
async function edgesOf(paths, step) {
  const tiles = [];
  for (const path of paths) {
    const picture = sharp(path).removeAlpha().toColourspace("srgb");
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
    for (let y = 0; y + TILE <= info.height; y += step) {
      for (let x = 0; x + TILE <= info.width; x += step) {
        const pixel = (right, down) => data.subarray(3 * ((y + down) * info.width + x + right)).subarray(0, 3);
        tiles.push({ pixel, key: Math.imul(tiles.length, 0x9e3779b1) });
      }
    }
  }
  tiles.sort((a, b) => a.key - b.key);
  const count = tiles.length;
  const [outer, inner] = [0, 1].map((inset) => {
    const line = new Float32Array(2 * count * TILE * 3);
    tiles.forEach(({ pixel }, tile) => {
      for (let p = 0; p < TILE; p++) {
        line.set(pixel(TILE - 1 - inset, p), 3 * (tile * TILE + p));
        line.set(pixel(inset, TILE - 1 - p), 3 * ((count + tile) * TILE + p));
      }
    });
    return line;
  });
  return { length: TILE, outer, inner };
}

/** One-way scores a millisecond. */
function plainRateOf(plain) {
  const rows = range(0, BLOCK / 32);
  const scores = new Float32Array(rows.length * BLOCK);
  const scoreRow = (row) => {
    for (let i = 0; i < BLOCK; i++) scores[row * BLOCK + i] = plainOneWay(plain[row], plain[BLOCK + i]);
  };
  return scores.length / fastestMs(() => rows.forEach(scoreRow), 100);
}

function compareSearch(edges, plainRate, native, options) {
  const count = edges.outer.length / (6 * TILE);
  const [rights, lefts] = [range(0, count), range(count, count)];
  let best;
  const prunedMs = fastestMs(() => {
    const set = new EdgeSet(edges);
    best = [
      set.best({ queries: rights, targets: lefts, ...options }),
      set.best({ queries: lefts, targets: rights, ...options }),
    ];
    set.dispose();
  }, 6);
  // A full scan takes two one-way scores for each pair, before any choosing.
  report(
    "against a full scan in plain JavaScript",
    (2 * count * count) / plainRate / prunedMs,
    `${prunedMs.toFixed(0)} ms`,
  );
  if (!native) return;
  const firstOf = (i) => best[Math.floor(i / count)].candidates[(i % count) * options.depth];
  const share = ((50 * native.best.filter((edge, i) => edge === firstOf(i)).length) / count).toFixed(1);
  report("against a full scan in C", native.scanMs / prunedMs, `same first choice for ${share}%`);
}

const photos = ["chelsea.png", "coffee.png", "ihc.png", "rocket.jpg"].map((name) =>
  fileURLToPath(new URL(`../assets/photos/${name}`, tooling)),
);
let plainRate;
const given = process.argv.slice(2).map((path) => [basename(path), [path], TILE]);
for (const [name, paths, step] of given.length > 0 ? given : [15, 6].map((step) => ["sample photos", photos, step])) {
  const edges = await edgesOf(paths, step);
  const tiles = edges.outer.length / (6 * TILE);
  console.log(`${name}: ${tiles} tiles, left and right sides`);
  if (tiles < BLOCK) {
    console.log(`  skipped: it takes at least ${BLOCK} tiles`);
    continue;
  }
  const plain = plainEdges(edges);
  // Once any WebAssembly memory has grown, V8 checks typed arrays more slowly. So the twin is timed before that.
  plainRate ??= plainRateOf(plain);
  const native = runNative(plain, DEPTH);
  if (!native) console.log("  no C compiler was found; set CC to compare with native code");
  console.log(` The exact best ${DEPTH}`);
  compareSearch(edges, plainRate, native, { depth: DEPTH });
  console.log(` The solver's search: the best ${SOLVERS.depth}, with an epsilon of ${SOLVERS.epsilon}`);
  compareSearch(edges, plainRate, native, SOLVERS);
}
