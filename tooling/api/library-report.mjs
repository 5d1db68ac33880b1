// API Extractor brings its own TypeScript: version 7 has no compiler API.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { internalPackages } from "../release/packages.mjs";

const typesOf = ({ file }) => file.replace(/\.js$/, ".d.ts");

function configFor(library, entry, scratch) {
  const silent = { default: { logLevel: "none" } };
  const compilerOptions = { module: "nodenext", lib: ["es2023", "dom"], types: [], strict: true, skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(library.folder, "package.json"),
    configObject: {
      projectFolder: library.folder,
      mainEntryPointFilePath: typesOf(entry),
      // Their types are public where a library passes them on, so they are spelled out.
      bundledPackages: internalPackages().map(({ name }) => name),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [typesOf(entry)] } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: scratch,
        reportTempFolder: join(scratch, "temp"),
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: "error" } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
}

/** The declarations behind each entry point, as `{ entry, text }`. Types that exports only mention are there too. */
export function libraryReports(library, entries) {
  const scratch = mkdtempSync(join(tmpdir(), "puzzlewerk-api-"));
  try {
    const configs = entries.map((entry) => configFor(library, entry, scratch));
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: entries.map(typesOf) });
    return entries.map((entry, i) => {
      const messageCallback = (message) => {
        message.handled = message.logLevel !== "error";
      };
      const { succeeded } = Extractor.invoke(configs[i], { localBuild: true, compilerState, messageCallback });
      if (!succeeded) throw new Error(`The types of ${entry.specifier} could not be read.`);
      const [, code] = /```ts\n([\s\S]*)\n```/.exec(readFileSync(join(scratch, "report.api.md"), "utf8"));
      const text = code.replace(/^\/\/ @public\n|^\/\/ \(No @packageDocumentation.*\n/gm, "").trim();
      return { entry, text: `${text}\n` };
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The names in a report that are exported without a doc comment. */
export function undocumentedExports(text) {
  const declarations = [...text.matchAll(/^(\/\/ @public \(undocumented\)\n)?export (?:abstract )?\w+ (\w+)/gm)];
  // One comment serves all of a function's overloads.
  const documented = new Set(declarations.filter(([, mark]) => !mark).map(([, , name]) => name));
  return [...new Set(declarations.map(([, , name]) => name))].filter((name) => !documented.has(name));
}
