// Runs every ```js block of every README as a module of its own, beside the installed packages, sharp and the photos.
// A comment beside a `console.log`, or on the lines straight under it, is what it must print.
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { libraries, publishedPackages, ROOT } from "../release/packages.mjs";
import { installTarballs, runNode, useFolder } from "./project.js";

function examplesIn(folder: string): { title: string; code: string }[] {
  const path = join(folder, "README.md");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return [...text.matchAll(/^ *```(?:js|javascript|mjs)\r?\n([\s\S]*?)^ *```/gm)].map(({ 1: code, index }) => ({
    title: `${relative(ROOT, path)}:${text.slice(0, index).split("\n").length}`,
    code,
  }));
}

/** Marks the output of each `console.log` whose result a comment gives, and lists those results. */
function withClaims(code: string): { program: string; claims: string[] } {
  const claims: string[] = [];
  const logged = /^( *console\.log\(.*\);)((?:(?: +|\n *)\/\/.*)+)/gm;
  const program = code.replace(logged, (_, call: string, comments: string) => {
    claims.push(comments.replace(/^ *\/\//gm, ""));
    return `console.log("<claim>");${call}console.log("</claim>");`;
  });
  return { program, claims };
}

/** Node chooses its own quotes and line breaks. */
const plain = (text: string): string =>
  text
    .replaceAll("'", '"')
    .replace(/\s+/g, " ")
    .replace(/ ?([[\]{}]) ?/g, "$1")
    .trim();

describe("README examples", () => {
  const project = useFolder();
  beforeAll(() =>
    installTarballs(
      project,
      publishedPackages().map(({ name }) => name),
    ),
  );

  test("every library has one", () => {
    const without = libraries().filter(({ folder }) => examplesIn(folder).length === 0);
    expect(without.map(({ name }) => name)).toEqual([]);
  });

  for (const { title, code } of [ROOT, ...publishedPackages().map(({ folder }) => folder)].flatMap(examplesIn)) {
    test(title, async () => {
      const folder = mkdtempSync(join(project, "example-"));
      cpSync(join(ROOT, "assets/photos"), join(folder, "assets/photos"), { recursive: true });
      // git.consumer.ts shows that the two spellings give the same library.
      const { program, claims } = withClaims(code.replaceAll('from "puzzlewerk/', 'from "@puzzlewerk/'));
      writeFileSync(join(folder, "example.mjs"), program);
      const output = await runNode(folder, "example.mjs");
      const printed = [...output.matchAll(/<claim>([\s\S]*?)<\/claim>/g)].map(([, text]) => plain(text));
      expect(printed).toEqual(claims.map(plain));
    });
  }
});
