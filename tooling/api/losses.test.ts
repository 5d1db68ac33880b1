import { expect, test } from "vitest";
import { commandLosses, libraryLosses } from "./losses.mjs";

const library = `export interface Options {
    method?: "lp" | "mst";
}

export interface Result {
    cost: number;
}

export function solve(input: string, options?: Options): Result;
`;

test.each([
  ['"lp" | "mst"', '"lp" | "loop" | "mst"'],
  ["input: string", "text: string | number[]"],
  ["options?: Options", "options?: Options, more?: Map<string, number>"],
  ["    method", "    seed?: number;\n    method"],
  ["    cost", "    verdict: string;\n    cost"],
])("%j may become %j", (from, to) => {
  expect(libraryLosses(library, library.replace(from, to))).toEqual([]);
});

test.each([
  ['"lp" | "mst"', '"lp"'],
  ["method?", "method"],
  ["cost:", "cost?:"],
  ["input: string", "input: string & Brand"],
  ["options?: Options", "options?: Options, more?: string, most: number"],
  ["    method", "    seed: number;\n    method"],
  ["export interface Result", "interface Result"],
  ["function solve", "function run"],
])("%j may not become %j", (from, to) => {
  expect(libraryLosses(library, library.replace(from, to))).not.toEqual([]);
});

test("a command may gain flags and operands, and lose none", () => {
  const command = "puzzlewerk check [options] <file>\n  --json\n  --to <format>\n";
  const losses = (from, to) => commandLosses(command, command.replace(from, to));
  expect([losses("<file>", "[squares...]"), losses("--to <format>", "-t, --to <name>\n  --strict")]).toEqual([[], []]);
  expect(losses("  --json\n", "")).toEqual(["puzzlewerk check lost `--json`"]);
  expect(losses("<file>", "<file> <other>")).toHaveLength(1);
  expect(losses("check", "test")).toHaveLength(1);
});
