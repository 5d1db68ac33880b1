// From a command's answers to its output and exit status.
import { drawGrid, drawSheets, formatGrids, type GridText } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { exitingOnInterrupt } from "../shared/interrupt.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";
import type { CommandName } from "./answers.js";
import type { Job } from "./batch.js";
import { type Flags, settingsOf, writesGrids } from "./flags.js";
import type { Source } from "./source.js";
import { answerAll } from "./stream.js";

const ONE_LINE_FORMATS = ["line", "sdm", "hodoku", "json", "f-puzzles", "sudokuwiki"];
const DOCUMENT_LIMITS = {
  svg: { most: 12, cure: '"puzzlewerk sudoku print" lays out more' },
  opensudoku: { most: 100_000, cure: "split the input, or use --to sdm" },
};

/** Runs a command on every puzzle of a source. */
export async function runCommand(command: CommandName, source: Source, flags: Flags): Promise<void> {
  const { output = "-" } = flags;
  checkOutput(output, { inputs: source.paths });
  const onTerminal = output === "-" && process.stdout.isTTY === true;
  const settings = settingsOf(command, flags, onTerminal);
  const { to, json } = settings;

  if (writesGrids(command) && !json && (to === "svg" || to === "opensudoku")) {
    const { most, cure } = DOCUMENT_LIMITS[to];
    const grids = await collectGrids(
      command,
      source,
      flags,
      most,
      `one ${to} file holds at most ${most} grids; ${cure}`,
    );
    if (grids.length === 0) return;
    const document = to === "svg" ? drawAll(grids) : formatGrids(grids, { format: to });
    await writeOutput(output, `${document}\n`, { inputs: source.paths });
  } else {
    const isBlock =
      !json &&
      (to ? !ONE_LINE_FORMATS.includes(to) : command === "explain" || command === "find" || Boolean(settings.cell));
    const marksFailures = !isBlock && !onTerminal && command !== "convert";
    const job = { command, settings, separator: isBlock ? "\n\n" : "\n", marksFailures };
    await exitingOnInterrupt(async () => {
      const chunks = await unlessEmpty(outputOf(job, to === "svg" && !json ? single(source) : source, flags));
      if (chunks) await writeOutput(output, chunks, { inputs: source.paths });
    });
  }
}

/** When every puzzle fails, an existing output file stays as it was. */
async function unlessEmpty(chunks: AsyncGenerator<string>): Promise<AsyncGenerator<string> | undefined> {
  const first = await chunks.next();
  if (first.done) return undefined;
  return (async function* () {
    yield first.value;
    yield* chunks;
  })();
}

/** A command's grids, as text that keeps givens and pencil marks, for output that needs them all at once. */
export async function collectGrids(
  command: CommandName,
  source: Source,
  flags: Flags,
  most: number,
  tooMany: string,
): Promise<string[]> {
  const job: Job = {
    command,
    settings: settingsOf(command, { ...flags, output: "-", to: "json" }, false),
    separator: "\n",
    marksFailures: false,
  };
  const grids: string[] = [];
  await exitingOnInterrupt(async () => {
    for await (const text of outputOf(job, source, flags)) {
      for (const grid of text.split("\n")) if (grid) grids.push(grid);
      if (grids.length > most) throw new UsageError(tooMany);
    }
  });
  return grids;
}

const drawAll = (grids: string[]): string =>
  grids.length === 1 ? drawGrid(grids[0]) : drawSheets(grids, { perPage: grids.length })[0];

/** Yields the answers, and on the way prints the notes and sets the exit status. */
async function* outputOf(job: Job, source: Source, { workers, output: path = "-" }: Flags): AsyncGenerator<string> {
  const { name, total = 0 } = source;
  const bar = await progressBar({ quiet: total < 2 || (path === "-" && process.stdout.isTTY) });
  // Held back are the empty line after a block, lest it end the output, and failures before the first success.
  let held = "";
  let hasBegun = path === "-" && job.settings.json === true;
  let done = 0;
  try {
    for await (const { output, read, answered, notes, status } of answerAll(
      job,
      source.puzzles,
      workers,
      bar.visible,
    )) {
      const said = notes.map(({ line, message }) => `puzzlewerk: ${name ? `${name}, line ${line}: ` : ""}${message}`);
      if (said.length > 0) console.error(said.join("\n"));
      process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
      done += read;
      bar.update({ done, total });
      hasBegun ||= (path === "-" ? read : answered) > 0;
      if (!hasBegun) held += output;
      if (!hasBegun || output === "") continue;
      const spare = job.separator.slice(1);
      yield held + output.slice(0, output.length - spare.length);
      held = spare;
    }
  } finally {
    bar.stop();
  }
}

function single(source: Source): Source {
  async function* puzzles(): AsyncGenerator<GridText[]> {
    const all: GridText[] = [];
    for await (const group of source.puzzles) {
      if (all.push(...group.slice(0, 2)) > 1) throw new UsageError("a step is drawn for one puzzle; give only one");
    }
    yield all;
  }
  return { ...source, puzzles: puzzles() };
}
