import {
  type Effort,
  JigsawError,
  type LpOptions,
  type Measure,
  type Method,
  type Progress,
  type Shuffled,
  type Size,
  score,
  shuffle,
  solve,
} from "@puzzlewerk/jigsaw";
import { UsageError } from "../shared/exit.js";
import { inFlags } from "../shared/flags.js";
import { tell } from "../shared/outputs.js";
import { nameOf, type Opened } from "../shared/pictures/open.js";
import { readPictures } from "../shared/pictures/read.js";
import { progressBar } from "../shared/progress.js";
import { writeOutput } from "../shared/write-file.js";
import { type Outcome, type Setting, summarise, tableOf } from "./bench-report.js";

export interface BenchFlags {
  tile: Size;
  rotate?: boolean;
  noise?: number[];
  seed: number;
  method: Method[];
  measure?: Measure[];
  effort?: Effort;
  refine?: boolean;
  workers?: number;
  lpVariant?: LpOptions["variant"][];
  lpSelection?: LpOptions["selection"][];
  lpSolver?: LpOptions["solver"][];
  epsilon?: number[];
  json?: boolean;
  quiet?: boolean;
}

export async function runBench(paths: string[], flags: BenchFlags): Promise<void> {
  const { tile, rotate = false, seed, effort, refine, quiet } = flags;
  const settings = settingsOf(flags);
  const files = await openAll(paths, flags);
  const trials = settings.map((): Outcome[] => []);
  const bar = await progressBar({ quiet });
  // Without workers this thread is too busy to hear Ctrl-C, so the system must act on it.
  if (flags.workers === 0) process.removeAllListeners("SIGINT");
  for (const [index, file] of files.entries()) {
    if (!quiet && !bar.visible) tell(`${index + 1}/${files.length} ${nameOf(file.path)}`);
    try {
      const { picture } = await file.decode();
      for (const [row, setting] of settings.entries()) {
        bar.update({
          phase: setting.method,
          done: index * settings.length + row,
          total: files.length * settings.length,
        });
        const puzzle = shuffle(picture, { tile, rotate, noise: setting.noise, seed });
        trials[row].push({ file: file.path, ...(await runTrial(puzzle, setting, flags)) });
      }
    } catch (error) {
      bar.stop();
      throw error instanceof JigsawError ? new UsageError(`${nameOf(file.path)}: ${inFlags(error.message)}`) : error;
    }
  }
  bar.stop();
  const rows = settings.map((setting, row) => summarise(setting, trials[row]));
  const report = { version: 1, tile, rotate, seed, effort, refine, rows };
  await writeOutput("-", `${flags.json ? JSON.stringify(report) : tableOf(rows)}\n`);
}

/** Every combination of the listed values. The LP's own settings multiply only its rows. */
function settingsOf(flags: BenchFlags): Setting[] {
  const { noise = [0], method, measure, lpVariant, lpSelection, lpSolver, epsilon } = flags;
  const lpLists = { variant: lpVariant, selection: lpSelection, solver: lpSolver, epsilon };
  if (!method.includes("lp") && Object.values(lpLists).some((list) => list !== undefined)) {
    throw new UsageError("--epsilon and the --lp flags apply only to the lp method; add lp to --method");
  }
  return method.flatMap((method) => {
    let settings: Setting[] = [{ method, noise: 0 }];
    for (const [name, values] of Object.entries({ measure, ...(method === "lp" ? lpLists : {}), noise })) {
      if (values) settings = settings.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value })));
    }
    return settings;
  });
}

/** Checks every header before the long run starts. The pictures are decoded later, one at a time. */
async function openAll(paths: string[], { tile, quiet }: BenchFlags): Promise<Opened[]> {
  let files: Opened[] = [];
  const select = (opened: Opened[]): Opened[] => {
    files = opened;
    return [];
  };
  await readPictures(paths, { select, onNote: quiet ? undefined : tell });
  const small = files.find(({ width, height }) => width < tile.width || height < tile.height);
  if (small) {
    throw new UsageError(
      `${nameOf(small.path)} (${small.width}x${small.height}) is smaller than one tile; give a smaller --tile`,
    );
  }
  return files;
}

async function runTrial(
  { picture, truth }: Shuffled,
  setting: Setting,
  flags: BenchFlags,
): Promise<Omit<Outcome, "file">> {
  const { tile, rotate, seed, effort, refine, workers } = flags;
  const { method, measure, variant, selection, solver, epsilon } = setting;
  const work = { rounds: 0, iterations: 0, roundsCpuSeconds: 0 };
  let assemblyStart: number | undefined;
  const onProgress = ({ phase, round }: Progress): void => {
    if (phase === "assemble") assemblyStart ??= cpuSeconds();
    if (!round) return;
    work.rounds++;
    work.iterations += round.iterations;
    work.roundsCpuSeconds = cpuSeconds() - (assemblyStart ?? 0);
  };
  // Watching costs a little time, so only the LP is watched.
  const forLp = method === "lp" ? { lp: { variant, selection, solver, epsilon }, onProgress } : {};
  const [start, cpuStart] = [performance.now(), cpuSeconds()];
  const layout = await solve(picture, { tile, rotate, seed, effort, refine, workers, method, measure, ...forLp });
  const times = { seconds: (performance.now() - start) / 1000, cpuSeconds: cpuSeconds() - cpuStart };
  return { tiles: truth.cols * truth.rows, ...score(layout, truth), ...times, ...(method === "lp" ? work : {}) };
}

/** The processor time of all threads so far. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
