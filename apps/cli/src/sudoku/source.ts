import { createReadStream } from "node:fs";
import { GridSplitter, type GridText, parseGrid } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { causeOf, isSystemError } from "../shared/file-errors.js";
import { decoderFor, isTyped } from "../shared/text-input.js";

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
    throw new UsageError("name a file, type the puzzle's 81 cells as the argument, or give - to read standard input");
  }
  if (argument === undefined || argument === "-") {
    return {
      name: "standard input",
      paths: ["-"],
      puzzles: split(decode(process.stdin, "standard input"), "standard input"),
    };
  }
  if (isTyped(argument)) return { paths: [], puzzles: split([argument]) };
  return { name: argument, paths: [argument], puzzles: split(decode(createReadStream(argument), argument), argument) };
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
