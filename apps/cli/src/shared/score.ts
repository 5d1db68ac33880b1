import type { Score } from "@puzzlewerk/jigsaw";
import { UsageError } from "./exit.js";
import { nameOf } from "./file-errors.js";
import { readText } from "./text-input.js";

/** What a package of one kind of piece offers for scoring. */
interface Scorer<Layout, Truth, Result> {
  parseLayout(json: string): Layout;
  parseTruth(json: string): Truth;
  score(layout: NoInfer<Layout>, truth: NoInfer<Truth>): Result;
}

/** Rounded down, so that only a flawless layout shows 100. */
export const percent = (share: number): string => `${(Math.floor(share * 1e4 + 1e-9) / 100).toFixed(2)}%`;

export async function scoreFiles<Layout, Truth, Result>(
  layoutPath: string,
  truthPath: string,
  { parseLayout, parseTruth, score }: Scorer<Layout, Truth, Result>,
): Promise<Result> {
  if (layoutPath === "-" && truthPath === "-") throw new UsageError("only one of the two files can be standard input");
  return score(await readStored(layoutPath, parseLayout), await readStored(truthPath, parseTruth));
}

export async function runScore<Layout, Truth>(
  layoutPath: string,
  truthPath: string,
  flags: { json?: boolean },
  scorer: Scorer<Layout, Truth, Score>,
): Promise<void> {
  const result = await scoreFiles(layoutPath, truthPath, scorer);
  const lines = [
    `direct             ${percent(result.direct)}`,
    `neighbor           ${percent(result.neighbor)}`,
    `largest component  ${percent(result.largestComponent)}`,
    `perfect            ${result.perfect ? "yes" : "no"}`,
  ];
  console.log(flags.json ? JSON.stringify(result) : lines.join("\n"));
}

export async function readStored<Stored>(path: string, parse: (json: string) => Stored): Promise<Stored> {
  const text = await readText(path, "give a layout or a truth as JSON");
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UsageError(`cannot read ${nameOf(path)}: ${error.message}`);
  }
}
