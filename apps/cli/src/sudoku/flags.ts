import { extname } from "node:path";
import type { Format } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { requireTextName } from "../shared/text-output.js";
import type { CommandName, Settings } from "./answers.js";

export interface Flags extends Settings {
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

/** Settles the format, which the flags may leave to the output file's name, and refuses flags that clash with it. */
export function settingsOf(command: CommandName, { output = "-", ...given }: Flags, onTerminal: boolean): Settings {
  requireTextName(output, 'name a text or .svg file, or use "puzzlewerk sudoku print" for pages');
  const extension = extname(output).toLowerCase();
  const json = given.json ?? (extension === ".json" && given.to === undefined);
  const named = EXTENSIONS[extension];
  const usual = onTerminal && !json ? "grid" : "line";
  const draws = named === "svg" && (command === "hint" || command === "explain");
  const to = given.to ?? (writesGrids(command) ? (named ?? usual) : draws ? named : undefined);
  if (given.step !== undefined && to !== "svg") throw new UsageError("--step chooses the step to draw; add --to svg");
  if (to === "svg" && (given.grade ?? 3) < 3) {
    throw new UsageError("a drawing gives the whole step away; leave out --grade, or print the hint as text");
  }
  return { ...given, to, json };
}
