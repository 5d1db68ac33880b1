import { createReadStream, existsSync } from "node:fs";
import { GridSplitter, type GridText, parseGrid } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { causeOf, isSystemError } from "../shared/file-errors.js";
import { noteStream } from "../shared/interrupt.js";
import { decoderFor, isTyped } from "../shared/text-input.js";
import type { LevelRun } from "./arguments.js";

/** Where puzzles come from. */
export interface Source {
  /** What to call it in a message. A puzzle typed as the argument has no name. */
  name?: string;
  /** The file, or `-`, that output must not replace. */
  paths: string[];
  /** How many puzzles will come, where that is known. */
  total?: number;
  /** The puzzles, in groups as they arrive. */
  puzzles: AsyncIterable<GridText[]>;
}

/** Opens the argument FILE, PUZZLE or `-`. */
export function openSource(argument: string | undefined): Source {
  if (argument === undefined && process.stdin.isTTY) {
    throw new UsageError("name a file, give the puzzle or its link as the argument, or give - to read standard input");
  }
  if (argument === undefined || argument === "-") {
    return {
      name: "standard input",
      paths: ["-"],
      puzzles: split(decode(process.stdin, "standard input"), "standard input"),
    };
  }
  if (isTyped(argument) || isCode(argument)) return { paths: [], puzzles: split([argument]) };
  noteStream(argument);
  return { name: argument, paths: [argument], puzzles: split(decode(createReadStream(argument), argument), argument) };
}

/** A game ID, a killer string or a line of letters looks like a file's name, but for being a puzzle. */
function isCode(argument: string): boolean {
  if (existsSync(argument) || (/^[^:]*\.[a-z]\w{0,11}$/.test(argument) && argument.length < 81)) return false;
  if (/^\d+(x\d+)?[a-z]*[:#]|^N4I/.test(argument)) return true;
  try {
    return Boolean(parseGrid(argument));
  } catch {
    return false;
  }
}

/** What `generate` reads: a level and a seed for each puzzle. A level's first has the seed itself, as in the library. */
export function seedSource(seed: string, runs: readonly (LevelRun & { count: number })[]): Source {
  async function* puzzles(): AsyncGenerator<GridText[]> {
    const made = new Map<string, number>();
    let group: GridText[] = [];
    let line = 0;
    for (const { level = "", count } of runs) {
      const before = made.get(level) ?? 0;
      made.set(level, before + count);
      for (let number = before + 1; number <= before + count; number++) {
        if (group.push({ line: ++line, text: `${level}:${number === 1 ? seed : `${seed}/${number}`}` }) < 1000)
          continue;
        yield group;
        group = [];
      }
    }
    yield group;
  }
  return { paths: [], total: runs.reduce((total, { count }) => total + count, 0), puzzles: puzzles() };
}

async function* split(chunks: AsyncIterable<string> | string[], name?: string): AsyncGenerator<GridText[]> {
  const splitter = new GridSplitter();
  let start = "";
  let count = 0;
  for await (const chunk of chunks) {
    start ||= chunk;
    const found = splitter.push(chunk);
    count += found.length;
    yield found;
  }
  const last = splitter.end();
  yield last;
  if (count + last.length > 0) return;
  try {
    parseGrid(start);
  } catch (error) {
    throw new UsageError(`found no puzzle${name ? ` in ${name}` : ""}. ${(error as Error).message}`);
  }
}

async function* decode(bytes: AsyncIterable<Buffer>, name: string): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor>;
  try {
    for await (const chunk of bytes) {
      decoder ??= decoderFor(chunk);
      if (!decoder) throw new UsageError(`${name} is not a text file; unpack it, or save it as text or CSV`);
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw isSystemError(error) ? new UsageError(`cannot read ${name}: ${causeOf(error)}`) : error;
  }
}
