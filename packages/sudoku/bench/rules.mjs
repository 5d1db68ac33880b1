// Proves puzzles with rules unique, set-up included, and gives the processor time beside that of a classic proof.
//   node bench/rules.mjs [FILE...]    each FILE holds puzzles in any known format; without one, killers are generated
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { countSolutions, formatGrid, GridSplitter, generate } from "../dist/index.js";

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function textsIn(file) {
  const splitter = new GridSplitter();
  return [...splitter.push(readFileSync(file, "utf8")), ...splitter.end()].map(({ text }) => text);
}

const made = (length, options) =>
  Array.from({ length }, (_, seed) =>
    formatGrid(generate({ seed, ...options }), { format: options ? "json" : "line" }),
  );

const files = process.argv.slice(2);
const sets =
  files.length > 0
    ? files.map((file) => [basename(file), textsIn(file)])
    : [["Generated killers", made(40, { killer: true })]];
const results = sets.map(([name, texts]) => [name, texts.map((text) => milliseconds(() => countSolutions(text)))]);

const classics = made(1000);
const classic =
  milliseconds(() => Array.from({ length: 100 }, () => classics.map((line) => countSolutions(line)))) / 1e5;
for (const [name, times] of results) {
  const total = times.reduce((sum, time) => sum + time);
  const ratio = Math.round(total / times.length / classic);
  console.log(
    `${name}: ${times.length} in ${total.toFixed(0)} ms, the slowest in ${Math.max(...times).toFixed(0)} ms; each as long as ${ratio} classic proofs`,
  );
}
