import { luxLetters, luxSteps } from "@puzzlewerk/lux";
import { writeOutput } from "../shared/write-file.js";
import { streamArray, streamJson } from "./json.js";

export async function steps(order: number, flags: { json?: boolean }): Promise<void> {
  const head = { order, letters: luxLetters(order) };
  await writeOutput("-", flags.json ? streamJson(head, "steps", streamArray(luxSteps(order))) : lesson(order));
}

function* lesson(order: number): Generator<string> {
  yield "Each letter stands for a 2x2 block:\n\n";
  for (const letters of luxLetters(order)) yield `  ${letters.join(" ")}\n`;
  yield "\nThe Siamese walk visits the blocks. Each takes four numbers, as a pen would draw its letter:\n\n";
  const width = `${order ** 2}`.length;
  const pad = (value: number): string => `${value}`.padStart(width);
  for (const { letter, block, cells } of luxSteps(order)) {
    const [a, b, c, d] = cells.toSorted((p, q) => p.row - q.row || p.column - q.column).map(({ value }) => pad(value));
    const place = `row ${block.row + 1}, column ${block.column + 1}`;
    yield `${pad(block.value)}. ${letter}  ${a} ${b} / ${c} ${d}  in the block at ${place}\n`;
  }
}
