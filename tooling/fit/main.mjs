// Fits the project's fitted numbers to photos, and writes each part's generated file. docs/fitting.md is the manual.
//
//   npm run fit -- FOLDER... [--only PART,...] [--share FRACTION]
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { compileWasm } from "../build/embed.mjs";

const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** The parts are TypeScript, and reach into the packages' sources, so they are bundled: anew for each, which then
 * sees what the earlier ones wrote. */
async function loadParts(label) {
  const outfile = inRoot(`tooling/node_modules/.cache/fit-${process.pid}-${label}.mjs`);
  const contents = 'export * from "./parts.ts"; export * from "./photos.ts";';
  const stdin = { contents, resolveDir: inRoot("tooling/fit") };
  const alias = {
    "@puzzlewerk/placement": inRoot("packages/placement/src/index.ts"),
    "@puzzlewerk/placement/lp": inRoot("packages/placement/src/pipeline/lp-tasks.ts"),
    "@puzzlewerk/placement/solvers": inRoot("packages/placement/src/solvers.ts"),
  };
  await build({
    stdin,
    outfile,
    alias,
    ignoreAnnotations: true,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["sharp"],
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
}

function write(file, constants, origin) {
  const lines = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  writeFileSync(inRoot(file), `// Written by \`npm run fit\` from ${origin}. Do not edit.\n\n${lines.join("\n\n")}\n`);
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  execFileSync(process.execPath, [biome, "format", "--write", file], { cwd: inRoot(""), stdio: "ignore" });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, share: { type: "string", default: "1" } },
});
const { PARTS, photoPaths, readPhoto } = await loadParts("table");
const names = values.only?.split(",") ?? Object.keys(PARTS);
const share = Number(values.share);
if (!names.every((name) => name in PARTS)) fail(`--only takes some of: ${Object.keys(PARTS).join(", ")}.`);
if (!(share > 0)) fail("--share takes a number above 0, such as 0.1 for a tenth of the work.");
// biome-ignore lint/suspicious/noUndeclaredEnvVars: npm sets it, to where the user ran the command.
const folders = positionals.map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const paths = await Promise.resolve(folders)
  .then(photoPaths)
  .catch((error) => fail(`Cannot read ${error.path}. Name folders of photos.`));
if (paths.length === 0) fail("There are no photos to fit to. Name their folders: npm run fit -- FOLDER...");
const photos = await Promise.all(paths.map(readPhoto));
const origin = `${photos.length} photos in ${folders.map((folder) => basename(folder)).join(", ")}`;

for (const name of names) {
  const log = (line) => console.log(`${name}: ${line}`);
  const compile = async (path) => (await WebAssembly.instantiate(await compileWasm(inRoot(path)))).instance.exports;
  const part = (await loadParts(name)).PARTS[name];
  const before = process.cpuUsage();
  write(part.file, await part.fit({ photos, share, compile, inRoot, log }), origin);
  const { user, system } = process.cpuUsage(before);
  log(`wrote ${part.file} after ${Math.round((user + system) / 1e6)} s of processor time`);
}
