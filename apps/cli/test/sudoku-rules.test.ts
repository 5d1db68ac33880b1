import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatGrid, generate, parseGrids, rate, solve } from "@puzzlewerk/sudoku";
import { afterAll, expect, test, vi } from "vitest";
import { waitNotice } from "../src/sudoku/wait-notice.js";
import { runCli } from "./run-cli.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = formatGrid(solve(PUZZLE));

const cwd = mkdtempSync(join(tmpdir(), "sudoku-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const sudoku = (args: string[], input?: string) => runCli(["sudoku", ...args], { input, cwd });
const read = (name: string) => readFileSync(join(cwd, name), "latin1");

test("--rules adds what a line cannot say, and names what it does not know", () => {
  const puzzle = generate({ seed: 1, rules: { size: 6, diagonal: "both" } });
  const { stdout } = sudoku(["solve", formatGrid(puzzle), "--rules", "diagonal", "--json"]);
  expect(JSON.parse(stdout).digits).toEqual(solve(puzzle).digits);
  expect(sudoku(["solve", PUZZLE, "--rules", "fog"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"fog" is not supported'),
  });
});

test("a link or a game ID is the argument", () => {
  expect(sudoku(["solve", formatGrid(PUZZLE, { format: "sudokuwiki" })]).stdout).toBe(`${SOLUTION}\n`);
  expect(sudoku(["convert", "2x2:1_2m4"]).stdout).toBe("12.............4\n");
});

test("a rule in words stops a count and is told of in a copy, unless it is waved aside", () => {
  const draft = JSON.stringify({ digits: new Array(16).fill(0), rules: { size: 4, description: "Corners are odd." } });
  const stderr = expect.stringContaining("Corners are odd.");
  expect(sudoku(["count"], draft)).toMatchObject({ status: 2, stderr });
  expect(sudoku(["convert"], draft)).toMatchObject({ status: 0, stderr });
  expect(sudoku(["count", "--limit", "999", "--ignore-description"], draft).stdout).toBe("288\n");
});

test("a long wait is remarked on once, and a short one not at all", async () => {
  vi.useFakeTimers();
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  const patiently = waitNotice("explain", true);
  const counts = [];
  for (const milliseconds of [1000, 9000, 9000]) {
    patiently(new Promise((resolve) => setTimeout(resolve, milliseconds)));
    await vi.advanceTimersByTimeAsync(10_000);
    counts.push(said.mock.calls.length);
  }
  said.mockRestore();
  vi.useRealTimers();
  expect(counts).toEqual([0, 1, 1]);
});

test("generated puzzles keep their rules, in a run of several levels", () => {
  const grids = parseGrids(
    sudoku(["generate", "--rules", "killer", "--size", "6", "--level", "easy:2,medium", "--seed", "4"]).stdout,
  );
  expect(grids.map((grid) => rate(grid).level)).toEqual(["easy", "easy", "medium"]);
  expect(grids[2]).toEqual(generate({ seed: 4, rules: { size: 6 }, killer: true, level: "medium" }));
  expect(sudoku(["convert", "--to", "line"], JSON.stringify(grids[0])).stderr).toContain("leaves out: Killer cages");
});

test("lists solutions and possible digits, and hints at a cell", () => {
  const open = "12343412........";
  expect(sudoku(["solve", open, "--all"]).stdout.trim().split("\n")).toHaveLength(4);
  expect(JSON.parse(sudoku(["solve", open, "--possible", "--json"]).stdout).possible[8]).toEqual([2, 4]);
  expect(sudoku(["hint", PUZZLE, "--cell", "e5"]).stdout).toContain("r5c5 is 5");
});

test("a book is German, numbered, and without the solutions that its input lists", () => {
  sudoku(
    ["print", "--levels", "--solutions", "--language", "de", "--page-numbers", "-o", "book.html"],
    `${PUZZLE}\n${SOLUTION}\n`,
  );
  const html = readFileSync(join(cwd, "book.html"), "utf8");
  expect([...html.matchAll(/class="(?:caption|page-number)"[^>]*>([^<]*)/g)].map(([, text]) => text)).toEqual([
    "1 · leicht",
    "1",
    "Lösungen",
    "1",
    "2",
  ]);
});

test("a PDF has its pages at the trim size, and refuses a title that its font lacks", () => {
  sudoku(["print", "--paper", "6x9", "--per-page", "1", "-o", "book.pdf"], `${PUZZLE}\n`.repeat(3));
  expect(read("book.pdf").match(/\/MediaBox \[0 0 432 648\]/g)).toHaveLength(3);
  expect(read("book.pdf")).toMatch(/^%PDF.*%%EOF\n$/s);
  expect(sudoku(["print", PUZZLE, "--title", "数独", "-o", "other.pdf"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--font"),
  });
});
