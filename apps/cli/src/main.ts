import { Command } from "commander";
import { reportFailure, watchStreams } from "./shared/exit.js";

declare const VERSION: string;

interface CommandGroup {
  summary: string;
  load: () => Promise<{ addCommands: (group: Command) => void }>;
}

const GROUPS: Record<string, CommandGroup> = {
  fragments: { summary: "join torn photos and broken frescoes", load: () => import("./fragments/commands.js") },
  jigsaw: { summary: "put scrambled pictures back together", load: () => import("./jigsaw/commands.js") },
  magic: { summary: "build and check magic squares", load: () => import("./magic/commands.js") },
  shapes: { summary: "solve and cut jigsaws of interlocking pieces", load: () => import("./shapes/commands.js") },
  sudoku: { summary: "solve, explain, rate and generate Sudoku puzzles", load: () => import("./sudoku/commands.js") },
};

const program = new Command("puzzlewerk")
  .description("Puts scrambled pictures back together, explains Sudoku and builds magic squares.")
  .version(VERSION)
  .exitOverride();

watchStreams();
try {
  for (const [name, { summary, load }] of Object.entries(GROUPS)) {
    const group = program.command(name).description(summary);
    // Only the group in use is loaded, to keep start-up short.
    if (process.argv.slice(2, 4).includes(name)) (await load()).addCommands(group);
  }
  await program.parseAsync();
} catch (error) {
  reportFailure(error);
}
