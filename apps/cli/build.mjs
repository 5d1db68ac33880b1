// A bundle for each group of commands. Shared chunks would be many, and loading them costs as much as a small solve.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { bundledFiles, writeNotices } from "@puzzlewerk/tooling/build/notices";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const groups = readdirSync("src").filter((name) => existsSync(`src/${name}/commands.ts`));

const bundle = (entry) =>
  build({
    ...entry,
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
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
  });
const program = (name, run) =>
  bundle({
    entryNames: name,
    stdin: { contents: `import { runProgram } from "./program.ts"; ${run}`, resolveDir: "src" },
  });

rmSync("dist", { recursive: true, force: true });
const results = await Promise.all([
  bundle({ entryPoints: { main: "src/main.ts", "sudoku-worker": "src/sudoku/worker.ts" } }),
  program("program", "await runProgram();"),
  ...groups.map((name) =>
    program(name, `import { addCommands } from "./${name}/commands.ts"; await runProgram(addCommands);`),
  ),
]);
writeNotices(results.flatMap(({ metafile }) => bundledFiles(metafile)));
