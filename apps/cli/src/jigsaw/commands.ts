import { EFFORTS, MEASURES, METHODS, parseLayout, parseTruth, score } from "@puzzlewerk/jigsaw";
import { type Command, Option } from "commander";
import { amountFlag, gridFlag, tileFlag, wholeFlag, workersFlag } from "../shared/flags.js";
import { addBench } from "./bench-command.js";
import { lockFlag, regionFlag } from "./flags.js";
import { runShuffle } from "./shuffle.js";
import { runSolve } from "./solve.js";

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  puzzlewerk jigsaw ${line}`).join("\n")}`;

export function addCommands(group: Command): void {
  addSolve(group);
  addShuffle(group);
  addScore(group);
  addBench(group);
}

function addSolve(group: Command): void {
  group
    .command("solve")
    .summary("put a scrambled picture, or a folder of tiles, back together")
    .description("Puts a scrambled picture, or a folder of tiles, back together. It needs no flags.")
    .argument("<input...>", "one picture (- is standard input), a folder or zip of tiles, or tile files")
    .optionsGroup("The puzzle:")
    .option(
      "--tile <size>",
      "the tiles' size in pixels, such as 28 or 64x48 (default: found from the picture)",
      tileFlag,
    )
    .option("--grid <grid>", "COLSxROWS, or unknown if tiles may be missing or come from several pictures", gridFlag)
    .option("--region <left,top,size>", "the part of the picture that is scrambled, such as 150,0,600x1280", regionFlag)
    .option("--rotate", "tiles may be turned (default: worked out)")
    .option("--no-rotate", "tiles are upright")
    .option("--mirror", "tiles may be mirror images (default: worked out)")
    .option("--no-mirror", "no tile is a mirror image")
    .option("--gap <px>", "the pixels lost between two neighbours (default: 0)", wholeFlag)
    .option("--lock <piece:col,row[,turns]>", "keep a piece in one cell, counting from 0; repeatable", lockFlag)
    .optionsGroup("Output:")
    .option("-o, --output <file>", "the solved picture; - is standard output (default: NAME-solved.png)")
    .option("--json", "print the layout as JSON; a picture is then written only with -o")
    .option("--layout <file>", "write the layout as JSON; a picture is then written only with -o")
    .option("--heat-map <file>", "a picture that shows doubtful tiles in yellow and red")
    .option("--strict", "exit with status 1 unless the verdict is sure")
    .option("-q, --quiet", "print only warnings and errors")
    .optionsGroup("The solver:")
    .addOption(new Option("--effort <effort>", "trades time for accuracy; normal by default").choices(EFFORTS))
    .addOption(new Option("--method <method>", "how tiles are assembled; auto by default").choices(METHODS))
    .addOption(
      new Option("--measure <measure>", "how seams are scored; auto by default, and mgc under a named method").choices(
        MEASURES,
      ),
    )
    .option("--refine", "polish the result (default: only under --method auto)")
    .option("--no-refine", "do not polish the result")
    .option("--workers <n>", "the most worker threads; 0 uses none (default: up to one for each core)", workersFlag)
    .option("--seed <n>", "the same input, flags and seed give the same layout (default: 1)", wholeFlag)
    .optionsGroup("With --method lp:")
    .addOption(
      new Option("--lp-variant <variant>", "whether earlier components may break; hybrid by default").choices([
        "free",
        "constrained",
        "hybrid",
      ]),
    )
    .addOption(
      new Option("--lp-selection <selection>", "which best matches enter a round; mutual by default").choices([
        "mutual",
        "all",
      ]),
    )
    .option("--epsilon <residual>", "a match whose residual passes this is rejected (default: 1e-5)", amountFlag)
    .addOption(
      new Option("--lp-solver <solver>", "simplex, the default, or interior point").choices(["simplex", "ipm"]),
    )
    .addHelpText(
      "after",
      examples(
        "solve scrambled.png",
        "solve scrambled.jpg --tile 64x48 --rotate -o solved.png",
        "solve tiles/ --grid unknown --heat-map doubts.png",
        "solve scrambled.png --method lp --json > layout.json",
      ),
    )
    .action(runSolve);
}

function addShuffle(group: Command): void {
  group
    .command("shuffle")
    .summary("cut a picture into tiles and scramble them")
    .description("Cuts a picture into tiles and scrambles them.")
    .argument("<picture>", "the picture; - is standard input")
    .addOption(
      new Option("--tile <size>", "the tiles' size in pixels, such as 28 or 64x48")
        .argParser(tileFlag)
        .default({ width: 28, height: 28 }, "28"),
    )
    .option("--rotate", "turn the tiles too")
    .option("--mirror", "flip about half of the tiles too")
    .option("--noise <sigma>", "add Gaussian noise, on a scale of 0 to 255", amountFlag)
    .option("--erode <px>", "cut this many pixels from every side of each tile", wholeFlag)
    .option("--seed <n>", "the same seed gives the same puzzle (default: 1)", wholeFlag)
    .option("-o, --output <file>", "the scrambled picture; - is standard output (default: NAME-shuffled.png)")
    .option("--truth <file>", "write the key as JSON, for the score command")
    .addHelpText(
      "after",
      examples(
        "shuffle photo.jpg --tile 28 -o puzzle.png --truth truth.json",
        "shuffle photo.jpg --tile 64 --rotate --noise 4 --seed 7",
      ),
    )
    .action(runShuffle);
}

function addScore(group: Command): void {
  group
    .command("score")
    .summary("compare a layout with the truth")
    .description("Compares a layout with the truth: direct and neighbor accuracy, largest component, perfect.")
    .argument("<layout>", "the JSON from solve; - is standard input")
    .argument("<truth>", "the JSON from shuffle --truth")
    .option("--json", "print JSON, with shares from 0 to 1")
    .addHelpText(
      "after",
      examples("score layout.json truth.json", "solve puzzle.png --json | puzzlewerk jigsaw score - truth.json"),
    )
    .action(async (layout, truth, flags) =>
      (await import("../shared/score.js")).runScore(layout, truth, flags, { parseLayout, parseTruth, score }),
    );
}
