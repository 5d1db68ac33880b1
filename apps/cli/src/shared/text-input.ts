import { createReadStream, existsSync, statSync } from "node:fs";
import { UsageError } from "./exit.js";
import { cannotRead, isLink, nameOf } from "./file-errors.js";

const MOST_MEGABYTES = 100;

/** Whether an argument is the puzzle itself, typed or as a link, and not the name of a file. */
export function isTyped(argument: string): boolean {
  const isPath = /\.[a-z]\w{0,11}$/i.test(argument) && !argument.includes("\n");
  const letters = argument.replace(/[^a-wyz]/gi, "").length;
  const isLong = argument.length > 40 || /^[\d.]{9,}$|^[^/\\]*\d[ \t,].*\d[ \t,].*\d/.test(argument);
  const isMostlyNumbers = isLong && letters < argument.length / 5;
  const hasRows = /\n|\d[\s\]]*;|\d\s*[\]}],|^\s*\{"/.test(argument);
  return (isLink(argument) || (!isPath && (isMostlyNumbers || hasRows))) && !existsSync(argument);
}

/** The whole text of a file, or of standard input for `-`. `cure` is the advice for one that is not text. */
export async function readText(path: string, cure: string): Promise<string> {
  const checkSize = (bytes: number): void => {
    if (bytes > MOST_MEGABYTES * 1e6) throw new UsageError(`${nameOf(path)} is past the limit of ${MOST_MEGABYTES} MB`);
  };
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-") checkSize(statSync(path).size);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk);
      size += chunk.length;
      checkSize(size);
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  const bytes = Buffer.concat(chunks.splice(0));
  const text = decoderFor(bytes)?.decode(bytes);
  if (text === undefined) throw new UsageError(`${nameOf(path)} is not text; ${cure}`);
  return text;
}

/**
 * A decoder for text that starts with these bytes, or `undefined` if they are not text. Excel and PowerShell write
 * UTF-16; other encodings differ from UTF-8 only in titles and comments.
 */
export function decoderFor(start: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const isLittleEndian = start.toString("hex", 0, 2) === "fffe" || (start[1] === 0 && start[3] === 0);
  const encoding = isLittleEndian ? "utf-16le" : start.toString("hex", 0, 2) === "feff" ? "utf-16be" : "utf-8";
  const isText = !new TextDecoder(encoding).decode(start.subarray(0, 1024)).includes("\0");
  return isText ? new TextDecoder(encoding) : undefined;
}
