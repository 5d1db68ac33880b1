import { Command } from "commander";
import { GROUPS, groupInUse } from "./groups.js";
import { reportFailure, watchStreams } from "./shared/exit.js";

declare const VERSION: string;

/** Runs the command line. Only the group in use gets its commands. */
export async function runProgram(addCommands?: (group: Command) => void): Promise<void> {
  const program = new Command("puzzlewerk")
    .description("Puts scrambled pictures back together, explains Sudoku and builds magic squares.")
    .version(VERSION)
    .exitOverride();

  watchStreams();
  try {
    for (const [name, summary] of Object.entries(GROUPS)) {
      const group = program.command(name).description(summary);
      if (name === groupInUse()) addCommands?.(group);
    }
    await program.parseAsync();
  } catch (error) {
    reportFailure(error);
  }
}
