import { FORMATS, METHODS, SYMMETRIES } from "@puzzlewerk/lux";
import { type Command, InvalidArgumentError, Option } from "commander";
import { check } from "./check.js";
import { cell, cube, make, product } from "./make.js";
import { steps } from "./steps.js";

/** Adds the `magic` commands. */
export function addCommands(group: Command): void {
  writesSquare(choosesSquare(group.command("make").description("build a magic square")))
    .addHelpText("after", examples("make 10", "make 8 --method matlab --to csv", "make 6 --strokes -o lux.svg"))
    .action(make);

  choosesSquare(group.command("cell").description("print one cell of a square without building it"))
    .argument("<row>", "from 1", count)
    .argument("<column>", "from 1", count)
    .addHelpText("after", examples("cell 1000002 1 1"))
    .action(cell);

  group
    .command("steps")
    .description("show the LUX construction block by block")
    .argument("<order>", "6, 10, 14, ...", count)
    .option("--json", "print JSON")
    .addHelpText("after", examples("steps 6"))
    .action(steps);

  writesSquare(group.command("product").description("multiply two squares"))
    .argument("<outer>", "a file, - for standard input, or an order")
    .argument("<inner>", "the square to copy into each cell of the outer one")
    .addHelpText("after", examples("product 3 4", "product mine.csv 3 --to latex"))
    .action(product);

  group
    .command("cube")
    .description("build a magic cube, layer below layer")
    .argument("<order>", "1, or from 3 to 300", count)
    .addOption(new Option("--to <format>", "default: by the file's name, or text").choices(["text", "csv", "json"]))
    .option("--json", "the same as --to json")
    .option("-o, --output <file>", "write to a file", "-")
    .addHelpText("after", examples("cube 3", "cube 6 -o cube.csv"))
    .action(cube);

  group
    .command("check")
    .description("find a square's properties, or the lines that are off; exits with 1 unless it is magic")
    .argument(
      "[input...]",
      "a file (text, CSV, JSON, output of MATLAB or R), the square itself, or - for standard input (the default)",
    )
    .option("--cube", "read a cube, layer below layer")
    .option("--json", "print JSON")
    .addHelpText("after", examples("check square.csv", 'check "[8 1 6; 3 5 7; 4 9 2]"', "check --cube cube.csv --json"))
    .action(check);
}

function choosesSquare(command: Command): Command {
  return command
    .argument("<order>", "the number of rows: any but 2", count)
    .addOption(new Option("--method <name>", "auto takes LUX for 6, 10, 14, ...").choices(METHODS).default("auto"))
    .option("--start <n>", "the first number (default: 1)", whole)
    .option("--step <n>", "the difference from one number to the next (default: 1)", whole)
    .addOption(new Option("--symmetry <name>", "turn or mirror the square").choices(SYMMETRIES));
}

function writesSquare(command: Command): Command {
  return command
    .addOption(new Option("--to <format>", "default: by the file's name, or text").choices([...FORMATS, "svg"]))
    .option("--json", "the same as --to json")
    .option("--letters", "SVG: draw the LUX letters")
    .option("--strokes", "SVG: draw the pen's way through each LUX block")
    .option("--heat", "SVG: colour the cells by size")
    .option("-o, --output <file>", "write to a file", "-");
}

function whole(text: string): bigint {
  if (!/^[-+]?\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, in digits only.");
  return BigInt(text);
}

const count = (text: string): number => Number(whole(text));

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  puzzlewerk magic ${line}`).join("\n")}`;
