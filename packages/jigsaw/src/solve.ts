import type { Picture } from "@puzzlewerk/imaging";
import { type Arrangement, arrange, type Job, settingsOf } from "@puzzlewerk/placement";
import type { Pool } from "@puzzlewerk/pool";
import { MEASURE_DEFINITIONS } from "./measures/measures.js";
import { singleLine } from "./measures/single-line.js";
import { checkOptions } from "./model/check-options.js";
import { checkPicture, checkPictures, isList } from "./model/checks.js";
import type { Layout } from "./model/layout.js";
import type { Phase, SolveOptions } from "./model/options.js";
import { solvePages } from "./pages.js";
import { match } from "./pipeline/match.js";
import type { Tasks } from "./pipeline/tasks.js";
import { withPool } from "./pipeline/workers.js";
import { notesOn } from "./verdict/notes.js";

/** Only these three fields cross to a worker, whatever else a caller's picture holds. */
const plain = ({ width, height, data }: Picture): Picture => ({ width, height, data });

/**
 * Puts a scrambled picture, or a list of tiles, back together. The work runs on a shared pool of workers.
 * Rejects with a `JigsawError` if the input cannot be used, and with `signal.reason` when aborted.
 */
export async function solve(input: Picture | readonly Picture[], options: SolveOptions = {}): Promise<Layout> {
  checkOptions(options);
  const pages = await solvePages(isList(input) ? input : [input], options);
  if (pages) return pages;
  if (isList(input)) checkPictures(input);
  else checkPicture(input);
  options.signal?.throwIfAborted();
  return withPool(options, (pool) => solveOn(pool, input, options));
}

async function solveOn(pool: Pool<Tasks>, input: Picture | readonly Picture[], options: SolveOptions): Promise<Layout> {
  const { tile, grid, rotate, gap, method = "auto", signal, onProgress } = options;
  onProgress?.({ phase: "cut", done: 0, total: 1 });
  const measure = options.measure ?? (method === "auto" ? "auto" : "mgc");
  const pictures = isList(input) ? input.map(plain) : plain(input);
  const examined = await pool.run(
    "examine",
    { input: pictures, options: { tile, grid, rotate, gap, measure } },
    { signal },
  );
  const { sheet } = examined;
  const { width, height, count } = examined.facts.tiles;
  const settings = {
    ...settingsOf(
      { ...options, grid: grid ?? (sheet && { cols: sheet.cols, rows: sheet.rows }) },
      count,
      examined.facts.orientations,
    ),
    aspect: width / height,
    watched: onProgress !== undefined,
  };
  const layoutOf = (arrangement: Arrangement): Layout => ({
    version: 1,
    tile: { width, height },
    ...(sheet && { sheet }),
    ...arrangement,
  });
  const job: Job<Tasks, Phase> = {
    pool,
    signal,
    report: (phase, { arrangement, ...step }) =>
      onProgress?.({ phase, ...step, ...(arrangement && { layout: layoutOf(arrangement) }) }),
  };

  const facts = pool.keep(examined.facts);
  try {
    const ranking = await match(job, facts, examined, settings.effort);
    const ranked = pool.keep(ranking);
    try {
      const line = singleLine(examined.facts, MEASURE_DEFINITIONS[examined.measure], ranking);
      const arrangement = await arrange(job, { facts, ranked }, { ...settings, line });
      return {
        ...layoutOf(arrangement),
        notes: [...examined.notes, ...notesOn(arrangement, examined, ranking, options)],
      };
    } finally {
      ranked.dispose();
    }
  } finally {
    facts.dispose();
  }
}
