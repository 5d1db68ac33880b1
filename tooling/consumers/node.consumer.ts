import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { libraries } from "../release/packages.mjs";
import { compileApp, expectSuccess, importable, runAppInNode, writeApp } from "./app.js";
import { expectCommandToWork } from "./command.js";
import { installTarballs, runNode, useFolder, withSiblings } from "./project.js";

// HiGHS is several times this size, and must stay behind a dynamic import.
const MOST_BYTES_ON_IMPORT = 1_000_000;
const WASM_IN_BASE64 = "AGFzbQ";

/** The files that importing `specifier` loads at once, with their texts. */
async function eagerFiles(folder: string, specifier: string): Promise<Map<string, string>> {
  const stdin = { contents: `export * from "${specifier}";`, resolveDir: folder };
  const options = { bundle: true, write: false, metafile: true, platform: "node", format: "esm" } as const;
  const { inputs } = (await build({ stdin, absWorkingDir: folder, ...options })).metafile;
  const files = new Map([["<stdin>", ""]]);
  for (const file of files.keys()) {
    for (const { path, kind, external } of inputs[file].imports) {
      if (kind !== "dynamic-import" && !external) files.set(path, readFileSync(join(folder, path), "utf8"));
    }
  }
  return files;
}

describe.each(libraries())("$name, installed alone", (library) => {
  const folder = useFolder();
  const specifiers = importable(library);
  beforeAll(async () => {
    await installTarballs(folder, [library.name]);
    await writeApp(folder, [library]);
  });

  test("brings only the packages that it is built on", () => {
    const installed = readdirSync(join(folder, "node_modules/@puzzlewerk")).map((name) => `@puzzlewerk/${name}`);
    expect(installed.sort()).toEqual(withSiblings([library.name]).sort());
    expect(existsSync(join(folder, "node_modules/sharp"))).toBe(false);
  });

  test("has types under bundler resolution", () => compileApp(folder, "bundler"));

  test("has types under nodenext, does real work in Node, and lets it exit", async () => {
    await compileApp(folder, "nodenext");
    expectSuccess(await runAppInNode(folder), [library]);
  });

  test("compiles no WebAssembly and starts no worker on import", async () => {
    const program = `
      const events = [];
      process.on("worker", () => events.push("worker"));
      for (const name of ["Module", "compile", "instantiate"]) WebAssembly[name] = function () { events.push(name); };
      for (const specifier of ${JSON.stringify(specifiers)}) await import(specifier);
      setImmediate(() => console.log(JSON.stringify(events)));`;
    expect(JSON.parse(await runNode(folder, "--input-type=module", "--eval", program))).toEqual([]);
  });

  test("loads no other package's WebAssembly, and nothing heavy, on import", async () => {
    const files = await eagerFiles(folder, library.name);
    const withWasm = [...files].filter(([, text]) => text.includes(WASM_IN_BASE64)).map(([path]) => path);
    expect(withWasm.filter((path) => !path.includes(library.name))).toEqual([]);
    expect([...files.values()].join("").length).toBeLessThan(MOST_BYTES_ON_IMPORT);
  });
});

describe("@puzzlewerk/cli, installed alone", () => {
  const folder = useFolder();
  test("gives a working command", async () => {
    await installTarballs(folder, ["@puzzlewerk/cli"]);
    await expectCommandToWork(folder);
  });
});
