import { setFlagsFromString } from "node:v8";
import {
  closeWorkers,
  JigsawError,
  type Layout,
  type Lock,
  type LpOptions,
  type Picture,
  type RenderOptions,
  render,
  type Size,
  type SolveOptions,
  solve,
  solvePages,
  startWorkers,
} from "@puzzlewerk/jigsaw";
import { EXIT, UsageError } from "../shared/exit.js";
import { inFlags } from "../shared/flags.js";
import { exitingOnInterrupt } from "../shared/interrupt.js";
import { checkDistinct, freshName, tell } from "../shared/outputs.js";
import type { Opened } from "../shared/pictures/open.js";
import { rearrange } from "../shared/pictures/raster.js";
import { decodePictures, isFolder, openPictures, type PictureFile } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { type ProgressBar, progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";
import { tilesAmong, withinTileLimit } from "./inputs.js";
import { decodingOnce, scansOf, withFiles, writePages } from "./pages.js";
import { noteInWords, summaryOf } from "./wording.js";

const FEW_TILES = 600;

export interface SolveFlags extends Omit<SolveOptions, "lp" | "locks" | "signal" | "onProgress"> {
  tile?: Size;
  lpVariant?: LpOptions["variant"];
  lpSelection?: LpOptions["selection"];
  epsilon?: number;
  lpSolver?: LpOptions["solver"];
  lock?: Lock[];
  output?: string;
  heatMap?: string;
  layout?: string;
  json?: boolean;
  quiet?: boolean;
  strict?: boolean;
}

export async function runSolve(paths: string[], given: SolveFlags): Promise<void> {
  const output = given.output ?? (given.json || given.layout ? undefined : freshName(paths, "solved"));
  const flags = { ...given, output };
  checkOutputs(flags, paths);

  const bar = await progressBar({ quiet: flags.quiet });
  const onNote = (message: string): void => {
    bar.stop();
    if (!flags.quiet) tell(message);
  };
  try {
    const select = (opened: Opened[]): Opened[] => {
      const files = withinTileLimit(tilesAmong(opened, onNote), flags.tile);
      if (isQuickerAlone(files, flags)) flags.workers ??= 0;
      optimiseLater();
      // They start on threads of their own while this one decodes.
      startWorkers({ workers: flags.workers, method: flags.method });
      return files;
    };
    const opened = decodingOnce(await openPictures(paths, { onNote, onProgress: bar.update }));
    const pages = await solveWithFlags((options) => solvePages(scansOf(opened), options), flags, bar);
    if (pages) {
      bar.stop();
      tellNotes(pages, onNote);
      if (flags.strict && pages.verdict?.level !== "sure") process.exitCode = EXIT.no;
      return await writePages(
        withFiles(pages, opened),
        opened,
        { ...flags, isNamed: given.output !== undefined },
        onNote,
      );
    }
    const files = await decodePictures(opened, paths, { onNote, onProgress: bar.update, select });
    const inputs = files.map(({ path }) => path);
    checkOutputs(flags, inputs);
    const pictures = files.map(({ picture }) => picture);
    const isList = files.length > 1 || paths.length > 1 || isFolder(paths[0]);
    const layout = await solveWithFlags((options) => solve(isList ? pictures : pictures[0], options), flags, bar);
    // They end, and free their memory, while this thread draws.
    closeWorkers();
    bar.stop();
    tellNotes(layout, onNote);
    await writeResults(isList ? { ...layout, files: inputs } : layout, files, flags, onNote);
    if (flags.strict && layout.verdict?.level !== "sure") process.exitCode = EXIT.no;
  } finally {
    bar.stop();
  }
}

function tellNotes({ notes = [] }: Layout, onNote: (message: string) => void): void {
  const workedOut = notes.filter(({ level }) => level === "info").map(noteInWords);
  if (workedOut.length > 0) onNote(workedOut.join(" "));
  for (const note of notes) if (note.level === "warning") tell(`Warning: ${noteInWords(note)}`);
}

/** A small puzzle is solved in less time than workers take to start and warm up. */
function isQuickerAlone(files: Opened[], { tile, method = "auto", effort }: SolveFlags): boolean {
  if (files.length !== 1 || !tile || method !== "auto" || effort === "thorough") return false;
  return files[0].width * files[0].height <= FEW_TILES * tile.width * tile.height;
}

/**
 * Node 20 optimises many functions that have nearly finished, which takes 7% of a usual solve. Later versions have a
 * cheaper tier, and no such flag. It is set late, since modules that load after it miss Node's code cache.
 */
function optimiseLater(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=300000");
}

function checkOutputs({ output, heatMap, layout, json }: SolveFlags, inputs: string[]): void {
  checkDistinct({ "--output": output, "--heat-map": heatMap, "--layout": layout, "--json": json ? "-" : undefined });
  for (const path of [output, heatMap]) if (path !== undefined) checkPictureOutput(path, { inputs });
  if (layout !== undefined) checkOutput(layout, { inputs });
}

async function writeResults(
  layout: Layout,
  files: PictureFile[],
  flags: SolveFlags,
  onNote: (message: string) => void,
): Promise<void> {
  const { output, heatMap } = flags;
  const inputs = files.map(({ path }) => path);
  const draw = (pictures: Picture[], options?: RenderOptions): Picture =>
    render(layout.files ? pictures : pictures[0], layout, options);
  const json = (): string => `${JSON.stringify(layout)}\n`;
  if (flags.layout !== undefined) await writeOutput(flags.layout, json(), { inputs });
  if (output !== undefined) await writePicture(output, rearrange(files, draw), { inputs, onNote });
  if (heatMap !== undefined) {
    const pictures = files.map(({ picture }) => picture);
    await writePicture(heatMap, { picture: draw(pictures, { heatMap: true }) }, { inputs });
  }
  const written = [output, heatMap, flags.layout].filter((path) => path !== undefined);
  if (flags.json) await writeOutput("-", json());
  else if (!flags.quiet && !written.includes("-"))
    await writeOutput("-", `${summaryOf(layout)}: ${written.join(", ")}\n`);
}

async function solveWithFlags<Result>(
  solver: (options: SolveOptions) => Promise<Result>,
  flags: SolveFlags,
  bar: ProgressBar,
): Promise<Result> {
  const {
    tile,
    region,
    grid,
    rotate,
    mirror,
    gap,
    method,
    measure,
    effort,
    refine,
    workers,
    seed,
    lock: locks,
  } = flags;
  const lp = { variant: flags.lpVariant, selection: flags.lpSelection, epsilon: flags.epsilon, solver: flags.lpSolver };
  const options: SolveOptions = {
    tile,
    region,
    grid,
    rotate,
    mirror,
    gap,
    method,
    measure,
    effort,
    refine,
    workers,
    seed,
    locks,
  };
  if (Object.values(lp).some((value) => value !== undefined)) {
    if (method !== "lp") throw new UsageError("--epsilon and the --lp flags need --method lp");
    options.lp = lp;
  }
  if (bar.visible) options.onProgress = bar.update;
  try {
    return await (workers === 0 ? solver(options) : exitingOnInterrupt(() => solver(options)));
  } catch (error) {
    throw error instanceof JigsawError ? new UsageError(inFlags(error.message)) : error;
  }
}
