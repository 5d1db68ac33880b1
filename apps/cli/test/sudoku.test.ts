import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatGrid, generate, parseGrids } from "@puzzlewerk/sudoku";
import { afterAll, expect, test } from "vitest";
import { CLI, runCli } from "./run-cli.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const EMPTY = ".".repeat(81);

const cwd = mkdtempSync(join(tmpdir(), "sudoku-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const sudoku = (args: string[], input?: string | Uint8Array) => runCli(["sudoku", ...args], { input, cwd });
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
const linesOf = (text: string) => text.trimEnd().split("\n");

test("solves an argument, and says when there was nothing to do", () => {
  expect(sudoku(["solve", PUZZLE])).toMatchObject({ status: 0, stdout: `${SOLUTION}\n`, stderr: "" });
  expect(sudoku(["solve", SOLUTION])).toMatchObject({ status: 0, stderr: expect.stringContaining("already solved") });
});

test("each failure keeps its line of output, and is reported by its number", () => {
  const input = [PUZZLE, PUZZLE.slice(1), EMPTY, `55${PUZZLE.slice(2)}`, PUZZLE].join("\n");
  const { status, stdout, stderr } = sudoku(["solve", "-"], input);
  expect(linesOf(stdout)).toEqual([SOLUTION, "bad-grid", "multiple-solutions", "contradiction", SOLUTION]);
  expect(stderr).toMatch(/line 2: Read 80 cells.*\n.*line 3: .*\n.*line 4: .*r1c1 and r1c2/);
  expect(status).toBe(2);
  const answers = linesOf(sudoku(["solve", "--json"], input).stdout).map((line) => JSON.parse(line));
  expect(answers[0]).toEqual({ solution: SOLUTION, digits: [...SOLUTION].map(Number), alreadySolved: false });
  expect(answers[3].error).toMatchObject({ code: "contradiction", line: 4, cells: [0, 1] });
});

test("the status is 1 when the answer is no", () => {
  expect(sudoku(["count", "--limit", "50"], `${PUZZLE}\n${EMPTY}`)).toMatchObject({ status: 1, stdout: "1\n50\n" });
  expect(sudoku(["check", `:0000:x:53+1${PUZZLE.slice(3)}::::`])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("r1c3"),
  });
  expect(sudoku(["explain", PUZZLE, "--techniques", "full-house"]).status).toBe(1);
});

test("workers keep the order", () => {
  // Counting 20,000 solutions a line makes the work long enough for the workers to start.
  const kinds = Array.from({ length: 300 }, (_, k) => (k * k) % 7);
  const input = kinds.map((kind) => [PUZZLE, EMPTY, `55${PUZZLE.slice(2)}`, "", PUZZLE.slice(3)][kind]).join("\n");
  const { stdout } = sudoku(["count", "--limit", "20000", "--workers", "3"], input);
  expect(linesOf(stdout)).toEqual(kinds.map((kind) => ["1", "20000", "0", "", "bad-grid"][kind]));
});

test("answers a line before the input ends", async () => {
  const child = spawn(process.execPath, [CLI, "sudoku", "solve", "-"]);
  child.stdin.write(`${PUZZLE}\n`);
  expect(String(await once(child.stdout, "data"))).toBe(`${SOLUTION}\n`);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("Ctrl-C ends an endless count", async () => {
  const child = spawn(process.execPath, [CLI, "sudoku", "count", "--limit", "2000000000", "--workers", "1"]);
  child.stdin.end(`${PUZZLE}\n${EMPTY}\n`);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});

test("Ctrl-C ends a long explanation", async () => {
  const hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
  const child = spawn(process.execPath, [CLI, "sudoku", "explain", "--json", "--workers", "1"]);
  child.stdin.end(`${SOLUTION}\n${hard}\n`);
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(linesOf(printed)).toHaveLength(1);
});

test("tells a player how to mark their own digits, and then which is wrong", () => {
  expect(sudoku(["check", `531${PUZZLE.slice(3)}`]).stderr).toContain("put + before");
  expect(sudoku(["check", `53+1${PUZZLE.slice(3)}`]).stdout).toBe("The 1 in r1c3 is wrong.\n");
});

test("a .json file gets JSON", () => {
  sudoku(["solve", PUZZLE, "-o", "solved.json"]);
  expect(JSON.parse(read("solved.json")).solution).toBe(SOLUTION);
});

test("rates, explains, hints and finds", () => {
  expect(sudoku(["rate", PUZZLE]).stdout).toMatch(/^1\.2\teasy\t/);
  expect(JSON.parse(sudoku(["explain", PUZZLE, "--json"]).stdout).steps).toHaveLength(51);
  expect(Object.keys(JSON.parse(sudoku(["hint", PUZZLE, "--grade", "1", "--json"]).stdout))).toEqual([
    "where",
    "solved",
  ]);
  expect(sudoku(["hint", SOLUTION, "--language", "de"]).stdout).toContain("gelöst");
  expect(sudoku(["find", PUZZLE, "--technique", "naked-single", "--notation", "e1"]).stdout).toContain("e5");
  expect(sudoku(["explain", PUZZLE, "--step", "3", "--to", "svg"]).stdout).toMatch(/^<svg.*class="place"/);
});

test("generates what the library does, and names the format by the file", () => {
  sudoku(["generate", "--count", "3", "--seed", "7", "--symmetry", "rotate-180", "-o", "made.opensudoku"]);
  expect(read("made.opensudoku")).toMatch(/^<\?xml/);
  expect(parseGrids(read("made.opensudoku"))).toEqual(
    [7, "7/2", "7/3"].map((seed) => generate({ seed, symmetry: "rotate-180" })),
  );
});

test("reads UTF-16, and parts blocks by one empty line", () => {
  const drawn = formatGrid(PUZZLE, { format: "ss" });
  const input = Buffer.from(`\ufeff${PUZZLE}\r\n${PUZZLE}\r\n`, "utf16le");
  expect(sudoku(["convert", "--to", "ss"], input).stdout).toBe(`${drawn}\n\n${drawn}\n`);
});

test("prints a book with solutions", () => {
  sudoku(
    ["print", "--per-page", "2", "--levels", "--solutions", "--title", "<b>", "-o", "book.html"],
    `${PUZZLE}\n`.repeat(3),
  );
  expect(read("book.html").match(/<svg/g)).toHaveLength(3);
  expect(read("book.html")).toContain("3 · easy");
  expect(read("book.html")).not.toContain("<b>");
});

test("loses no file to a failure", () => {
  writeFileSync(join(cwd, "kept.txt"), PUZZLE);
  expect(sudoku(["solve", "kept.txt", "-o", "kept.txt"]).status).toBe(2);
  expect(sudoku(["solve", PUZZLE.slice(1), "-o", "kept.txt"]).status).toBe(2);
  expect(read("kept.txt")).toBe(PUZZLE);
});

test.each([
  [["solve", "missing.sdk"], "", "no such file"],
  [["solve", PUZZLE.slice(0, 20)], "", "Read 20 cells"],
  [["solve"], "Dear reader", "found no puzzle"],
  [["solve"], "PK\u0003\u0004\0\0", "not a text file"],
  [["count", "--limit", "0"], PUZZLE, "whole number"],
  [["hint", "--techniques", "guess"], PUZZLE, "is no technique"],
  [["hint", "--to", "svg"], `${PUZZLE}\n${PUZZLE}`, "one puzzle"],
  [["hint", "--to", "svg", "--grade", "1"], PUZZLE, "whole step away"],
  [["generate", "-o", "book.pdf"], "", "sudoku print"],
  [["convert", "--to", "svg"], `${PUZZLE}\n`.repeat(13), "at most 12"],
  [["generate", "--level", "extreme", "--min-givens", "78", "--attempts", "2"], "", "2 attempts"],
])("%j is refused in one line", (args, input, message) => {
  const { status, stdout, stderr } = sudoku(args, input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(linesOf(stderr)).toEqual([expect.stringContaining(message)]);
});
