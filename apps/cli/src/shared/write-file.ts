import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  open,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFile,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { UsageError } from "./exit.js";
import { causeOf, isSystemError } from "./file-errors.js";
import { exitingOnInterrupt, noteStream } from "./interrupt.js";

type Chunk = string | Uint8Array;

/** Bytes, text, or a stream of either. */
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

export interface WriteOptions {
  /** The files that the command reads. None is ever replaced, by whatever name or link. */
  inputs?: readonly string[];
}

const drafts = new Set<string>();
let draftsMade = 0;

/** Refuses an output path that `writeOutput` would refuse. Call it before long work. */
export function checkOutput(path: string, { inputs = [] }: WriteOptions = {}): void {
  if (path === "-") return;
  if (path === "") throw new UsageError("the output file's name is empty");
  try {
    const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (existing?.isDirectory() || /[/\\]$/.test(path)) {
      throw new UsageError(`cannot write ${path}: it is a folder; name a file in it`);
    }
    if (!existing) {
      if (!statSync(dirname(path), { throwIfNoEntry: false })) {
        throw new UsageError(`cannot write ${path}: the folder ${dirname(path)} does not exist; make it first`);
      }
      accessSync(dirname(path), constants.W_OK);
    } else if (existing.isFile()) {
      for (const input of inputs) {
        const file = input === "-" ? "/dev/stdin" : input;
        // A file in a zip has a path, too.
        const read = existsSync(file) ? statSync(file, { bigint: true }) : undefined;
        if (read?.ino === existing.ino && read.dev === existing.dev) {
          throw new UsageError(`will not write over the input ${path}; choose another output file`);
        }
      }
      accessSync(path, constants.W_OK);
    }
  } catch (error) {
    throw explained(path, error);
  }
}

/** Writes a file whole or not at all, and never over an input. The path `-` is standard output. */
export async function writeOutput(path: string, content: Content, options: WriteOptions = {}): Promise<void> {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (path === "-") {
    for await (const chunk of chunks) await new Promise((done) => process.stdout.write(chunk, done));
    return;
  }
  checkOutput(path, options);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    noteStream(path);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) await pour(chunks, await promisify(open)(path, "w"));
    else await exitingOnInterrupt(() => replace(existing ? realpathSync(path) : path, chunks, existing?.mode));
  } catch (error) {
    throw explained(path, error);
  }
}

async function replace(path: string, chunks: Iterable<Chunk> | AsyncIterable<Chunk>, mode?: number): Promise<void> {
  if (draftsMade++ === 0) removeDraftsOnExit();
  const draft = join(dirname(path), `.puzzlewerk-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = openSync(draft, "wx");
  drafts.add(draft);
  try {
    await pour(chunks, descriptor);
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    drafts.delete(draft);
  }
}

async function pour(chunks: Iterable<Chunk> | AsyncIterable<Chunk>, descriptor: number): Promise<void> {
  try {
    // Each write yields to the event loop, so that Ctrl-C is heard between chunks.
    for await (const chunk of chunks) await promisify(writeFile)(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

function removeDraftsOnExit(): void {
  const removeDrafts = (): void => {
    for (const draft of drafts) rmSync(draft, { force: true });
  };
  process.on("exit", removeDrafts);
  for (const signal of ["SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      removeDrafts();
      process.kill(process.pid, signal);
    });
  }
}

const explained = (path: string, error: unknown): unknown =>
  isSystemError(error) ? new UsageError(`cannot write ${path}: ${causeOf(error)}`) : error;
