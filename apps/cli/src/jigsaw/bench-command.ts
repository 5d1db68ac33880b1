import { EFFORTS, MEASURES, METHODS } from "@puzzlewerk/jigsaw";
import { type Command, InvalidArgumentError, Option } from "commander";
import { amountFlag, tileFlag, wholeFlag, workersFlag } from "../shared/flags.js";

const EXAMPLES = `
Every combination of the lists is one row. Each picture is cut, shuffled, solved and scored once for each row.

Examples:
  puzzlewerk jigsaw bench photos/
  puzzlewerk jigsaw bench photos/ --method lp,mst --noise 0,4,8 --json > noise.json
  puzzlewerk jigsaw bench photos/ --method lp --rotate --lp-solver simplex,ipm`;

/** Parses a list with commas. A repeated flag adds to the list. */
function listFlag<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))])];
}

function choicesFlag(choices: readonly string[]): (text: string, earlier?: string[]) => string[] {
  return listFlag((text) => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Give one or more of ${choices.join(", ")}, with commas between.`);
  });
}

export function addBench(group: Command): void {
  group
    .command("bench")
    .summary("measure the methods' accuracy on a folder of pictures")
    .description("Measures accuracy and time on whole, unscrambled pictures, as the papers do.")
    .argument("<pictures...>", "folders of pictures, or picture files")
    .optionsGroup("The puzzles:")
    .addOption(
      new Option("--tile <size>", "the tiles' size in pixels, such as 28 or 64x48")
        .argParser(tileFlag)
        .default({ width: 28, height: 28 }, "28"),
    )
    .option("--rotate", "turn the tiles too")
    .option("--noise <list>", "sigmas of Gaussian noise, on a scale of 0 to 255 (default: 0)", listFlag(amountFlag))
    .option("--seed <n>", "seeds the shuffles and the solver", wholeFlag, 1)
    .optionsGroup("The solver:")
    .option("--method <list>", `of ${METHODS.join(", ")} (default: all)`, choicesFlag(METHODS))
    .option("--measure <list>", `of ${MEASURES.join(", ")} (default: each method's own)`, choicesFlag(MEASURES))
    .addOption(new Option("--effort <effort>", "trades time for accuracy; normal by default").choices(EFFORTS))
    .option("--refine", "polish each result (default: only under auto)")
    .option("--no-refine", "polish no result")
    .option("--workers <n>", "the most worker threads; 0 uses none (default: one for each core, up to 16)", workersFlag)
    .optionsGroup("For the lp method:")
    .option("--lp-variant <list>", "of free, constrained, hybrid", choicesFlag(["free", "constrained", "hybrid"]))
    .option("--lp-selection <list>", "of mutual, all", choicesFlag(["mutual", "all"]))
    .option("--lp-solver <list>", "of simplex, ipm", choicesFlag(["simplex", "ipm"]))
    .option("--epsilon <list>", "residuals past which a match is rejected", listFlag(amountFlag))
    .optionsGroup("Output:")
    .option("--json", "print JSON, with each picture's figures and shares from 0 to 1")
    .option("-q, --quiet", "print no progress or notes")
    .addHelpText("after", EXAMPLES)
    .action(async (paths, flags) => (await import("./bench.js")).runBench(paths, { method: METHODS, ...flags }));
}
