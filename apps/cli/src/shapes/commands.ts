import { parseLayout, parseTruth, score } from "@puzzlewerk/shapes";
import type { Command } from "commander";
import { amountFlag, gridFlag, wholeFlag, workersFlag } from "../shared/flags.js";
import { runScore } from "../shared/score.js";
import { runCut } from "./cut.js";
import { runFits } from "./fits.js";
import { runSolve } from "./solve.js";

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  puzzlewerk shapes ${line}`).join("\n")}`;

export function addCommands(group: Command): void {
  addSolve(group);
  addFits(group);
  addCut(group);
  addScore(group);
}

function addSolve(group: Command): void {
  group
    .command("solve")
    .summary("put interlocking pieces together from scans or photos")
    .description(
      "Puts a real jigsaw together. The pieces lie at any angle on a plain mat or sheet; only those that fit are joined.",
    )
    .argument("<input...>", "one scan (- is standard input), several, or a folder of scans or photos")
    .optionsGroup("The puzzle:")
    .option("--reference <picture>", "the box picture, which tells where each piece belongs and which way is up")
    .option("--shape-only", "leave colour out, as for pieces that lie face down")
    .option("--grid <grid>", "COLSxROWS, or unknown for a part of a puzzle (default: from the border pieces)", gridFlag)
    .optionsGroup("Output:")
    .option("-o, --output <file>", "the assembled picture; - is standard output (default: NAME-solved.png)")
    .option("--turns <n>", "turn the result by 1, 2 or 3 clockwise quarter turns", wholeFlag)
    .option("--guide <file>", "the input with each piece's row, column and top marked on it")
    .option("--places <file>", "the pieces laid on the box picture; needs --reference")
    .option("--problems <file>", "the input with unusable pieces marked (default: NAME-problems.png, if there are any)")
    .option("--json", "print the layout as JSON; pictures are then written only when named")
    .option("--layout <file>", "write the layout as JSON; pictures are then written only when named")
    .option("--strict", "exit with status 1 unless the verdict is sure")
    .option("-q, --quiet", "print only warnings and errors")
    .optionsGroup("The solver:")
    .option("--workers <n>", "the most worker threads; 0 uses none (default: one for each core, up to 16)", workersFlag)
    .option("--seed <n>", "the same input, flags and seed give the same layout (default: 1)", wholeFlag)
    .addHelpText(
      "after",
      examples(
        "solve scan.png",
        "solve scan-1.tiff scan-2.tiff -o solved.png --guide guide.png",
        "solve table.jpg --reference box.jpg --guide guide.png --places places.png",
        "solve photos/ --shape-only --json > layout.json",
      ),
    )
    .action(runSolve);
}

function addFits(group: Command): void {
  group
    .command("fits")
    .summary("list what fits a piece or a gap")
    .description("Lists the pieces that fit against a piece or into a gap, best first, by their labels in the guide.")
    .argument("<layout>", "the JSON from solve; - is standard input")
    .option("--piece <label>", "a piece's label, such as 2,5 or 1:2,5, or its number")
    .option("--gap <label>", "the label that a piece in the gap would have; row or column 0 lies before the first")
    .option("--json", "print JSON")
    .addHelpText("after", examples("fits layout.json --piece 17", "fits layout.json --gap 1:3,4"))
    .action(runFits);
}

function addCut(group: Command): void {
  group
    .command("cut")
    .summary("cut a picture into interlocking pieces and scatter them")
    .description("Cuts a picture into interlocking pieces and scatters them on a plain background.")
    .argument("<picture>", "the picture; - is standard input")
    .option("--pieces <n>", "about how many pieces (default: 48)", wholeFlag)
    .option("--grid <grid>", "the exact COLSxROWS, in place of --pieces", gridFlag)
    .option("--piece-size <px>", "a piece's width (default: as the picture gives it, but at least 64)", amountFlag)
    .option("--no-rotate", "leave the pieces upright")
    .option("--table", "view them as a phone would: from an angle, in uneven light, with clutter")
    .option("--touching <share>", "the share of the pieces, 0 to 1, that touch another", amountFlag)
    .option("--missing <n>", "leave out so many pieces", wholeFlag)
    .option("--blur <sigma>", "add a Gaussian blur, in pixels", amountFlag)
    .option("--noise <sigma>", "add Gaussian noise, on a scale of 0 to 255", amountFlag)
    .option("--seed <n>", "the same seed gives the same puzzle (default: 1)", wholeFlag)
    .option("-o, --output <file>", "the scattered pieces; - is standard output (default: NAME-pieces.png)")
    .option("--truth <file>", "write the key as JSON, for the score command")
    .addHelpText(
      "after",
      examples("cut photo.jpg -o pieces.png --truth truth.json", "cut photo.jpg --pieces 300 --blur 1 --noise 5"),
    )
    .action(runCut);
}

function addScore(group: Command): void {
  group
    .command("score")
    .summary("compare a layout with the truth")
    .description("Compares a layout with the truth: direct and neighbor accuracy, largest component, perfect.")
    .argument("<layout>", "the JSON from solve; - is standard input")
    .argument("<truth>", "the JSON from cut --truth")
    .option("--json", "print JSON, with shares from 0 to 1")
    .addHelpText(
      "after",
      examples("score layout.json truth.json", "solve pieces.png --json | puzzlewerk shapes score - truth.json"),
    )
    .action((layout, truth, flags) => runScore(layout, truth, flags, { parseLayout, parseTruth, score }));
}
