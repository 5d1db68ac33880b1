import lzString from "lz-string";
import { describe, expect, test } from "vitest";
import {
  check,
  countSolutions,
  explain,
  fillCandidates,
  formatGrid,
  generate,
  hint,
  listSolutions,
  parseGrid,
  parseGrids,
  possibleDigits,
  rate,
  solve,
} from "../src/index.js";
import { digitsIn, PUZZLE, SOLUTION, thrown } from "./samples.js";

const START = parseGrid(PUZZLE);
const PLAYED = fillCandidates({ ...START, digits: START.digits.with(2, 4) });
const rowsOf = (digits, size = Math.sqrt(digits.length)) =>
  Array.from({ length: size }, (_, row) => digits.slice(size * row, size * (row + 1)));
const refusal = (text) => thrown(() => parseGrid(text)).message;

describe("other programs' saved games", () => {
  const simple = formatGrid(PUZZLE, { format: "ss" });

  test("Simple Sudoku's moves are played", () => {
    const [grid, ...others] = parseGrids(`${simple}\r\n\r\nI021\r\nI036\r\nE05002\r\n`);
    expect(others).toEqual([]);
    expect(grid).toMatchObject({ givens: START.givens, digits: START.digits.with(2, 1).with(3, 6) });
    expect(grid.candidates[5]).toEqual([4, 6, 8]);
    expect(check(grid).mistakes).toMatchObject([{ kind: "wrong-digit", cell: 2 }]);
    expect(refusal(`${simple}\nI001`)).toContain("on the given at r1c1");
  });

  test("OpenSudoku's version 2 has a second bar after notes", () => {
    const cells = START.digits.map((digit, cell) =>
      cell === 2 ? "4|0|1|" : cell === 3 ? "0|34||1|" : `${digit}|0|${digit ? 0 : 1}|`,
    );
    const xml = (data) =>
      `<opensudoku version="2"><folder><game data="version: 2&#10;${data.join("")}"/></folder></opensudoku>`;
    expect(parseGrid(xml(cells))).toMatchObject({ digits: PLAYED.digits, givens: START.givens });
    expect(parseGrid(xml(cells)).candidates[3]).toEqual([2, 6]);
    expect(refusal(xml(cells.slice(6)))).toContain("does not make 81 cells");
  });

  test("qqwing's statistics are no puzzles", () => {
    const report = `${PUZZLE}\nThe solution to the puzzle is unique.\nNumber of Givens: 30\nNumber of Box/Line Intersections: 0\nDifficulty: Simple\n`;
    expect(parseGrids(report.repeat(2))).toEqual([START, START]);
  });

  test.each([
    ["a grid", JSON.stringify(PLAYED), PLAYED],
    ["an indented grid", JSON.stringify(PLAYED, null, 2), PLAYED],
    ["the command's output", JSON.stringify({ puzzle: formatGrid(PLAYED), grid: PLAYED }), PLAYED],
    ["an array", JSON.stringify(START.digits), START],
    ["rows with nulls", JSON.stringify(rowsOf(START.digits.map((digit) => digit || null))), START],
  ])("JSON of %s", (_, text, grid) => {
    expect(parseGrid(text)).toEqual(grid);
  });

  test("SudokuWiki's links keep the player's work", () => {
    const link = formatGrid(PLAYED, { format: "sudokuwiki" });
    expect(link).toMatch(/\?bd=S9B05030d1g/);
    expect(parseGrid(link)).toEqual(PLAYED);
    const older = PLAYED.digits.map((digit, cell) =>
      (digit ? [digit] : PLAYED.candidates[cell])
        .reduce((mask, own) => mask | (1 << own), Number(START.givens[cell]))
        .toString(32)
        .padStart(2, "0"),
    );
    expect(parseGrid(older.join("")).givens).toEqual(START.givens);
    expect(parseGrid(older.join("")).candidates[3]).toEqual([2, 6]);
    expect(refusal(link.replace("sudoku.htm", "jigsaw.htm"))).toContain("jigsaw");
  });
});

describe("other sizes", () => {
  test.each([4, 6, 8, 12, 16, 25])("%i is read back from lines, frames and fields", (size) => {
    const puzzle = generate({ seed: 1, rules: { size }, minGivens: Math.round(0.8 * size * size) });
    for (const format of ["line", "grid", "csv"]) {
      const symbols = format === "line" && size > 9 ? "123456789ABCDEFGHIJKLMNOP".slice(0, size) : undefined;
      const read = { ...puzzle, rules: { size, symbols } };
      expect(parseGrids(`${formatGrid(puzzle, { format })}\n\n`.repeat(2))).toEqual([read, read]);
    }
  });

  test("16x16 in letters or from 0 keeps its symbols", () => {
    const { digits } = generate({ seed: 1, rules: { size: 16 }, minGivens: 200 });
    for (const symbols of ["ABCDEFGHIJKLMNOP", "0123456789ABCDEF"]) {
      const cells = digits.map((digit) => symbols[digit - 1] ?? ".");
      const grid = parseGrid(
        rowsOf(cells)
          .map((row) => row.join(" "))
          .join("\n"),
      );
      expect([grid.digits, formatGrid(grid)]).toEqual([digits, cells.join("")]);
    }
  });

  test("a spreadsheet's title, spacing and closing delimiters are no cells", () => {
    const puzzle = generate({ seed: 1, rules: { size: 6 } });
    const csv = formatGrid(puzzle, { format: "csv" });
    for (const text of [`Week 12,,,,,\n,,,,,\n,,,,,\n${csv}`, csv.replace(/$/gm, ",")])
      expect(parseGrid(text)).toEqual(puzzle);
  });

  test("a frame gives the shape of the boxes", () => {
    const puzzle = generate({ seed: 1, rules: { size: 6, box: { rows: 3, columns: 2 } } });
    expect(parseGrid(formatGrid(puzzle, { format: "grid" }))).toEqual(puzzle);
  });
});

describe("puzzles with rules", () => {
  test("a Solo game ID gives its givens, diagonals, regions and cages", () => {
    expect(parseGrid("2x2x:1_2m4")).toMatchObject({
      digits: digitsIn("12.............4"),
      rules: { size: 4, diagonal: "both" },
    });
    // Twelve open edges along the rows, then twelve walls.
    const rows = `l${"_".repeat(12)}`;
    expect(parseGrid(`4j:1o,${rows}`).rules.regions).toEqual(digitsIn("0000111122223333"));
    expect(parseGrid(`2x2k:p,${rows},10c10c10c10c`).rules.cages[1]).toEqual({ cells: [4, 5, 6, 7], sum: 10 });
    expect(refusal("3x3:1_2m4c5")).toContain("do not fit its size");
  });

  test("both killer strings give the same cages", () => {
    const solution = digitsIn(SOLUTION);
    const cages = [...solution.keys()]
      .filter((cell) => cell % 3 === 0)
      .map((cell) => ({
        cells: [cell, cell + 1, cell + 2],
        sum: solution[cell] + solution[cell + 1] + solution[cell + 2],
      }));
    const short = cages.map(({ sum }) => `${sum.toString(36).toUpperCase()}<<`).join("");
    const long = `3x3::k:${cages.map(({ sum }, index) => `${256 * sum + index}:`.repeat(3)).join("")}`;
    expect([short, long].map((text) => parseGrid(text).rules)).toEqual([{ cages }, { cages }]);
    expect(parseGrid(long.replace("::", ":d:")).rules.diagonal).toBe("both");
  });

  const fPuzzle = (extra) => ({
    size: 9,
    grid: rowsOf(START.digits.map((value) => (value ? { value, given: true } : {}))),
    ...extra,
  });
  const linkTo = (data) => `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(data))}`;

  test("f-puzzles' JSON and links, however they were escaped", () => {
    const data = fPuzzle({ thermometer: [{ lines: [["R1C3", "R1C4"]] }] });
    const link = linkTo(data);
    for (const text of [
      JSON.stringify(data),
      link,
      link.replaceAll("+", "%2B"),
      link.replace(/.*=(?=N4)/, "https://sudokupad.app/fpuzzles"),
    ]) {
      expect(parseGrid(text)).toEqual({ ...START, rules: { thermometers: [[2, 3]] } });
    }
    expect(formatGrid(solve(link))).toBe(SOLUTION);
    expect(refusal(link.slice(0, -30))).toContain("cut off");
  });

  describe("a rule in words or drawings", () => {
    const open = {
      grid: rowsOf(START.digits.map((value, cell) => (value && cell > 26 ? { value, given: true } : {}))),
    };
    const ruleset = "Normal sudoku rules apply.\nDigits on a red line are prime.";
    const lines = [["R1C3", "R1C4"]];

    test.each([solve, countSolutions, listSolutions, possibleDigits, hint, explain, check, rate])(
      "is quoted, where the answer depends on it (%#)",
      (call) => {
        expect(thrown(() => call(linkTo(fPuzzle({ ...open, ruleset }))))).toMatchObject({
          code: "bad-grid",
          message: expect.stringContaining("apply. Digits on a red line are prime."),
        });
      },
    );

    test("is not made up for by the player's digits", () => {
      const grid = parseGrid(linkTo(fPuzzle({ ...open, ruleset })));
      expect(thrown(() => check({ ...grid, digits: START.digits })).code).toBe("bad-grid");
    });

    test("may be a drawing, or change a rule so that nothing fits", () => {
      const said = (extra) => thrown(() => countSolutions(linkTo(fPuzzle(extra)))).message;
      expect(said({ ...open, ruleset: "Normal sudoku rules apply.", line: [{ lines }] })).toContain("drew: line");
      expect(said({ ruleset: "Thermometers fall.", thermometer: [{ lines: [["R1C1", "R1C2"]] }] })).toContain(
        "no solution",
      );
    });

    test("is no obstacle where it can change no answer", () => {
      expect(formatGrid(solve(linkTo(fPuzzle({ ruleset, line: [{ lines }] }))))).toBe(SOLUTION);
      const drawn = { whispers: [{ lines }], line: [{ lines, fromConstraint: "Whispers" }] };
      expect(countSolutions(linkTo(fPuzzle({ ...open, ...drawn, ruleset: "Normal Sudoku rules apply." })))).toBe(2);
    });
  });

  test("a rule that is not supported is named", () => {
    expect(refusal(linkTo(fPuzzle({ xv: [{ cells: ["R1C1", "R1C2"], value: "XV" }] })))).toContain('"xv XV"');
    expect(refusal(linkTo(fPuzzle({ lockout: [{ lines: [["R1C1", "R1C2"]] }] })))).toContain(
      'not supported: "lockout"',
    );
  });
});
