import { chosenTechniques } from "../explain/deduce.js";
import { LEVELS, type Level } from "../explain/levels.js";
import { requireChoice, requireInteger, SudokuError } from "../model/errors.js";
import { type Grid, puzzleOf } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import type { Rules } from "../model/rules.js";
import { TECHNIQUES, type Technique } from "../techniques/table.js";
import { drafterFor } from "./draft.js";
import { type Draft, ease, easeToLevel, follow, hasLevel } from "./judge.js";
import { seededRandom } from "./random.js";
import { SYMMETRIES, type Symmetry } from "./symmetry.js";

/** Options of `generate`. */
export interface GenerateOptions {
  /** The same seed and options give the same puzzle. Text, such as a date, serves too. Default: a random one. */
  seed?: number | string;
  /** The size, and any rules that the puzzle is to have, such as `{ size: 6, diagonal: "both" }`. Default: classic. */
  rules?: Rules;
  /** Whether to make irregular regions in place of boxes. */
  irregular?: boolean;
  /** Whether to make killer cages. Givens are added only where the level or the techniques need them. */
  killer?: boolean;
  /** The level that `rate` gives the puzzle. Default: any. */
  level?: Level;
  /** A technique that `explain` uses on the puzzle. On its own, it is also the hardest that it uses. */
  technique?: Technique;
  /** The techniques with which `explain` must solve the puzzle, in the order in which it tries them. Default: all. */
  techniques?: readonly Technique[];
  /** The symmetry of the pattern of givens. Default: "none". */
  symmetry?: Symmetry;
  /** The fewest givens, from 17 to 80 in a classic puzzle. Default: 34 in 81 cells for "easy" but for a killer, else as few as uniqueness allows. */
  minGivens?: number;
  /** How many puzzles to try before throwing `generation-failed`. Default: 10,000, or fewer where each takes long. */
  attempts?: number;
  /** Looked at before each attempt. An abort throws `signal.reason`. */
  signal?: AbortSignal;
  /** Called after each attempt that fails, with the attempts made and allowed. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Makes a puzzle that has exactly one solution. Throws `generation-failed` if no attempt meets the request. */
export function generate(options: GenerateOptions = {}): Grid {
  requireKnownOptions(options, OPTIONS);
  const { seed = Math.random(), level, symmetry = "none", signal, onProgress } = options;
  requireChoice("symmetry", symmetry, SYMMETRIES);
  const { isClassic, draw } = drafterFor(options);
  // An attempt that needs chains takes ten times as long as others.
  const needsChains = level === "master" || level === "extreme";
  const { attempts = !isClassic ? attemptsWithRules(options) : needsChains ? 1000 : 10_000 } = options;
  requireInteger("attempts", attempts, 1);
  const judge = judgeFor(options);
  requireReachable(options, isClassic);

  const random = seededRandom(seedText(String(seed), options));
  for (let done = 1; done <= attempts; done++) {
    signal?.throwIfAborted();
    const draft = draw(random);
    // Under other rules, a puzzle with no given to spare is seldom as easy as asked.
    const digits = draft && judge(level && !isClassic ? easeToLevel(draft, level) : draft);
    if (digits) return puzzleOf(digits, draft.rules);
    onProgress?.({ done, total: attempts });
  }
  throw failure(options, attempts);
}

/** Small grids are quickly made, and seldom hard. */
const attemptsWithRules = ({ rules: { size = 9 } = {}, killer, irregular }: GenerateOptions): number =>
  size > 9 || killer || irregular ? 200 : size > 6 ? 1000 : 10_000;

const OPTIONS = [
  "seed",
  "rules",
  "irregular",
  "killer",
  "level",
  "technique",
  "techniques",
  "symmetry",
  "minGivens",
  "attempts",
  "signal",
  "onProgress",
];

/** What was asked for, less the defaults. */
function requestOf({
  rules,
  irregular,
  killer,
  level,
  technique,
  techniques,
  symmetry,
  minGivens,
}: GenerateOptions): string[] {
  const fields = Object.entries(rules ?? {}).filter(([name, value]) => value && !(name === "size" && value === 9));
  const ruleText = fields
    .map(([name, value]) => `${name} ${typeof value === "object" ? JSON.stringify(value) : value}`)
    .sort();
  const asked = {
    irregular,
    killer,
    level,
    technique,
    techniques,
    symmetry: symmetry !== "none" && symmetry,
    minGivens,
  };
  return [...ruleText, ...Object.entries(asked).flatMap(([name, value]) => (value ? `${name} ${value}` : []))];
}

/** Each request has a stream of its own, or one seed's easy puzzle would give its hard one away. */
const seedText = (seed: string, options: GenerateOptions): string => [seed, ...requestOf(options)].join("\n");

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
function requireReachable({ technique, techniques, attempts }: GenerateOptions, isClassic: boolean): void {
  if (isClassic && technique && /^(cage|clue|innies)-/.test(technique)) {
    throw new SudokuError("generation-failed", `A classic puzzle has no use for ${technique}. Ask for a killer.`);
  }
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
  if (!technique && !techniques) return (draft) => (!level || hasLevel(draft, level) ? draft.digits : undefined);
  if (!level) {
    // Full houses alone solve no puzzle worth the name.
    const last = Math.max(list.indexOf(technique as Technique), list.indexOf("hidden-single"));
    return (draft) => ease(draft, techniques ?? TECHNIQUES.slice(0, last + 1), technique);
  }
  return (draft) => {
    if (!hasLevel(draft, level)) return undefined;
    const { used, reached } = follow(draft, list);
    return !reached.includes(0) && (!technique || used.has(technique)) ? draft.digits : undefined;
  };
}

function failure(options: GenerateOptions, attempts: number): SudokuError {
  const { technique, level } = options;
  const wanted = requestOf(options)
    .map((part) => part.slice(0, 80))
    .join(", ");
  const cure = technique && !level ? "List fewer techniques to try before it" : "Ask for less";
  const message = `No puzzle with ${wanted} turned up in ${attempts} attempts. ${cure}, or allow more attempts.`;
  return new SudokuError("generation-failed", message);
}
