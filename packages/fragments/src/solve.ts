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
import type { tasks } from "./tasks.js";
import { withPool } from "./workers.js";

/** One call of `solve`. */
interface Work {
  pool: Pool<typeof tasks>;
  pictures: Picture[];
  options: SolveOptions;
}

/** Fragments go to the workers in at most this many batches. */
const BATCHES = 48;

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
  const found = await inBatches(work, "find", [...pictures.keys()], (batch) =>
    Promise.all(batch.map((index) => pool.run("find", { picture: pictures[index], index }, { signal }))),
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
  const step = stepOf(findings.fragments.map(({ outline }) => outline));
  const whole = await join(work, findings, step);
  if (whole.verdict.level === "sure") return whole;
  const cutouts = findings.fragments.map(({ picture, outline }) => ({ picture: work.pictures[picture], outline }));
  const core = coreColourOf(cutouts, step);
  if (!core) return whole;
  const message = "The edges show the paper's core, which lay under the next fragment. It was left out.";
  const notes: Note[] = [...findings.notes, { code: "bare-edges", level: "info", message }];
  const without = await join(work, { ...findings, notes }, step, core);
  const merit = ({ joins }: Layout): number => joins.reduce((sum, { confidence }) => sum + confidence, 0);
  return merit(without) > merit(whole) + 1 ? without : whole;
}

async function join(work: Work, { fragments, ...rest }: Findings, step: number, core?: number[]): Promise<Layout> {
  const { pool, pictures, options } = work;
  const { seed = 1, signal, onProgress } = options;
  const { shapeOnly } = rest;
  const readings = await inBatches({ ...work, options: {} }, "match", fragments, (batch) => {
    const cutouts = batch.map(({ picture, outline }) => cropped({ picture: pictures[picture], outline }));
    return pool.run("read", { cutouts, step, core, shapeOnly }, { signal });
  }).then((batches) => batches.flat());
  const rims = readings.map(({ rim }) => rim);
  const findings = { ...rest, fragments: fragments.map((found, k) => ({ ...found, outline: readings[k].outline })) };
  const puzzle = pool.keep({ rims, step, shapeOnly, seed });
  try {
    const batches = await inBatches(work, "match", [...rims.keys()], (batch) =>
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
    const batches = await inBatches(work, "locate", patches, (batch) =>
      pool.run("locate", { calibrated, patches: batch }, { signal }),
    );
    return await pool.run("lay", { sightings: batches.flat(), findings }, { signal });
  } finally {
    calibrated.dispose();
  }
}

/** Runs all batches of some items at once, and reports each that is done. */
function inBatches<Item, Result>(
  { options: { onProgress } }: Work,
  phase: Phase,
  items: Item[],
  run: (batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const size = Math.ceil(items.length / BATCHES);
  let done = 0;
  onProgress?.({ phase, done, total: items.length });
  return Promise.all(
    Array.from({ length: Math.ceil(items.length / size) }, async (_, index) => {
      const batch = items.slice(index * size, (index + 1) * size);
      const result = await run(batch);
      done += batch.length;
      onProgress?.({ phase, done, total: items.length });
      return result;
    }),
  );
}
