import { cut, score, solve } from "@puzzlewerk/fragments";
import type { Inputs } from "./report.js";

export const expected = { pieces: 6, perfect: true };

export async function run({ photo }: Inputs): Promise<typeof expected> {
  const { picture, truth } = await cut(photo, { pieces: 6, workers: 2 });
  const layout = await solve(picture, { workers: 2 });
  return { pieces: layout.pieces.length, perfect: score(layout, truth).perfect };
}
