// Writes a user's application into a project: the programs in app/, one for each library, and the glue around them.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { entryPoints, ROOT } from "../release/packages.mjs";
import { loadPhoto } from "../testing/photos.js";
import { runNode, runTool } from "./project.js";

const TEMPLATE = fileURLToPath(new URL("app", import.meta.url));

const isInTemplate = (name: string): boolean => existsSync(join(TEMPLATE, `${name}.ts`));

interface Library {
  name: string;
  folder: string;
  exports: Record<string, string>;
}

/** What each program returned, beside what it says it should. */
export type Report = Record<string, { actual: unknown; expected: unknown }>;

/** The specifiers of a library's entry points, less those that only a worker can load. */
export const importable = (library: Library): string[] =>
  entryPoints(library).flatMap(({ specifier, workerOnly }) => (workerOnly ? [] : [specifier]));

/** A library without a program is still imported and type-checked. */
const programNames = (libraries: Library[]): string[] =>
  libraries.map(({ folder }) => basename(folder)).filter(isInTemplate);

function programsModule(libraries: Library[]): string {
  const names = programNames(libraries);
  const specifiers = libraries.flatMap(importable);
  return [
    ...names.map((name) => `import * as ${name} from "./${name}.js";`),
    ...specifiers.map((specifier, i) => `import * as entry${i} from "${specifier}";`),
    `export const programs = { ${names.join(", ")} };`,
    `export const entries: object[] = [${specifiers.map((_, i) => `entry${i}`).join(", ")}];`,
  ].join("\n");
}

/** `scope` is what the imports start with: an install from git has "puzzlewerk/" instead. */
export async function writeApp(folder: string, libraries: Library[], scope = "@puzzlewerk/"): Promise<void> {
  const names = programNames(libraries);
  const files = ["report", ...names, ...names.map((name) => `${name}-worker`).filter(isInTemplate)];
  const write = (name: string, text: string): void =>
    writeFileSync(join(folder, "src", `${name}.ts`), text.replaceAll("@puzzlewerk/", scope));
  mkdirSync(join(folder, "src"));
  for (const name of files) write(name, readFileSync(join(TEMPLATE, `${name}.ts`), "utf8"));
  write("programs", programsModule(libraries));
  for (const entry of ["node.js", "index.js"]) cpSync(join(TEMPLATE, entry), join(folder, "src", entry));

  const { width, height, data } = await loadPhoto("chelsea.png");
  mkdirSync(join(folder, "public"));
  writeFileSync(join(folder, "public/photo.json"), JSON.stringify({ width, height, data: [...data] }));
}

const TYPE_SETTINGS = {
  // Neither has the other's globals, and the packages' own declarations are checked too.
  nodenext: { module: "nodenext", lib: ["es2022"], types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] },
  bundler: { module: "esnext", moduleResolution: "bundler", lib: ["es2022", "dom"], types: [] },
};

/** Type-checks the application, and writes each module's JavaScript beside it. */
export async function compileApp(folder: string, resolution: keyof typeof TYPE_SETTINGS): Promise<void> {
  const compilerOptions = { strict: true, target: "es2022", skipLibCheck: false, ...TYPE_SETTINGS[resolution] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["src/*.ts"] }));
  await runTool(folder, "tsc");
}

export async function runAppInNode(folder: string): Promise<Report> {
  return JSON.parse(await runNode(folder, "src/node.js"));
}

export function expectSuccess(report: Report, libraries: Library[]): void {
  expect(Object.keys(report)).toEqual([...programNames(libraries), "entries"]);
  for (const [name, { actual, expected }] of Object.entries(report)) expect(actual, name).toEqual(expected);
}
