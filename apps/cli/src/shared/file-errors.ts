import { UsageError } from "./exit.js";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EROFS: "the disk is read-only",
};

/** Whether the operating system raised this error. */
export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

/** Why a file could not be read or written, in plain words. */
export const causeOf = (error: NodeJS.ErrnoException): string => CAUSES[error.code ?? ""] ?? error.message;

export const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

export const isLink = (argument: string): boolean => /^[a-z]{3,}:\/\/|^www\./i.test(argument);

/** Puts the system's failure to read a file in the user's terms. Other errors pass. */
export function cannotRead(path: string, error: unknown): unknown {
  if (Object(error).code === "ERR_FS_FILE_TOO_LARGE") return new UsageError(`${path} is past the limit of 2 GB`);
  if (!isSystemError(error)) return error;
  const cause = isLink(path) ? "it is a link, and nothing is downloaded; save the file, and name that" : causeOf(error);
  return new UsageError(`cannot read ${nameOf(path)}: ${cause}`);
}
