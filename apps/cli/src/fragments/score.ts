import { parseLayout, parseTruth, score } from "@puzzlewerk/fragments";
import { percent, scoreFiles } from "../shared/score.js";

export async function runScore(layoutPath: string, truthPath: string, flags: { json?: boolean }): Promise<void> {
  const result = await scoreFiles(layoutPath, truthPath, { parseLayout, parseTruth, score });
  const lines = [
    `recall     ${percent(result.recall)}`,
    `precision  ${percent(result.precision)}`,
    `perfect    ${result.perfect ? "yes" : "no"}`,
  ];
  console.log(flags.json ? JSON.stringify(result) : lines.join("\n"));
}
