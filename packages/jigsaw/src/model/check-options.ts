import { checkAssembleOptions, checkChoice, checkWholeNumber, refuse } from "@puzzlewerk/placement";
import { distance } from "fastest-levenshtein";
import { LIMITS } from "./limits.js";
import { type Note, warning } from "./notes.js";
import { MEASURES, type SolveOptions } from "./options.js";

/** Checks what can be checked before the tiles are known. */
export function checkOptions(options: SolveOptions): void {
  checkAssembleOptions(options);
  const { measure, gap, workers, createWorker } = options;
  checkChoice("rotate", options.rotate, [true, false]);
  checkChoice("mirror", options.mirror, [true, false]);
  if (options.region !== undefined) {
    for (const [name, least] of [
      ["left", 0],
      ["top", 0],
      ["width", 1],
      ["height", 1],
    ] as const)
      checkWholeNumber(`region.${name}`, options.region?.[name] ?? Number.NaN, least, LIMITS.pixels);
  }
  checkChoice("measure", measure, MEASURES);
  checkWholeNumber("gap", gap, 0, 1000);
  checkWholeNumber("workers", workers, 0, 64);
  if (createWorker !== undefined && typeof createWorker !== "function") {
    refuse("createWorker", createWorker, "a function that returns a new Worker");
  }
}

const NAMES: readonly (keyof SolveOptions)[] = [
  "tile",
  "region",
  "grid",
  "rotate",
  "mirror",
  "gap",
  "method",
  "measure",
  "effort",
  "refine",
  "lp",
  "locks",
  "seed",
  "workers",
  "createWorker",
  "signal",
  "onProgress",
];

/** Warns of keys that are nearly an option's name. Others may be the caller's own, and are passed over. */
export function nearMisses(options: SolveOptions): Note[] {
  return Object.keys(options).flatMap((key) => {
    if ((NAMES as readonly string[]).includes(key)) return [];
    const typed = key.toLowerCase();
    const meant = NAMES.find((name) => {
      const known = name.toLowerCase();
      return typed.includes(known.slice(0, Math.max(4, known.length - 1))) && known.length > 2
        ? true
        : distance(typed, known) <= known.length / 4;
    });
    return meant
      ? [warning("unknown-option", `There is no option "${key}", so it was ignored. Did you mean "${meant}"?`)]
      : [];
  });
}
