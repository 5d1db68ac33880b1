// Proves puzzles unique with the WebAssembly search and with its plain twin, and times the generator beside them.
//   node bench/search.mjs [FILE...]    each FILE is a further set of puzzles, in any known format
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { countSolutions, formatGrid, generate, parseGrid, parseGrids } from "../dist/index.js";
import { plainSearch } from "../test/plain-search.mjs";

const PLAIN_SAMPLE = 20;

/** Microseconds for each item, the best of some runs. */
function timeEach(items, runs, work) {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    for (const item of items) work(item);
    best = Math.min(best, performance.now() - start);
  }
  return (1000 * best) / items.length;
}

const made = (length, options) => Array.from({ length }, (_, seed) => formatGrid(generate({ seed, ...options })));

function compare(name, lines) {
  // Thousands of different puzzles keep the processor from learning the branches.
  const relabelled = (line, shift) => line.replace(/[1-9]/g, (digit) => ((Number(digit) + shift) % 9) + 1);
  const batch = Array.from({ length: 9 }, (_, shift) => lines.map((line) => relabelled(line, shift))).flat();
  const fast = timeEach(batch, 5, (line) => countSolutions(line));
  const sample = lines
    .filter((_, k) => k % Math.ceil(lines.length / PLAIN_SAMPLE) === 0)
    .map((line) => parseGrid(line));
  const plain = timeEach(sample, 1, ({ digits }) => plainSearch(digits, 2));
  console.log(
    `${name}: ${fast.toFixed(2)} µs a puzzle; the plain twin takes ${Math.round(plain / fast)} times as long`,
  );
  return fast;
}

const proof = compare("Minimal puzzles", made(2000));
for (const file of process.argv.slice(2)) {
  compare(
    basename(file),
    parseGrids(readFileSync(file, "utf8")).map((grid) => formatGrid(grid)),
  );
}

const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
const making = timeEach(seeds, 3, (seed) => generate({ seed }));
console.log(
  `Generating: ${making.toFixed(0)} µs a puzzle, as long as ${Math.round(making / proof)} proofs of uniqueness`,
);
