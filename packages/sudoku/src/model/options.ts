import { SudokuError } from "./errors.js";

/** Names that people try, by the option that they mean. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  level: "difficulty grade rating levels",
  minGivens: "givens clues minclues hints",
  symmetry: "symmetric symmetrical",
  language: "lang locale",
  limit: "max maximum maxsolutions",
  techniques: "strategies methods",
  attempts: "tries maxattempts",
  rules: "size variant box diagonal",
  irregular: "jigsaw",
  paper: "pagesize papersize trim",
  cell: "index square",
  format: "to as",
};

/** Options of one function that are a letter away from those of another. */
const REAL_NAMES = ["technique", "techniques"];

/** Whether two words differ by one letter at most, or by two letters swapped. */
function isTypo(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [x, y] = [a.slice(start), b.slice(start)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}

/**
 * Refuses a field that is plainly meant as one of the `known` options. Others pass, so that an app can hand one object
 * of settings to several functions.
 */
export function requireKnownOptions(options: unknown, known: readonly string[]): void {
  if (typeof options === "string") {
    throw new SudokuError("bad-option", `Options are an object, with any of: ${known.join(", ")}.`);
  }
  for (const name in options as object) {
    if (known.includes(name) || REAL_NAMES.includes(name) || (options as Record<string, unknown>)[name] === undefined)
      continue;
    const plain = name.toLowerCase().replace(/[-_]/g, "");
    const meant = known.find(
      (option) =>
        OTHER_NAMES[option]?.split(" ").includes(plain) ||
        plain === option.toLowerCase() ||
        (option.length > 4 && isTypo(plain, option.toLowerCase())),
    );
    if (meant) throw new SudokuError("bad-option", `Unknown option "${name}". Use "${meant}".`);
  }
}
