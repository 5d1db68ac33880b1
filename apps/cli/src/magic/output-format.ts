import { extname } from "node:path";
import type { DrawOptions, Format } from "@puzzlewerk/lux";
import { UsageError } from "../shared/exit.js";
import { requireTextName } from "../shared/text-output.js";

export interface OutputFlags extends DrawOptions {
  to?: Format | "svg";
  json?: boolean;
  output: string;
}

const EXTENSIONS: Record<string, Format | "svg"> = {
  ".txt": "text",
  ".csv": "csv",
  ".json": "json",
  ".tex": "latex",
  ".svg": "svg",
};

/** The format that the flags ask for, or else the output file's name. */
export function formatOf({ to, json, output, letters, strokes, heat }: OutputFlags): Format | "svg" {
  requireTextName(output, "name a .txt, .csv, .json, .tex or .svg file");
  if (json && to && to !== "json") throw new UsageError(`--json contradicts --to ${to}; leave one out`);
  const drawn = letters || strokes || heat;
  const format = to ?? (json ? "json" : (EXTENSIONS[extname(output).toLowerCase()] ?? (drawn ? "svg" : "text")));
  if (drawn && format !== "svg") throw new UsageError("--letters, --strokes and --heat draw an SVG; add --to svg");
  return format;
}
