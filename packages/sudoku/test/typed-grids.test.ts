import { describe, expect, test } from "vitest";
import {
  check,
  countSolutions,
  drawGrid,
  explain,
  fillCandidates,
  formatGrid,
  GridSplitter,
  generate,
  parseGrid,
  parseGrids,
  solve,
} from "../src/index.js";
import { PUZZLE, thrown } from "./samples.js";

const ROWS = "1..4\n.41.\n2..3\n.32.";
const LINE = ROWS.replaceAll("\n", "");

/** Each puzzle of a text as a line, or its error. */
function readEach(text) {
  const splitter = new GridSplitter();
  return [...splitter.push(text), ...splitter.end()].map((found) => {
    try {
      return formatGrid(found.text);
    } catch (error) {
      return error.message;
    }
  });
}

describe("small grids typed by hand", () => {
  test.each([
    ["a year as the title", `1987\n${ROWS}`, [LINE]],
    ["a title and a gap", `2024\n\n${ROWS}`, [LINE]],
    ["numbered puzzles", `10.\n${ROWS}\n11.\n${ROWS}`, [LINE, LINE]],
    ["column labels", `ABCD\n${ROWS}`, [LINE]],
    ["bands", "1..4\n.41.\n\n2..3\n.32.\n\n".repeat(2), [LINE, LINE]],
    ["a border", "1--4\n-41-\n----\n2--3\n-32-", [LINE]],
    ["an empty row of dashes", "1 - - 4\n- - - -\n2 - - 3\n- 3 2 -", ["1..4....2..3.32."]],
    ["a spreadsheet's empty rows", "1,,,4\n,4,1,\n2,,,3\n,3,2,\n,,,\n".repeat(4), [LINE, LINE, LINE, LINE]],
    ["an empty row of tabs", "1\t\t\t4\n\t\t\t\n2\t\t\t3\n\t3\t2\t\n", ["1..4....2..3.32."]],
    ["an empty first row", ",,,\n,4,1,\n2,,,3\n,3,2,", [".....41.2..3.32."]],
  ])("are read with %s", (_, text, lines) => {
    expect(readEach(text)).toEqual(lines);
  });

  test.each([
    ["a high digit", ROWS.replace("2..3", "2.53"), 'r3c3 holds "5"'],
    ["a letter in the first row", ROWS.replace("1..4", "1.o4"), 'r1c3 holds "o"'],
    ["a digit among letters", "A..D\n.DA.\nB.1C\n.CB.", 'r3c3 holds "1"'],
    ["a word in a field", "1,,,4\n,NaN,1,\n2,,,3\n,3,2,", 'r2c2 holds "NaN"'],
    ["a short row", ROWS.replace("2..3", "2.3"), "row 3 has another number"],
    ["a lost row", ROWS.replace("2..3\n", ""), "there are 3 rows"],
    ["a title like a row", `2024\n${ROWS}`, "there are 5 rows"],
    ["a bad cell in a line", LINE.replace("2..3", "2.53"), 'r3c3 holds "5"'],
  ])("name %s, which costs the next puzzle nothing", (_, text, fault) => {
    expect(readEach(`${text}\n\n${ROWS}`)).toEqual([expect.stringContaining(fault), LINE]);
  });

  test("tell the player's digits by a plus", () => {
    for (const text of [ROWS, LINE])
      expect(check(text.replace("1..4", "1+3+24")).mistakes.map(({ cell }) => cell)).toEqual([1, 2]);
  });
});

describe("a puzzle in letters", () => {
  const symbols = "ABCDEFGHI";

  test("is explained, checked and drawn in them", () => {
    const puzzle = { ...generate({ seed: 1, level: "master" }), rules: { symbols } };
    const text = explain(puzzle)
      .steps.map((step) => step.text)
      .join(" ");
    expect(text.replace(/r\dc\d|(row|column|box) \d/gi, "")).not.toMatch(/\d/);
    expect(check("A+C.D\n.DA.\nB..C\n.CB.").mistakes[0].text).toBe("The C in r1c2 is wrong.");
    expect(thrown(() => solve("AA.D.DA.B..C.CB.")).message).toContain("The digit A is repeated");
    expect(drawGrid(fillCandidates(puzzle))).not.toMatch(/>\d</);
  });

  test("may start with an empty row", () => {
    const grid = { ...parseGrid(".".repeat(9) + PUZZLE.slice(9)), rules: { symbols } };
    for (const format of ["grid", "csv", "line"]) expect(parseGrid(formatGrid(grid, { format }))).toEqual(grid);
  });

  test("keeps them in fields and pencil marks", () => {
    const grid = fillCandidates({ ...parseGrid(PUZZLE), rules: { symbols } });
    const read = parseGrid(formatGrid(grid, { format: "pencil-marks" }));
    expect([read.rules, read.digits[0], read.candidates[2]]).toEqual([{ symbols }, 5, [1, 2, 4]]);
    expect(formatGrid(grid, { format: "csv" })).toMatch(/^E,C,,,G/);
    expect(parseGrid(formatGrid(grid, { format: "sdx" })).digits).toEqual(grid.digits);
  });
});

test("a long text without a puzzle is refused early, but comments may run on", () => {
  expect(thrown(() => new GridSplitter().push("1\n".repeat(1e6))).message).toContain("up to line 20001");
  expect(parseGrids(`${"# note\n\n".repeat(30_000)}${PUZZLE}`)).toHaveLength(1);
});

test.each([4, 6, 9])("a killer of size %i has no cage of one cell", (size) => {
  for (let seed = 0; seed < 8; seed++) {
    const killer = generate({ seed, rules: { size }, killer: true });
    expect(killer.rules.cages.filter(({ cells }) => cells.length < 2)).toEqual([]);
    expect(countSolutions(killer)).toBe(1);
  }
});
