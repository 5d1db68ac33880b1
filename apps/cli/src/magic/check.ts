import {
  type CubeReport,
  checkCube,
  checkSquare,
  type Exact,
  parseCube,
  parseSquare,
  type SquareReport,
} from "@puzzlewerk/lux";
import { EXIT, UsageError } from "../shared/exit.js";
import { isTyped } from "../shared/text-input.js";
import { toJson } from "./json.js";
import { squareText } from "./read.js";

const PROPERTIES = {
  semimagic: "semimagic",
  normal: "normal",
  pandiagonal: "pandiagonal",
  associative: "associative",
  mostPerfect: "most-perfect",
  bimagic: "bimagic",
} as const;

export async function check(words: string[], flags: { cube?: boolean; json?: boolean }): Promise<void> {
  // A square typed without quotes arrives in several words.
  const argument = words.join(" ") || "-";
  if (words.length > 1 && !isTyped(argument)) throw new UsageError("check reads one square; name one file");
  const text = await squareText(argument);
  const report = flags.cube ? checkCube(parseCube(text)) : checkSquare(parseSquare(text));
  if (flags.json) console.log(toJson(report));
  else console.log(("lines" in report ? describeSquare(report) : describeCube(report)).join("\n"));
  if (!report.magic) process.exitCode = EXIT.no;
}

function describeSquare(report: SquareReport): string[] {
  const faults = report.faults.map((fault) => {
    const { kind, index } = fault;
    return describeFault(kind === "row" || kind === "column" ? `${kind} ${index + 1}` : `the ${kind}`, fault);
  });
  const properties = Object.entries(PROPERTIES).map(([key, name]) =>
    describeProperty(name, report[key as keyof typeof PROPERTIES]),
  );
  return [verdict("square", report), ...faults, "", ...properties];
}

function describeCube(report: CubeReport): string[] {
  const faults = report.faults.map((fault) => {
    const { layer, row, column } = fault.from;
    return describeFault(`the ${fault.kind} from layer ${layer + 1}, row ${row + 1}, column ${column + 1}`, fault);
  });
  return [verdict("cube", report), ...faults, "", describeProperty("normal", report.normal)];
}

function verdict(shape: string, { magic, order, constant }: SquareReport | CubeReport): string {
  return magic
    ? `A magic ${shape} of order ${order}: every line adds up to ${constant}.`
    : `Not a magic ${shape}: every line should add up to ${constant}, but`;
}

function describeFault(line: string, { sum, off }: { sum: Exact; off: Exact }): string {
  return `  ${line} adds up to ${sum}, which is ${off > 0 ? `${off} too many` : `${-off} too few`}`;
}

const describeProperty = (name: string, holds: boolean): string => `${name.padEnd(13)}${holds ? "yes" : "no"}`;
