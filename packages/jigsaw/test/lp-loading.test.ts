import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { loadPhoto } from "../../../tooling/testing/photos.js";
import { score, shuffle, solve } from "../src/index.js";

test("lp gives one layout and the same rounds with and without workers", async () => {
  const { picture, truth } = shuffle(await loadPhoto("chelsea.png"), { tile: 28, rotate: true, noise: 4 });
  const solveWith = async (workers) => {
    const rounds = [];
    const onProgress = ({ round, layout }) => round && rounds.push({ ...round, layout });
    const options = { tile: 28, rotate: true, method: "lp", lp: { selection: "all" }, workers, onProgress };
    return { layout: await solve(picture, options), rounds };
  };
  const inline = await solveWith(0);
  expect(score(inline.layout, truth).neighbor).toBeGreaterThan(0.9);
  expect(inline.rounds[0].iterations).toBeGreaterThan(0);
  expect(inline.rounds[0].layout.puzzles.length).toBeGreaterThan(0);
  expect(await solveWith(2)).toEqual(inline);
});

test.each(["index.ts", "assemble.ts"])("%s loads nothing of HiGHS until it is asked for", async (entry) => {
  const { metafile, outputFiles } = await build({
    entryPoints: { entry: fileURLToPath(new URL(`../src/${entry}`, import.meta.url)) },
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "out",
    write: false,
    metafile: true,
  });
  const eager = new Set(["out/entry.js"]);
  for (const path of eager) {
    for (const next of metafile.outputs[path].imports) if (next.kind === "import-statement") eager.add(next.path);
  }
  const heavy = outputFiles.filter(({ text }) => text.includes("Highs_run") || text.length > 1e6);
  const heavyPaths = heavy.map(({ path }) => `out/${path.split(/[\\/]/).pop()}`);
  expect(heavyPaths.length).toBeGreaterThanOrEqual(2);
  expect(heavyPaths.filter((path) => eager.has(path))).toEqual([]);
});
