// Runs the benchmarks: all of them, or the one named first, with the arguments that follow.
import { spawnSync } from "node:child_process";

const BENCHMARKS = {
  mgc: "packages/mgc/bench/kernel.mjs",
  jigsaw: "packages/jigsaw/bench/solve.mjs",
  shapes: "packages/shapes/bench/cut-puzzles.mjs",
  fragments: "packages/fragments/bench/torn-photos.mjs",
  sudoku: "packages/sudoku/bench/search.mjs",
  lux: "packages/lux/bench/scaling.mjs",
  demo: "apps/demo/bench/page.mjs",
};

const [only, ...args] = process.argv.slice(2);
if (only !== undefined && !Object.hasOwn(BENCHMARKS, only)) {
  console.error(`There is no benchmark "${only}"; name one of ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}
for (const name of only ? [only] : Object.keys(BENCHMARKS)) {
  console.log(`\n== ${name} ==`);
  if (spawnSync(process.execPath, [BENCHMARKS[name], ...args], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
