import { extname } from "node:path";
import type { Format, Rules } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { requireTextName } from "../shared/text-output.js";
import type { CommandName } from "./answers.js";
import { NAMED_RULES } from "./arguments.js";
import type { Settings } from "./settings.js";

/** The flags that add to a puzzle's rules. */
export interface RuleFlags {
  rules?: string[];
  size?: number;
  box?: Rules["box"];
}

export interface Flags extends Omit<Settings, "rules">, RuleFlags {
  output?: string;
  workers?: number;
}

const EXTENSIONS: Record<string, Format | "svg"> = {
  ".csv": "csv",
  ".sdk": "sdk",
  ".sdm": "sdm",
  ".sdx": "sdx",
  ".ss": "ss",
  ".opensudoku": "opensudoku",
  ".xml": "opensudoku",
  ".svg": "svg",
};

export const writesGrids = (command: CommandName): boolean => ["solve", "convert", "generate"].includes(command);

type RuleSettings = Pick<Settings, "killer" | "irregular"> & { rules: Rules | undefined };

function ruleSettings({ rules: names = [], box, size = box && box.rows * box.columns }: RuleFlags): RuleSettings {
  const rules: Rules = Object.assign(
    {},
    size !== 9 && size && { size },
    box && { box },
    ...names.map((name) => NAMED_RULES[name]),
  );
  const hasBoth = names.filter((name) => name.endsWith("diagonal")).some((name, _, all) => name !== all[0]);
  return {
    rules: Object.keys(rules).length === 0 ? undefined : hasBoth ? { ...rules, diagonal: "both" } : rules,
    killer: names.includes("killer") || undefined,
    irregular: names.includes("irregular") || undefined,
  };
}

/** Settles the format, which the flags may leave to the output file's name, and refuses flags that clash with it. */
export function settingsOf(command: CommandName, flags: Flags, onTerminal: boolean): Settings {
  const { output = "-", rules, size, box, ...given } = flags;
  requireTextName(output, 'name a text or .svg file, or use "puzzlewerk sudoku print" for pages');
  const extension = extname(output).toLowerCase();
  const json = given.json ?? (extension === ".json" && given.to === undefined);
  const named = EXTENSIONS[extension];
  const usual = given.possible ? "pencil-marks" : onTerminal && !json ? "grid" : "line";
  const draws = named === "svg" && (command === "hint" || command === "explain");
  const to = given.to ?? (writesGrids(command) ? (named ?? usual) : draws ? named : undefined);
  if (given.step !== undefined && to !== "svg") throw new UsageError("--step chooses the step to draw; add --to svg");
  if (to === "svg" && (given.grade ?? 3) < 3) {
    throw new UsageError("a drawing gives the whole step away; leave out --grade, or print the hint as text");
  }
  if (given.all && (to === "svg" || to === "opensudoku"))
    throw new UsageError(`--all writes text, not ${to}; pipe it to "puzzlewerk sudoku convert"`);
  const withRules = (given.to ?? named) ? undefined : onTerminal || json ? "f-puzzles" : "json";
  return { ...given, ...ruleSettings({ rules, size, box }), to, withRules, json };
}
