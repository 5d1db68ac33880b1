// Writes the static site to dist/. Every address in it is relative, so it works from any folder of any host.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { bundledFiles, NOTICES_FILE, writeNotices } from "@puzzlewerk/tooling/build/notices";
import { build } from "esbuild";
import sharp from "sharp";

const PHOTOS = "../../assets/photos";

rmSync("dist", { recursive: true, force: true });
cpSync("public", "dist", { recursive: true });

const bundled = [];
async function bundle(options) {
  const { metafile } = await build({
    ...options,
    bundle: true,
    format: "esm",
    minify: true,
    target: "es2022",
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".woff2": "file" },
    metafile: true,
  });
  bundled.push(...bundledFiles(metafile));
}

await bundle({ entryPoints: { main: "src/main.tsx", style: "src/styles/index.css" }, outdir: "dist", splitting: true });
// Split off with the screens, the solver would land in every chunk that imports anything from its package.
await bundle({ entryPoints: ["src/desk/solver.ts"], outdir: "dist/solver", splitting: true });
// Each worker is built alone, so that it shares no chunk with code that it does not need.
for (const area of readdirSync("src").filter((name) => existsSync(`src/${name}/worker.ts`))) {
  await bundle({ entryPoints: [`src/${area}/worker.ts`], outfile: `dist/workers/${area}.js` });
}

mkdirSync("dist/photos");
for (const file of readdirSync(PHOTOS).filter((name) => /\.(png|jpg)$/.test(name))) {
  cpSync(`${PHOTOS}/${file}`, `dist/photos/${file}`);
  await sharp(`${PHOTOS}/${file}`)
    .resize(160, 120)
    .toFile(`dist/photos/${parse(file).name}-small.webp`);
}

// These folders of Preact look like packages, but fall under its licence.
writeNotices(bundled.filter((file) => !/\/preact\/(hooks|jsx-runtime)\//.test(file)));
const licences = ["../../LICENSE", `${PHOTOS}/README.md`, NOTICES_FILE].map((file) => readFileSync(file, "utf8"));
// The byte-order mark tells the encoding on hosts that do not.
writeFileSync("dist/licences.txt", `\ufeff${licences.join("\n")}`);
rmSync(NOTICES_FILE);
