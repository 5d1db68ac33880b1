// WebAssembly and workers ship inside JavaScript modules, the one form that Node and every bundler load unconfigured.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundledFiles } from "./notices.mjs";

function writeGenerated(name, source) {
  mkdirSync("src/generated", { recursive: true });
  writeFileSync(`src/generated/${name}.ts`, source);
}

/** The WebAssembly of an AssemblyScript file. */
export async function compileWasm(entry, { importMemory = false } = {}) {
  const { default: asc } = await import("assemblyscript/asc");
  const flags = ["-O3", "--noAssert", "--uncheckedBehavior", "always", "--runtime", "stub", "--use", "abort="];
  if (importMemory) flags.push("--importMemory");
  let wasm;
  const { error, stderr } = await asc.main([entry, "--outFile", "out.wasm", "--enable", "simd", ...flags], {
    writeFile(_path, contents) {
      wasm = Buffer.from(contents);
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  return wasm;
}

/**
 * Compiles AssemblyScript to `src/generated/NAME.ts`, which exports `wasmBytes()`. Returns the files embedded.
 * With `importMemory` the module is handed its memory as `env.memory`, so that one memory can serve many instances.
 */
export async function embedWasm(name, entry, options) {
  const wasm = await compileWasm(entry, options);
  writeGenerated(
    name,
    `export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const text = atob("${wasm.toString("base64")}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
`,
  );
  // The compiler links in parts of its standard library.
  return [fileURLToPath(import.meta.resolve("assemblyscript/asc"))];
}

/** A worker is a single script, so whatever its code would load on demand, such as HiGHS, is left out of it. */
const withoutLazyModules = {
  name: "without-lazy-modules",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path, namespace: "nothing" } : undefined,
    );
    onLoad({ filter: /./, namespace: "nothing" }, ({ path }) => ({
      contents: `throw new Error(${JSON.stringify(`${path} is not part of this worker`)});`,
    }));
  },
};

/** The files in a bundle, without the stand-ins for what was left out. */
const realFiles = (metafile) => bundledFiles(metafile).filter((path) => !path.startsWith("nothing:"));

/** Bundles a worker into one script for Node and browsers alike. */
export async function bundleWorker(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    format: "iife",
    target: "es2022",
    external: ["node:*"],
    plugins: [withoutLazyModules],
    loader: { ".wasm": "binary" },
    define: { "globalThis.process": "undefined", "import.meta.url": '""' },
  });
  return { source: outputFiles[0].text, files: realFiles(metafile) };
}

/** Writes `src/generated/NAME.ts`, which exports a worker's script as `workerSource`. Returns the files embedded. */
export async function embedWorker(name, entry) {
  const { source, files } = await bundleWorker(entry);
  writeGenerated(name, `export const workerSource: string = ${JSON.stringify(source)};\n`);
  return files;
}

/** Gzips a dependency's file into `src/generated/NAME.ts`, which exports `unpack()`. Returns the files embedded. */
export function embedBinary(name, specifier) {
  const path = createRequire(resolve("package.json")).resolve(specifier);
  const bytes = readFileSync(path);
  writeGenerated(
    name,
    `export async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob("${gzipSync(bytes).toString("base64")}");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const bytes = new Uint8Array(${bytes.length});
  for (let end = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return bytes;
    bytes.set(value, end);
    end += value.length;
  }
}
`,
  );
  return [path];
}

/**
 * Copies an Emscripten loader into `src/generated/NAME.ts`, which exports `loader()`. The copy has none of the imports
 * and file URLs that bundlers trip on, so it must be handed its WebAssembly. Returns the files embedded.
 */
export async function embedLoader(name, specifier) {
  const withoutNode = {
    name: "without-node",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "nothing" }));
      onLoad({ filter: /./, namespace: "nothing" }, () => ({ contents: "" }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [specifier],
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    format: "iife",
    globalName: "library",
    target: "es2022",
    plugins: [withoutNode],
    define: { "globalThis.process": "undefined", "import.meta.url": '""' },
  });
  writeGenerated(
    name,
    `// @ts-nocheck\nexport function loader(): unknown {\n${outputFiles[0].text}return library.default;\n}\n`,
  );
  return realFiles(metafile);
}
