import { CommanderError } from "commander";
import { shortageIn } from "./shortage.js";

/** The exit statuses other than 0. */
export const EXIT = { no: 1, badInput: 2, bug: 70, shortage: 71, interrupted: 130 } as const;

/** Bad usage or unreadable input. The message is one line that names the cause and the cure. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "usage";
}

/** Ends the process quietly when the reader of its output has gone. Notes that nobody can read are only dropped. */
export function watchStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    process.exit();
  });
}

/** Prints a failure as one line and sets the exit status. */
export function reportFailure(error: unknown): void {
  const shortage = shortageIn(error);
  if (shortage) {
    console.error(process.env.PUZZLEWERK_DEBUG ? error : `puzzlewerk: ${shortage}`);
    process.exitCode = EXIT.shortage;
  } else if (error instanceof CommanderError) {
    // Commander has printed its own message.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else if (error instanceof Error && "code" in error) {
    // The packages' errors and the system's carry a code; anything else is our fault.
    console.error(`puzzlewerk: ${error.message}`);
    process.exitCode = EXIT.badInput;
  } else {
    console.error(
      process.env.PUZZLEWERK_DEBUG ? error : `puzzlewerk: ${error} (a bug; PUZZLEWERK_DEBUG=1 shows where)`,
    );
    process.exitCode = EXIT.bug;
  }
}
