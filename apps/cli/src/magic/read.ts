import { createReadStream, existsSync } from "node:fs";
import { UsageError } from "../shared/exit.js";
import { causeOf, isSystemError } from "../shared/file-errors.js";
import { decoderFor } from "../shared/text-input.js";

const MAX_MEGABYTES = 100;

/** The text of the argument FILE, SQUARE or `-`. */
export async function readText(argument: string): Promise<string> {
  const isTyped = /\d[\s\]]*[;\n]|\d\s*\],/.test(argument) && !existsSync(argument);
  return isTyped ? argument : readFile(argument);
}

async function readFile(path: string): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  if (path === "-" && process.stdin.isTTY) console.error("Paste the square, then press Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_MEGABYTES * 1e6) throw new UsageError(`${name} is past the limit of ${MAX_MEGABYTES} MB`);
    }
  } catch (error) {
    throw isSystemError(error) ? new UsageError(`cannot read ${name}: ${causeOf(error)}`) : error;
  }
  const bytes = Buffer.concat(chunks);
  const text = decoderFor(bytes)?.decode(bytes);
  if (text === undefined) throw new UsageError(`${name} is not text; save the square as CSV`);
  return text;
}
