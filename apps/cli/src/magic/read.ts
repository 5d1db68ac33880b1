import { isLink } from "../shared/file-errors.js";
import { isTyped, readText } from "../shared/text-input.js";

/** The text of the argument FILE, SQUARE or `-`. */
export async function squareText(argument: string): Promise<string> {
  if (isTyped(argument) && !isLink(argument)) return argument;
  if (argument === "-" && process.stdin.isTTY) console.error("Paste the square, then press Ctrl-D.");
  return readText(argument, "save the square as CSV");
}
