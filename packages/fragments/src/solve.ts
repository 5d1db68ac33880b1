import { type Picture, patchOf } from "@puzzlewerk/imaging";
import type { Pool } from "@puzzlewerk/pool";
import { checkNumber, checkPieceCount, checkReference, pictureList } from "./checks.js";
import type { Findings } from "./describe.js";
import { FragmentsError } from "./errors.js";
import { sift } from "./find.js";
import type { Layout, Note } from "./layout.js";
import type { Phase, SolveOptions } from "./options.js";
import { coreColourOf } from "./rim/core.js";
import { cropped } from "./rim/cutout.js";
import { stepOf } from "./rim/rim.js";
import type { Puzzle, tasks } from "./tasks.js";
import { withPool } from "./workers.js";

/** One call of `solve`. */
interface Work {
  pool: Pool<typeof tasks>;
  pictures: Picture[];
  options: SolveOptions;
}

/** Fragments go to the workers in at most this many batches. */
const BATCHES = 48;
/** A worker takes some 25 MB, and a second to start and warm up. It is worth that for so much work. */
const WORTH_A_WORKER = { pixels: 4_000_000, matched: 40, located: 12 };
const FEWEST_WORKERS = 2;

/** Finds the fragments that lie apart on a plain or transparent ground in one picture or several, and joins them. */
export async function solve(input: Picture | readonly Picture[], options: SolveOptions = {}): Promise<Layout> {
  const pictures = pictureList(input);
  checkNumber("turns", options.turns, 0, 3);
  const reference = options.reference === undefined ? undefined : checkReference(options.reference, options.shapeOnly);
  return withPool(options, async (pool) => {
    const work = { pool, pictures, options };
    const findings = await find(work);
    if (reference) {
      const layout = await locate(work, findings, reference);
      if (layout?.groups.length) return layout;
      const message = "The reference does not seem to show these fragments, so they were joined by their edges alone.";
      findings.notes.push({ code: "reference-unused", level: "warning", message });
    }
    return joinEitherWay(work, findings);
  });
}

async function find(work: Work): Promise<Findings> {
  const { pool, pictures, options } = work;
  const { shapeOnly = false, turns = 0, signal } = options;
  const workers = pictures.reduce((sum, { width, height }) => sum + width * height, 0) / WORTH_A_WORKER.pixels;
  const found = await inBatches(work, { phase: "find", workers }, [...pictures.entries()], (batch) =>
    pool.run("find", { pictures: batch }, { signal }),
  );
  const { fragments, notes } = sift(found.flat());
  if (fragments.length < (options.reference ? 1 : 2)) {
    throw new FragmentsError(
      "no-pieces",
      `found ${fragments.length === 0 ? "no fragments" : "only one fragment"}; lay them apart on a plain background that differs from them, or cut a photo into some`,
    );
  }
  checkPieceCount(fragments.length);
  return { pictures: pictures.map(({ width, height }) => ({ width, height })), fragments, notes, shapeOnly, turns };
}

/** Where edges show a core, the outer outlines fit if the print is only scuffed, and else those of the prints. */
async function joinEitherWay(work: Work, findings: Findings): Promise<Layout> {
  const whole = await join(work, findings);
  if (whole.verdict.level === "sure") return whole;
  const cutouts = findings.fragments.map(({ picture, outline }) => ({ picture: work.pictures[picture], outline }));
  const core = coreColourOf(cutouts, stepOf(cutouts.map(({ outline }) => outline)));
  if (!core) return whole;
  const message = "The edges show the paper's core, which lay under the next fragment. It was left out.";
  const notes: Note[] = [...findings.notes, { code: "bare-edges", level: "info", message }];
  const without = await join(work, { ...findings, notes }, core);
  const merit = ({ joins }: Layout): number => joins.reduce((sum, { confidence }) => sum + confidence, 0);
  return merit(without) > merit(whole) + 1 ? without : whole;
}

/** The rims of all fragments, and the outlines that they follow: without the bands of a `core`, if one is given. */
async function read(work: Work, { fragments, ...rest }: Findings, core?: number[]): Promise<[Puzzle, Findings]> {
  const { pool, pictures, options } = work;
  const { seed = 1, signal } = options;
  const { shapeOnly } = rest;
  const step = stepOf(fragments.map(({ outline }) => outline));
  const batches = await inBatches(work, { workers: fragments.length / WORTH_A_WORKER.matched }, fragments, (batch) => {
    const cutouts = batch.map(({ picture, outline }) => cropped({ picture: pictures[picture], outline }));
    return pool.run("read", { cutouts, step, core, shapeOnly }, { signal });
  });
  const readings = batches.flat();
  return [
    { rims: readings.map(({ rim }) => rim), step, shapeOnly, seed },
    { ...rest, fragments: fragments.map((found, index) => ({ ...found, outline: readings[index].outline })) },
  ];
}

async function join(work: Work, found: Findings, core?: number[]): Promise<Layout> {
  const { pool, options } = work;
  const { signal, onProgress } = options;
  const [rims, findings] = await read(work, found, core);
  const puzzle = pool.keep(rims);
  try {
    const workers = found.fragments.length / WORTH_A_WORKER.matched;
    const batches = await inBatches(work, { phase: "match", workers }, [...found.fragments.keys()], (batch) =>
      pool.run("match", { puzzle, fragments: batch }, { signal }),
    );
    const candidates = {
      matches: batches.flatMap(({ matches }) => matches),
      decoys: batches.flatMap(({ decoys }) => decoys),
    };
    return await pool.run("assemble", { puzzle, candidates, findings }, { signal, onProgress });
  } finally {
    puzzle.dispose();
  }
}

async function locate(work: Work, findings: Findings, reference: Picture): Promise<Layout | undefined> {
  const { pool, pictures, options } = work;
  const { signal } = options;
  const patches = findings.fragments.map(({ picture, outline }) => patchOf(pictures[picture], outline));
  options.onProgress?.({ phase: "locate", done: 0, total: patches.length });
  const calibration = await pool.run("calibrate", { patches, reference }, { signal });
  if (!calibration) return undefined;
  const calibrated = pool.keep({ reference, calibration });
  try {
    const workers = patches.length / WORTH_A_WORKER.located;
    const batches = await inBatches(work, { phase: "locate", workers }, patches, (batch) =>
      pool.run("locate", { calibrated, patches: batch }, { signal }),
    );
    const [puzzle] = await read(work, findings);
    return await pool.run("lay", { puzzle, sightings: batches.flat(), findings }, { signal });
  } finally {
    calibrated.dispose();
  }
}

/**
 * Runs batches of some items on as many workers as the work is worth, and gives their results in order. With a `phase`,
 * it reports each batch that is done.
 */
async function inBatches<Item, Result>(
  { options: { onProgress } }: Work,
  { phase, workers }: { phase?: Phase; workers: number },
  items: Item[],
  run: (batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const size = Math.ceil(items.length / BATCHES);
  const results: Result[] = [];
  let [next, done] = [0, 0];
  const report = (): void => phase && onProgress?.({ phase, done, total: items.length });
  const lane = async (): Promise<void> => {
    while (next * size < items.length) {
      const index = next++;
      const batch = items.slice(index * size, next * size);
      results[index] = await run(batch);
      done += batch.length;
      report();
    }
  };
  report();
  await Promise.all(Array.from({ length: Math.max(FEWEST_WORKERS, Math.floor(workers)) }, lane));
  return results;
}
