import { CommanderError } from "commander";

/** The exit statuses other than 0. */
export const EXIT = { no: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** Bad usage or unreadable input. The message is one line that names the cause and the cure. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "usage";
}

/** Ends the process at once on Ctrl-C, and quietly when the reader of its output has gone. */
export function exitOnSignals(): void {
  process.on("SIGINT", () => process.exit(EXIT.interrupted));
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    process.exit();
  });
}

/** Prints a failure as one line and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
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
