import { extname } from "node:path";
import { UsageError } from "./exit.js";

const BINARY = [".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".xls", ".xlsx", ".doc", ".docx", ".mat"];

/** Refuses to put text in a file whose name promises something else, as no program would open it. */
export function requireTextName(path: string, cure: string): void {
  const extension = extname(path).toLowerCase();
  if (BINARY.includes(extension)) throw new UsageError(`cannot write a ${extension} file; ${cure}`);
}
