import { chosenTechniques } from "../explain/deduce.js";
import { LEVELS, type Level } from "../explain/levels.js";
import { requireChoice, requireInteger, SudokuError } from "../model/errors.js";
import { type Grid, puzzleOf } from "../model/grid.js";
import { TECHNIQUES, type Technique } from "../techniques/table.js";
import { dig, randomSolution } from "./dig.js";
import { type Draft, ease, follow, hasLevel } from "./judge.js";
import { seededRandom, shuffled } from "./random.js";
import { orbitsOf, SYMMETRIES, type Symmetry } from "./symmetry.js";

/** Options of `generate`. */
export interface GenerateOptions {
  /** The same seed and options give the same puzzle. Text, such as a date, serves too. Default: a random one. */
  seed?: number | string;
  /** The level that `rate` gives the puzzle. Default: any. */
  level?: Level;
  /** A technique that `explain` uses on the puzzle. On its own, it is also the hardest that it uses. */
  technique?: Technique;
  /** The techniques with which `explain` must solve the puzzle, in the order in which it tries them. Default: all. */
  techniques?: readonly Technique[];
  /** The symmetry of the pattern of givens. Default: "none". */
  symmetry?: Symmetry;
  /** The fewest givens, from 17 to 80. Default: 34 for the level "easy", else as few as uniqueness allows. */
  minGivens?: number;
  /** How many puzzles to try before throwing `generation-failed`. Default: 10,000, or 1,000 from "master" up. */
  attempts?: number;
  /** Looked at before each attempt. An abort throws `signal.reason`. */
  signal?: AbortSignal;
  /** Called after each attempt that fails, with the attempts made and allowed. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Makes a puzzle that has exactly one solution. Throws `generation-failed` if no attempt meets the request. */
export function generate(options: GenerateOptions = {}): Grid {
  const { seed = Math.random(), level, symmetry = "none", signal, onProgress } = options;
  // An attempt that needs chains takes ten times as long as others.
  const needsChains = level === "master" || level === "extreme";
  const { minGivens = level === "easy" ? 34 : 17, attempts = needsChains ? 1000 : 10_000 } = options;
  requireChoice("symmetry", symmetry, SYMMETRIES);
  requireInteger("minGivens", minGivens, 17, 80);
  requireInteger("attempts", attempts, 1);
  const judge = judgeFor(options);
  requireReachable(options);

  const random = seededRandom(String(seed));
  const allOrbits = orbitsOf(symmetry);
  for (let done = 1; done <= attempts; done++) {
    signal?.throwIfAborted();
    const solution = randomSolution(random);
    const orbits = shuffled(allOrbits, random);
    const digits = judge({ solution, orbits, digits: dig(solution, orbits, minGivens) });
    if (digits) return puzzleOf(digits);
    onProgress?.({ done, total: attempts });
  }
  throw failure(options, attempts);
}

/** In the default order, earlier techniques leave work for these in fewer than one puzzle in 2,000. */
const OVERSHADOWED: readonly Technique[] = [
  "direct-claiming",
  "jellyfish",
  "hidden-quad",
  "aligned-triple-exclusion",
  "nishio",
  "dynamic-forcing-chain-plus",
  "nested-forcing-chain",
  "template",
];

/** Spares a long wait for nothing, unless the caller has chosen the techniques or the attempts. */
function requireReachable({ technique, techniques, attempts }: GenerateOptions): void {
  if (!technique || techniques || attempts || !OVERSHADOWED.includes(technique)) return;
  const cause = `Easier techniques nearly always get there before ${technique}.`;
  const cure = `Allow fewer, with techniques hidden-single,naked-single,${technique}.`;
  throw new SudokuError("generation-failed", `${cause} ${cure}`);
}

/** Returns a test that turns a draft into the puzzle asked for, or rejects it. */
function judgeFor({ level, technique, techniques }: GenerateOptions): (draft: Draft) => Uint8Array | undefined {
  const list = chosenTechniques(techniques);
  if (level !== undefined) requireChoice("level", level, LEVELS);
  if (technique !== undefined) requireChoice("technique", technique, list);
  if (!technique && !techniques) return ({ digits }) => (!level || hasLevel(digits, level) ? digits : undefined);
  if (!level) {
    // Full houses alone solve no puzzle worth the name.
    const last = Math.max(list.indexOf(technique as Technique), list.indexOf("hidden-single"));
    return (draft) => ease(draft, techniques ?? TECHNIQUES.slice(0, last + 1), technique);
  }
  return ({ digits }) => {
    if (!hasLevel(digits, level)) return undefined;
    const { used, reached } = follow(digits, list);
    return !reached.includes(0) && (!technique || used.has(technique)) ? digits : undefined;
  };
}

function failure(
  { level, technique, techniques, symmetry, minGivens }: GenerateOptions,
  attempts: number,
): SudokuError {
  const wanted = Object.entries({ level, technique, techniques, symmetry, minGivens })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`))
    .join(", ");
  const cure = technique && !level ? "List fewer techniques to try before it" : "Ask for less";
  const message = `No puzzle with ${wanted} turned up in ${attempts} attempts. ${cure}, or allow more attempts.`;
  return new SudokuError("generation-failed", message);
}
