import { randomInt } from "node:crypto";
import { FORMATS, LEVELS, PAPERS, SYMMETRIES, TECHNIQUES } from "@puzzlewerk/sudoku";
import { type Command, Option } from "commander";
import type { CommandName } from "./answers.js";
import {
  boxShape,
  type LevelRun,
  levelRuns,
  NAMED_RULES,
  paperSize,
  place,
  ruleList,
  techniqueList,
  wholeNumber,
} from "./arguments.js";
import type { Flags } from "./flags.js";
import { type PrintFlags, print } from "./print.js";
import { runCommand } from "./run.js";
import { openSource, seedSource } from "./source.js";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const INPUT = "a file in any known format, a puzzle or its link, or - for standard input";

const gridFormat = (): Option =>
  new Option("--to <format>", "the format; by default from -o's extension, grid on a terminal, else line").choices([
    ...FORMATS,
    "svg",
  ]);
const drawing = (): Option => new Option("--to <format>", "draw the step instead").choices(["svg"]).conflicts("json");
const techniques = (): Option =>
  new Option("--techniques <names>", "the techniques to try, in order, with commas between").argParser(techniqueList);
const language = (): Option =>
  new Option("--language <code>", "the language of the sentences").choices(["en", "de"]).default("en");
const rules = (purpose: string, ...others: string[]): Option =>
  new Option(
    "--rules <names>",
    `${purpose}, with commas between: ${[...others, ...Object.keys(NAMED_RULES)].join(", ")}`,
  ).argParser(ruleList(...others));
const box = (): Option =>
  new Option(
    "--box <shape>",
    "a box's rows and columns, such as 3x2 (default: the squarest that is not tall)",
  ).argParser(boxShape);
const givenRules = (): Option[] => [
  rules("rules that the input cannot state"),
  box(),
  new Option("--ignore-description", "take it that the setter's words and drawings add no rule"),
];
const marks = (): Option =>
  new Option(
    "--marks <meaning>",
    "what pencil marks are (default: candidates if nearly every empty cell has some)",
  ).choices(["notes", "candidates"]);
const wording = (): Option[] => [
  marks(),
  language(),
  new Option("--notation <style>", "how cells are named").choices(["r1c5", "e1"]).default("r1c5"),
];

type GenerateFlags = Omit<Flags, "level"> & { count: number; level?: LevelRun[] };

function define(group: Command, name: string, summary: string, options: Option[], examples: string[]): Command {
  const command = group.command(name).description(summary);
  for (const option of options) command.addOption(option);
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((line) => `  puzzlewerk sudoku ${name} ${line}`).join("\n")}`,
  );
}

const withOutput = (command: Command): Command =>
  command
    .option("-o, --output <file>", "write to a file instead of standard output")
    .option("--json", "print one line of JSON for each puzzle")
    .option(
      "--workers <count>",
      "the most threads for long work (default: one for each core, up to 16)",
      wholeNumber(1, 256),
    );

/** Adds the commands of `puzzlewerk sudoku`. */
export function addCommands(group: Command): void {
  const reader = (name: CommandName, summary: string, options: Option[], examples: string[]): Command =>
    withOutput(define(group, name, summary, [...options, ...givenRules()], examples))
      .argument("[input]", INPUT)
      .action((input: string | undefined, flags: Flags) => runCommand(name, openSource(input), flags));

  reader(
    "solve",
    "print each puzzle's solution",
    [
      gridFormat(),
      new Option("--any", "print a solution even where there are several"),
      new Option("--all", "print every solution, up to --limit").conflicts(["any", "possible"]),
      new Option("--limit <count>", "the most solutions to print (default: 1000)")
        .argParser(wholeNumber(1, 100_000))
        .implies({ all: true }),
      new Option("--possible", "print each cell's digits that are in some solution").conflicts("any"),
    ],
    [EXAMPLE, "puzzles.txt -o solutions.txt", "sudoku-x.txt --rules diagonal", "draft.sdk --all --limit 50"],
  );
  reader(
    "count",
    "count each puzzle's solutions, up to a limit",
    [new Option("--limit <count>", "stop counting here").argParser(wholeNumber(1, 2 ** 31 - 1)).default(2)],
    ["puzzles.txt", "draft.sdk --limit 1000"],
  );
  reader("rate", "rate each puzzle on the Sudoku Explainer scale", wording(), [EXAMPLE, "puzzles.txt --json"]);
  reader(
    "explain",
    "solve step by step, as a person would",
    [
      techniques(),
      ...wording(),
      drawing(),
      new Option("--step <number>", "the step to draw (default: 1)").argParser(wholeNumber(1, 9999)),
    ],
    [EXAMPLE, "puzzle.sdk --language de --notation e1", "puzzle.sdk --step 12 -o step.svg"],
  );
  reader(
    "hint",
    "give the next step, or only a nudge towards it",
    [
      new Option("--grade <number>", "1: where to look; 2: which technique; 3: the whole step")
        .argParser(wholeNumber(1, 3))
        .default(3),
      new Option("--cell <name>", "work towards this cell, such as r1c5").argParser(place),
      techniques(),
      ...wording(),
      drawing(),
    ],
    [`${EXAMPLE} --grade 1`, "saved.sdk --cell r5c5", "saved.sdk -o hint.svg"],
  );
  reader("check", "find a player's wrong digits and wrongly erased pencil marks", wording(), [
    "saved.sdk",
    `${EXAMPLE.replace("53.", "53+1")}  # + marks your own digits`,
    "saved.sdx --json",
  ]);
  reader(
    "find",
    "list the steps of one technique that apply to a position",
    [new Option("--technique <name>", "the technique").choices(TECHNIQUES).makeOptionMandatory(), ...wording()],
    [`${EXAMPLE} --technique hidden-single`, "marks.txt --technique x-wing --json"],
  );
  reader(
    "convert",
    "write puzzles in another format",
    [gridFormat()],
    ["book.opensudoku --to line", "puzzle.ss -o puzzle.svg"],
  );

  withOutput(
    define(
      group,
      "generate",
      "make puzzles that have exactly one solution",
      [
        new Option("--count <count>", "how many of each level").argParser(wholeNumber(1, 1e9)).default(1),
        new Option("--seed <seed>", "a number or any text; the same seed gives the same puzzles (default: random)"),
        new Option("--level <level>", "the difficulty, or several, as easy,hard or easy:20,hard:5")
          .choices(LEVELS)
          .argParser(levelRuns),
        new Option("--size <number>", "the rows, columns and digits (default: 9)").argParser(wholeNumber(4, 25)),
        box(),
        rules("further rules", "killer", "irregular"),
        new Option("--technique <name>", "a technique that solving must use").choices(TECHNIQUES),
        techniques(),
        new Option("--symmetry <name>", "the symmetry of the givens").choices(SYMMETRIES),
        new Option("--min-givens <count>", "the fewest givens").argParser(wholeNumber(0, 624)),
        new Option(
          "--attempts <count>",
          "tries for each puzzle before giving up (default: 10000, or fewer where each takes long)",
        ).argParser(wholeNumber(1, 1e9)),
        gridFormat(),
      ],
      [
        "--level hard --symmetry rotate-180",
        "--count 100 --seed 7 -o puzzles.sdm",
        "--technique x-wing",
        "--size 6 --level easy:10,medium:5 -o children.txt",
        "--rules killer --level hard -o killer.svg",
      ],
    ),
  ).action(({ count, seed = randomInt(2 ** 47), level = [{}], ...flags }: GenerateFlags) => {
    const runs = level.map((run) => ({ ...run, count: run.count ?? count }));
    return runCommand("generate", seedSource(String(seed), runs), { ...flags, level: runs[0].level });
  });

  define(
    group,
    "print",
    "lay puzzles out on pages",
    [
      new Option("-o, --output <file>", "a .pdf or .html file, or an .svg file for one page").makeOptionMandatory(),
      new Option("--title <text>", "a heading for every page"),
      new Option("--per-page <count>", "puzzles on a page (default: up to 6)").argParser(wholeNumber(1, 12)),
      new Option("--paper <size>", "the paper or trim size, by name or as 170x240mm or 8.5x8.5in")
        .choices(Object.keys(PAPERS))
        .argParser(paperSize)
        .default("a4"),
      new Option("--levels", "name each puzzle's level under it"),
      new Option("--solutions", "add pages of solutions"),
      new Option("--page-numbers", "number the pages"),
      new Option("--first-page <number>", "number the pages from here").argParser(wholeNumber(1, 99_999)),
      new Option("--black-only", "print in one ink, the solutions too"),
      new Option("--font <file>", "a .ttf or .otf font to embed in the PDF"),
      new Option("--bold-font <file>", "the font of the givens (default: --font)"),
      language(),
      ...givenRules(),
    ],
    [
      'puzzles.sdm --title "Week 12" --levels --solutions -o book.pdf',
      "puzzles.sdm --paper 6x9 --page-numbers --black-only --language de -o book.pdf",
      "puzzle.sdk -o page.svg",
    ],
  )
    .argument("[input]", INPUT)
    .action((input: string | undefined, flags: PrintFlags) => print(openSource(input), flags));
}
