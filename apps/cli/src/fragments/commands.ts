import type { Command } from "commander";
import { amountFlag, wholeFlag, workersFlag } from "../shared/flags.js";
import { runCut } from "./cut.js";
import { runScore } from "./score.js";
import { runSolve } from "./solve.js";

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  puzzlewerk fragments ${line}`).join("\n")}`;

export function addCommands(group: Command): void {
  addSolve(group);
  addCut(group);
  addScore(group);
}

function addSolve(group: Command): void {
  group
    .command("solve")
    .summary("join fragments of any shape from scans or photos")
    .description("Joins torn or broken fragments. They lie apart, at any angle, on a plain or transparent background.")
    .argument("<input...>", "one scan (- is standard input), several, or a folder with a picture for each fragment")
    .optionsGroup("The puzzle:")
    .option("--shape-only", "leave colour out, as for fragments that are blank or lie face down")
    .option("--reference <picture>", "the whole picture, on which the fragments are then placed")
    .optionsGroup("Output:")
    .option("-o, --output <file>", "the assembled picture; - is standard output (default: NAME-solved.png)")
    .option("--turns <n>", "turn the result by 1, 2 or 3 clockwise quarter turns", wholeFlag)
    .option("--guide <file>", "the input beside a map of the result, with each fragment numbered on both")
    .option("--json", "print the layout as JSON; pictures are then written only when named")
    .option("--layout <file>", "write the layout as JSON; pictures are then written only when named")
    .option("--strict", "exit with status 1 unless the verdict is sure")
    .option("-q, --quiet", "print only warnings and errors")
    .optionsGroup("The solver:")
    .option("--workers <n>", "the most worker threads; 0 uses none (default: as needed, up to 16)", workersFlag)
    .option("--seed <n>", "the same input, flags and seed give the same layout (default: 1)", wholeFlag)
    .addHelpText(
      "after",
      examples(
        "solve scan.png",
        "solve scan-1.tiff scan-2.tiff -o solved.png --guide guide.png",
        "solve fragments/ --reference fresco.jpg --json > layout.json",
      ),
    )
    .action(runSolve);
}

function addCut(group: Command): void {
  group
    .command("cut")
    .summary("tear a picture into fragments and scatter them")
    .description("Tears a picture into fragments and scatters them at random angles on a transparent background.")
    .argument("<picture>", "the picture; - is standard input")
    .option("--pieces <n>", "how many fragments (default: 24)", wholeFlag)
    .option("--piece-size <px>", "a fragment's width (default: as the picture gives it, but at least 64)", amountFlag)
    .option("--erode <px>", "wear this many pixels off every edge", amountFlag)
    .option("--seed <n>", "the same seed gives the same puzzle (default: 1)", wholeFlag)
    .option("-o, --output <file>", "the scattered fragments; - is standard output (default: NAME-fragments.png)")
    .option("--truth <file>", "write the key as JSON, for the score command")
    .addHelpText("after", examples("cut photo.jpg --pieces 100 --erode 1 -o torn.png --truth truth.json"))
    .action(runCut);
}

function addScore(group: Command): void {
  group
    .command("score")
    .summary("compare a layout with the truth")
    .description("Compares a layout with the truth: the share of true joins made, and of joins made that are right.")
    .argument("<layout>", "the JSON from solve; - is standard input")
    .argument("<truth>", "the JSON from cut --truth")
    .option("--json", "print JSON, with shares from 0 to 1")
    .addHelpText(
      "after",
      examples("score layout.json truth.json", "solve torn.png --json | puzzlewerk fragments score - truth.json"),
    )
    .action(runScore);
}
