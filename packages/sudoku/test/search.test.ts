import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wasmBytes } from "../src/generated/kernel.js";
import {
  countSolutions,
  fillCandidates,
  findConflicts,
  formatGrid,
  parseGrid,
  SudokuError,
  solve,
} from "../src/index.js";
import { classicGeometry } from "../src/model/geometry.js";
import { searchClassic as search } from "../src/search/kernel.js";
import { plainSearch } from "./plain-search.mjs";
import { digitsIn, PUZZLE, partialGrids, SOLUTION, thrown } from "./samples.js";

const EMPTY = ".".repeat(81);
const isComplete = (digits) =>
  classicGeometry().houses.every(
    (house) =>
      house
        .map((cell) => digits[cell])
        .sort()
        .join("") === "123456789",
  );

describe("the kernel and its plain twin", () => {
  function compare(digits, marks?) {
    const [fast, plain] = [search(digits, 20, marks), plainSearch(digits, 20, marks)];
    expect(fast.count).toBe(plain.count);
    if (fast.count === 0) return;
    expect(isComplete(fast.solution)).toBe(true);
    const fits = (digit, cell) => (digits[cell] ? digits[cell] === digit : !marks || marks[cell] & (1 << (digit - 1)));
    expect(fast.solution.every(fits)).toBe(true);
    if (fast.count === 1) expect(fast.solution).toEqual(plain.solution);
  }

  test("agree on grids that have solutions", () => {
    fc.assert(
      fc.property(partialGrids(26, 81), ({ digits }) => compare(digits)),
      { seed: 1, numRuns: 150 },
    );
  });

  test("agree when one digit is changed", () => {
    const change = [fc.nat(80), fc.integer({ min: 1, max: 9 })] as const;
    fc.assert(
      fc.property(partialGrids(26, 81), ...change, ({ digits }, cell, digit) => compare(digits.with(cell, digit))),
      { seed: 2, numRuns: 300 },
    );
  });

  test("agree on pencil marks, with or without the true digit", () => {
    const noise = fc.array(fc.nat(511), { minLength: 81, maxLength: 81 });
    fc.assert(
      fc.property(partialGrids(8, 30), noise, fc.nat(160), ({ digits, solution }, masks, spoilt) =>
        compare(
          digits,
          masks.map((mask, cell) => (cell === spoilt ? 0 : mask | (1 << (solution[cell] - 1)))),
        ),
      ),
      { seed: 3, numRuns: 60 },
    );
  });
});

describe("sparse grids", () => {
  function guessesFor(line: string) {
    const kernel = new WebAssembly.Instance(new WebAssembly.Module(wasmBytes())).exports;
    new Uint8Array(kernel.memory.buffer).set(digitsIn(line), kernel.CELLS.value);
    return { count: kernel.searchCells(2, false), guesses: kernel.guesses.value };
  }

  test.each([
    ["an empty grid", EMPTY, 2],
    [
      "a dead end under many solutions",
      "570000000000000000008009040000000060002080010000000000050000000700500000120000000",
      2,
    ],
    ["a hidden contradiction", "400087600000000300200030400000000080000003000000078000000540000000000900005000000", 0],
  ])("%s takes few guesses", (_, line, count) => {
    const result = guessesFor(line);
    expect(result.count).toBe(count);
    expect(result.guesses).toBeLessThan(5000);
  });

  test("all completions of a band are counted", () => {
    // With two bands of a grid filled, each column of the third has its three digits, so the count is a multiple of 3!.
    const count = countSolutions(SOLUTION.slice(0, 54).padEnd(81, "."), { limit: 10_000 });
    expect(count).toBe(plainSearch(digitsIn(SOLUTION.slice(0, 54).padEnd(81, ".")), 10_000).count);
    expect(count % 6).toBe(0);
  });
});

describe("solve", () => {
  test("fills the grid and keeps the givens apart", () => {
    expect(solve(PUZZLE)).toEqual({ digits: digitsIn(SOLUTION), givens: parseGrid(PUZZLE).givens });
  });

  test("refuses several solutions, unless any will do", () => {
    expect(thrown(() => solve(EMPTY))).toMatchObject({ name: "SudokuError", code: "multiple-solutions" });
    expect(isComplete(solve(EMPTY, { unique: false }).digits)).toBe(true);
  });

  test("names the cells of a contradiction", () => {
    const error = thrown(() => solve(`535${PUZZLE.slice(3)}`));
    expect(error).toBeInstanceOf(SudokuError);
    expect(error).toMatchObject({
      code: "contradiction",
      cells: [0, 2],
      message: expect.stringContaining("r1c1 and r1c3"),
    });
    expect(thrown(() => solve(".123456789".padEnd(81, ".")))).toMatchObject({ code: "contradiction", cells: [0] });
    expect(thrown(() => solve(`531${PUZZLE.slice(3)}`))).toMatchObject({ code: "no-solution" });
  });

  test("looks past a player's wrong digit", () => {
    const grid = parseGrid(PUZZLE);
    expect(formatGrid(solve({ ...grid, digits: grid.digits.with(2, 1) }))).toBe(SOLUTION);
  });

  test("keeps to the pencil marks where the givens leave a choice", () => {
    const candidates = digitsIn(SOLUTION).map((digit, cell) => (cell % 2 ? [digit] : [digit, (digit % 9) + 1]));
    expect(formatGrid(solve({ ...parseGrid(EMPTY), candidates }))).toBe(SOLUTION);
  });

  test.each([
    null,
    7,
    { digits: [1] },
    { digits: Array(81).fill(10), givens: Array(81).fill(true) },
    { digits: Array(81), givens: Array(81) },
  ])("refuses %j", (input) => expect(thrown(() => solve(input))).toMatchObject({ code: "bad-grid" }));
});

test("countSolutions stops at its limit, and checks it", () => {
  expect([countSolutions(PUZZLE), countSolutions(EMPTY), countSolutions(EMPTY, { limit: 5000 })]).toEqual([1, 2, 5000]);
  expect(countSolutions(PUZZLE.replaceAll(".", "_"))).toBe(1);
  for (const limit of [0, 1.5, Number.NaN])
    expect(thrown(() => countSolutions(PUZZLE, { limit }))).toMatchObject({ code: "bad-option" });
  for (const stray of ["/", ":", "a", "\u0131"])
    expect(thrown(() => countSolutions(stray + PUZZLE.slice(1)))).toMatchObject({ code: "bad-grid" });
});

test("fillCandidates and findConflicts follow the rules alone", () => {
  const grid = parseGrid(PUZZLE);
  expect(fillCandidates(grid).candidates.slice(1, 4)).toEqual([[], [1, 2, 4], [2, 6]]);
  expect(findConflicts(grid)).toEqual([]);
  expect(findConflicts({ ...grid, digits: grid.digits.with(2, 8) })).toEqual([2, 20]);
});

test("a bundle of the solver holds no technique, and one of the classic solver no rule", async () => {
  async function bundled(names: string, entry = "index") {
    const stdin = {
      contents: `export { ${names} } from "./dist/${entry}.js";`,
      resolveDir: fileURLToPath(new URL("..", import.meta.url)),
    };
    const { metafile, outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      metafile: true,
    });
    const files = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
      ([, input]) => input.bytesInOutput > 0,
    );
    return { files: files.map(([file]) => file).join(" "), bytes: outputFiles[0].contents.length };
  }
  const solver = await bundled("solve, countSolutions");
  expect(solver.files).not.toMatch(/techniques|reasoning|generate\/|svg/);
  const classic = await bundled("solve, countSolutions", "classic");
  expect(classic.files).not.toMatch(/techniques|rules\/|general|node_modules/);
  expect(classic.bytes).toBeLessThan(25_000);
  expect((await bundled("hint")).files).toMatch(/techniques/);
});
