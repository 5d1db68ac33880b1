// What each command says about one puzzle.
import {
  applyStep,
  type CheckResult,
  check,
  countSolutions,
  describeRules,
  drawGrid,
  explain,
  type Format,
  find,
  formatGrid,
  formatGrids,
  type Grid,
  type GridInput,
  generate,
  hint,
  type Level,
  listSolutions,
  parseGrid,
  possibleDigits,
  rate,
  type Step,
  SudokuError,
  solve,
  type Technique,
} from "@puzzlewerk/sudoku";
import { type Settings, sizeOf } from "./settings.js";

export interface Answer {
  /** The output, or with `--json` the object to print. */
  output: string | object;
  /** A remark for standard error. */
  note?: string;
  /** Whether the answer is no. */
  no?: boolean;
}

const SOLVED = { en: "The grid is already solved.", de: "Das Gitter ist schon gelöst." };
const STUCK = { en: "No further step can be found.", de: "Es findet sich kein weiterer Schritt." };
const AMBIGUOUS = { en: "The puzzle has more than one solution.", de: "Das Rätsel hat mehr als eine Lösung." };
const NO_MISTAKES = { en: "No mistakes so far.", de: "Bisher keine Fehler." };
const RIGHT = { en: "Solved, with no mistakes.", de: "Gelöst, ohne Fehler." };
const ABSENT = { en: "The technique does not apply here.", de: "Die Technik ist hier nicht anwendbar." };

function written(grid: GridInput, { to }: Settings): string {
  return to === "svg" ? drawGrid(grid) : formatGrid(grid, { format: to });
}

const gridOf = (input: GridInput): Grid => (typeof input === "string" ? parseGrid(input) : input);

/** A puzzle is worthless without its rules, so it gets a format that keeps them, or else a warning. */
function writtenPuzzle(grid: Grid, settings: Settings): { text: string; note?: string } {
  const { to = "line", withRules } = settings;
  const { rules } = grid;
  const keepsRules = !rules || ["json", "f-puzzles", "svg"].includes(to);
  const lost = keepsRules ? [] : describeRules(rules).rules.map(({ name }) => name);
  if (!keepsRules && rules.box && to !== "grid" && to !== "pencil-marks") lost.push("Box shape");
  if (lost.length === 0) return { text: written(grid, settings) };
  if (withRules) return { text: written(grid, { to: withRules }) };
  return {
    text: written(grid, settings),
    note: `The format ${to} leaves out: ${lost.join(", ")}. --to json keeps all.`,
  };
}

/** A copy or a print of a puzzle is no use without a rule that only its setter's words or drawings give. */
function unstatedRule(grid: Grid): string | undefined {
  try {
    if (grid.rules?.description) countSolutions(grid);
    return undefined;
  } catch (error) {
    if (error instanceof SudokuError) return error.message;
    throw error;
  }
}

function allSolutions(puzzle: Grid, settings: Settings): Answer {
  const { limit = 1000, json, to } = settings;
  const solutions = listSolutions(puzzle, { limit });
  // Without any, this throws the reason.
  if (solutions.length === 0) solve(puzzle);
  const limitReached = solutions.length === limit;
  if (json) return { output: { solutions: solutions.map((grid) => written(grid, settings)), limitReached } };
  const note = limitReached ? `Stopped at ${limit} solutions; --limit allows more.` : undefined;
  return { output: formatGrids(solutions, { format: to as Format }), note };
}

function possibilities(puzzle: Grid, settings: Settings): Answer {
  const possible = possibleDigits(puzzle);
  if (possible[0].length === 0) solve(puzzle);
  const digits = possible.map((own) => (own.length === 1 ? own[0] : 0));
  const candidates = possible.map((own) => (own.length === 1 ? [] : own));
  return {
    output: settings.json ? { possible } : written({ ...puzzle, digits, candidates, marks: "candidates" }, settings),
  };
}

function chosenCell(grid: Grid, { cell }: Settings): number | undefined {
  if (!cell) return undefined;
  const [{ row, column }, size] = [cell, sizeOf(grid)];
  const index = size * (row - 1) + column - 1;
  const fault = Math.max(row, column) > size ? `is not in a ${size}x${size} grid` : grid.digits[index] && "is filled";
  if (fault) throw new SudokuError("bad-grid", `r${row}c${column} ${fault}. Give --cell an empty cell.`);
  return index;
}

const listed = (steps: readonly Step[]): string[] => steps.map(({ name, text }, k) => `${k + 1}. ${name}: ${text}`);

const whyStuck = (puzzle: GridInput): typeof STUCK => (countSolutions(puzzle) > 1 ? AMBIGUOUS : STUCK);

/** A grid copied from paper does not tell the player's digits from the givens, so its error says how to. */
function checkPlayed(input: GridInput, settings: Settings): CheckResult {
  try {
    return check(input, settings);
  } catch (error) {
    if (!(error instanceof SudokuError) || error.code !== "no-solution") throw error;
    const { digits, givens } = gridOf(input);
    if (digits.length !== 81 || digits.some((digit, cell) => digit && !givens[cell])) throw error;
    const message = "A digit is wrong. To learn which, put + before each digit that you entered, as in 53+4.7.";
    throw new SudokuError(error.code, message);
  }
}

export const ANSWERS = {
  solve(input, settings) {
    const puzzle = gridOf(input);
    if (settings.all) return allSolutions(puzzle, settings);
    if (settings.possible) return possibilities(puzzle, settings);
    const solution = solve(puzzle, { unique: !settings.any });
    const alreadySolved = puzzle.digits.every((digit, cell) => digit === solution.digits[cell]);
    if (settings.json)
      return { output: { solution: written(solution, settings), digits: solution.digits, alreadySolved } };
    return { output: written(solution, settings), note: alreadySolved ? SOLVED.en : undefined };
  },

  count(input, settings) {
    const count = countSolutions(input, settings);
    return { output: settings.json ? { count, limitReached: count === settings.limit } : `${count}`, no: count !== 1 };
  },

  rate(input, settings) {
    const rating = rate(input, settings);
    return { output: settings.json ? rating : `${rating.rating.toFixed(1)}\t${rating.level}\t${rating.reason}` };
  },

  explain(input, settings) {
    const { json, to, step, language = "en", notation = "r1c5" } = settings;
    const { steps, solved, grid } = explain(input, settings);
    if (to === "svg") {
      const index = Math.min(step ?? 1, steps.length + 1) - 1;
      const position = steps.slice(0, index).reduce(applyStep, gridOf(input));
      const note = index === steps.length ? `There are ${steps.length} steps; this is where they end.` : undefined;
      return { output: drawGrid(position, { step: steps[index], notation }), note, no: !solved };
    }
    if (json) return { output: { steps, solved, grid }, no: !solved };
    if (solved && steps.length === 0) return { output: SOLVED[language] };
    const end = solved ? [] : [whyStuck(input)[language]];
    const picture = formatGrid(grid, { format: solved ? "grid" : "pencil-marks" });
    return { output: [...listed(steps), ...end, picture].join("\n"), no: !solved };
  },

  hint(input, settings) {
    const { json, to, grade = 3, language = "en", notation = "r1c5" } = settings;
    const grid = gridOf(input);
    const found = hint(grid, { ...settings, cell: chosenCell(grid, settings) });
    const path = grade === 3 ? found?.path : undefined;
    const solved = !grid.digits.includes(0);
    const no = !found && !solved;
    const remark = found ? undefined : (solved ? SOLVED : whyStuck(input))[language];
    if (to === "svg") return { output: drawGrid(input, { step: found?.step, notation }), note: remark, no };
    const grades = found
      ? (["where", "technique", "step"] as const).slice(0, grade).map((key) => [key, found[key]] as const)
      : [];
    if (json) return { output: { ...Object.fromEntries(grades), path, solved }, no };
    if (path && path.length > 1) return { output: listed(path).join("\n") };
    return { output: remark ?? grades.map(([, part]) => part.text).join(" "), no };
  },

  check(input, settings) {
    const result = checkPlayed(input, settings);
    const verdict = (result.solved ? RIGHT : NO_MISTAKES)[settings.language ?? "en"];
    const said = result.mistakes.map((mistake) => mistake.text).join(" ") || verdict;
    return { output: settings.json ? result : said, no: result.mistakes.length > 0 };
  },

  find(input, settings) {
    const steps = find(input, settings.technique as Technique, settings);
    const output = settings.json ? { steps } : listed(steps).join("\n") || ABSENT[settings.language ?? "en"];
    return { output, no: steps.length === 0 };
  },

  convert(input, settings) {
    const grid = gridOf(input);
    const { text, note } = writtenPuzzle(grid, settings);
    const notes = [note, unstatedRule(grid)].filter(Boolean).join(" ");
    return settings.json ? { output: { puzzle: text, grid } } : { output: text, note: notes };
  },

  generate(request, settings) {
    const [, name, seed] = /^(\w*):(.*)$/s.exec(request as string) as string[];
    const level = (name || undefined) as Level | undefined;
    const grid = generate({ ...settings, level, seed });
    const { text, note } = writtenPuzzle(grid, settings);
    if (!settings.json) return { output: text, note };
    return {
      output: { puzzle: text, solution: written(solve(grid), settings), seed, level, grid: grid.rules && grid },
    };
  },
} satisfies Record<string, (input: GridInput, settings: Settings) => Answer>;

export type CommandName = keyof typeof ANSWERS;
