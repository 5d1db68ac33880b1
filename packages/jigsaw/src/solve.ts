import type { Picture } from "@puzzlewerk/imaging";
import { checkOptions, nearMisses } from "./model/check-options.js";
import { checkPictures, isList } from "./model/checks.js";
import { factsOf } from "./model/hypothesis.js";
import { type Input, picturesOf, type RawPicture } from "./model/input.js";
import type { Layout } from "./model/layout.js";
import type { SolveOptions } from "./model/options.js";
import { solvePages } from "./pages.js";
import { conclude } from "./pipeline/conclude.js";
import { search } from "./pipeline/search.js";
import { withPool } from "./pipeline/workers.js";

/**
 * Puts a scrambled picture, or a list of tiles, back together. The work runs on a shared pool of workers.
 * Rejects with a `JigsawError` if the input cannot be used, and with `signal.reason` when aborted.
 */
export async function solve(
  input: Picture | readonly Picture[] | RawPicture | readonly RawPicture[],
  options: SolveOptions = {},
): Promise<Layout> {
  checkOptions(options);
  const pictures = picturesOf(input);
  const layout =
    (await solvePages(isList(pictures) ? pictures : [pictures], options)) ?? (await solveTiles(pictures, options));
  return { ...layout, notes: [...nearMisses(options), ...(layout.notes ?? [])] };
}

function solveTiles(input: Input, options: SolveOptions): Promise<Layout> {
  if (isList(input)) checkPictures(input);
  const facts = factsOf(options);
  options.signal?.throwIfAborted();
  return withPool(options, async (pool) => {
    options.onProgress?.({ phase: "cut", done: 0, total: 1 });
    const call = { input, options, facts, pool };
    return conclude(call, await search(call));
  });
}
