// One bundle, split so that a command loads only its own code: resolving many small modules costs more than a small solve.
import { readFileSync, rmSync } from "node:fs";
import { bundledFiles, writeNotices } from "@puzzlewerk/tooling/build/notices";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { main: "src/main.ts", "sudoku-worker": "src/sudoku/worker.ts" },
  outdir: "dist",
  bundle: true,
  metafile: true,
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: ["sharp", "pdfkit"],
  define: { VERSION: JSON.stringify(version) },
  // The bundled CommonJS libraries require Node's own modules.
  banner: { js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);' },
});
writeNotices(bundledFiles(metafile));
