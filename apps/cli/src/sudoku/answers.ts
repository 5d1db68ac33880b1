// What each command says about one puzzle.
import {
  applyStep,
  type CheckResult,
  check,
  countSolutions,
  drawGrid,
  type ExplainOptions,
  explain,
  type Format,
  find,
  formatGrid,
  type GenerateOptions,
  type GridInput,
  generate,
  hint,
  parseGrid,
  rate,
  type Step,
  SudokuError,
  solve,
  type Technique,
} from "@puzzlewerk/sudoku";

/** The commands' flags, as plain data that a worker can receive. */
export interface Settings extends ExplainOptions, Omit<GenerateOptions, "signal" | "onProgress"> {
  to?: Format | "svg";
  json?: boolean;
  any?: boolean;
  limit?: number;
  grade?: number;
  step?: number;
}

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

const listed = (steps: readonly Step[]): string[] => steps.map(({ name, text }, k) => `${k + 1}. ${name}: ${text}`);

const whyStuck = (puzzle: string): typeof STUCK => (countSolutions(puzzle) > 1 ? AMBIGUOUS : STUCK);

/** A grid copied from paper does not tell the player's digits from the givens, so its error says how to. */
function checkPlayed(text: string, settings: Settings): CheckResult {
  try {
    return check(text, settings);
  } catch (error) {
    if (!(error instanceof SudokuError) || error.code !== "no-solution") throw error;
    const { digits, givens } = parseGrid(text);
    if (digits.some((digit, cell) => digit && !givens[cell])) throw error;
    const message = "A digit is wrong. To learn which, put + before each digit that you entered, as in 53+4.7.";
    throw new SudokuError(error.code, message);
  }
}

export const ANSWERS = {
  solve(text, settings) {
    const puzzle = parseGrid(text);
    const solution = solve(puzzle, { unique: !settings.any });
    const alreadySolved = puzzle.digits.every((digit, cell) => digit === solution.digits[cell]);
    if (settings.json)
      return { output: { solution: written(solution, settings), digits: solution.digits, alreadySolved } };
    return { output: written(solution, settings), note: alreadySolved ? SOLVED.en : undefined };
  },

  count(text, settings) {
    const count = countSolutions(text, settings);
    return { output: settings.json ? { count, limitReached: count === settings.limit } : `${count}`, no: count !== 1 };
  },

  rate(text, settings) {
    const rating = rate(text, settings);
    return { output: settings.json ? rating : `${rating.rating.toFixed(1)}\t${rating.level}\t${rating.reason}` };
  },

  explain(text, settings) {
    const { json, to, step, language = "en", notation = "r1c5" } = settings;
    const { steps, solved, grid } = explain(text, settings);
    if (to === "svg") {
      const index = Math.min(step ?? 1, steps.length + 1) - 1;
      const position = steps.slice(0, index).reduce(applyStep, parseGrid(text));
      const note = index === steps.length ? `There are ${steps.length} steps; this is where they end.` : undefined;
      return { output: drawGrid(position, { step: steps[index], notation }), note, no: !solved };
    }
    if (json) return { output: { steps, solved, grid }, no: !solved };
    if (solved && steps.length === 0) return { output: SOLVED[language] };
    const end = solved ? [] : [whyStuck(text)[language]];
    const picture = formatGrid(grid, { format: solved ? "grid" : "pencil-marks" });
    return { output: [...listed(steps), ...end, picture].join("\n"), no: !solved };
  },

  hint(text, settings) {
    const { json, to, grade = 3, language = "en", notation = "r1c5" } = settings;
    const found = hint(text, settings);
    const solved = !parseGrid(text).digits.includes(0);
    const no = !found && !solved;
    const remark = found ? undefined : (solved ? SOLVED : whyStuck(text))[language];
    if (to === "svg") return { output: drawGrid(text, { step: found?.step, notation }), note: remark, no };
    const grades = found
      ? (["where", "technique", "step"] as const).slice(0, grade).map((key) => [key, found[key]] as const)
      : [];
    if (json) return { output: { ...Object.fromEntries(grades), solved }, no };
    return { output: remark ?? grades.map(([, part]) => part.text).join(" "), no };
  },

  check(text, settings) {
    const result = checkPlayed(text, settings);
    const verdict = (result.solved ? RIGHT : NO_MISTAKES)[settings.language ?? "en"];
    const said = result.mistakes.map((mistake) => mistake.text).join(" ") || verdict;
    return { output: settings.json ? result : said, no: result.mistakes.length > 0 };
  },

  find(text, settings) {
    const steps = find(text, settings.technique as Technique, settings);
    const output = settings.json ? { steps } : listed(steps).join("\n") || ABSENT[settings.language ?? "en"];
    return { output, no: steps.length === 0 };
  },

  convert(text, settings) {
    const grid = parseGrid(text);
    return { output: settings.json ? { puzzle: written(grid, settings), grid } : written(grid, settings) };
  },

  generate(seed, settings) {
    const grid = generate({ ...settings, seed });
    const puzzle = written(grid, settings);
    return { output: settings.json ? { puzzle, solution: written(solve(grid), settings), seed } : puzzle };
  },
} satisfies Record<string, (text: string, settings: Settings) => Answer>;

export type CommandName = keyof typeof ANSWERS;
