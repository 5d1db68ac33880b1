import type { Picture } from "@puzzlewerk/imaging";
import { pictureList } from "./checks.js";
import { ShapesError } from "./errors.js";
import type { Layout } from "./layout.js";
import type { Truth } from "./truth.js";

type Kind = "layout" | "truth";

/** Says what is wrong with a value, as the rest of a sentence that starts with its path. */
type Rule = (value: unknown) => string | undefined;

const NEWEST_VERSION = 1;

const must =
  (expected: string, test: (value: never) => boolean): Rule =>
  (value) =>
    test(value as never)
      ? undefined
      : ` must be ${expected}, but is ${JSON.stringify(value)?.slice(0, 40) ?? "missing"}`;

const number = must("a number", Number.isFinite);
const whole = (least: number, most = Infinity): Rule =>
  must(
    most < Infinity ? `a whole number from ${least} to ${most}` : `a whole number of at least ${least}`,
    (value: number) => Number.isInteger(value) && value >= least && value <= most,
  );
const oneOf = (...words: string[]): Rule =>
  must(`one of ${words.join(", ")}`, (value: string) => words.includes(value));
const optional =
  (rule: Rule): Rule =>
  (value) =>
    value === undefined || value === null ? undefined : rule(value);
const points = (least: number): Rule =>
  must(
    `the x and y of at least ${least} points`,
    (value: number[]) =>
      Array.isArray(value) && value.length >= 2 * least && value.length % 2 === 0 && value.every(Number.isFinite),
  );

function firstFault(parts: [path: string, rule: Rule, value: unknown][]): string | undefined {
  for (const [path, rule, value] of parts) {
    const fault = rule(value);
    if (fault) return path + fault;
  }
  return undefined;
}

const listOf =
  (rule: Rule): Rule =>
  (value) =>
    must("a list", Array.isArray)(value) ?? firstFault((value as unknown[]).map((item, at) => [`[${at}]`, rule, item]));

const fields =
  (rules: Record<string, Rule>): Rule =>
  (value) =>
    must("an object", (it) => typeof it === "object" && it !== null)(value) ??
    firstFault(
      Object.entries(rules).map(([name, rule]) => [`.${name}`, rule, (value as Record<string, unknown>)[name]]),
    );

const POINT = { x: number, y: number };
const SIZE = { width: whole(1), height: whole(1) };
const GRID = { cols: whole(1), rows: whole(1) };

function fail(message: string): never {
  throw new ShapesError("bad-layout", message);
}

function enforce(kind: Kind, rule: Rule, value: unknown): void {
  const fault = rule(value);
  if (fault) fail(kind + fault);
}

function checkVersion(kind: Kind, stored: Layout | Truth): void {
  enforce(kind, fields({ version: whole(1) }), stored);
  if (stored.version > NEWEST_VERSION) {
    fail(
      `the ${kind} has version ${stored.version} and this release reads up to ${NEWEST_VERSION}; upgrade Puzzlewerk`,
    );
  }
  if ("tile" in stored) fail(`this ${kind} is of rectangular tiles, not of interlocking pieces; give it to jigsaw`);
  if (kind === "layout" ? "cells" in stored : "puzzles" in stored) {
    fail(`this is not a ${kind}; give the layout first, then the truth`);
  }
}

export function checkLayout(layout: Layout): void {
  checkVersion("layout", layout);
  enforce("layout", fields({ pictures: listOf(fields(SIZE)), pieces: listOf(fields({})) }), layout);
  const piece = whole(0, layout.pieces.length - 1);
  const shape = { ...POINT, picture: whole(0, layout.pictures.length - 1), outline: points(3) };
  const pose = fields({
    ...POINT,
    angle: number,
    scale: must("from 0.1 to 10", (it: number) => it >= 0.1 && it <= 10),
  });
  const cell = fields({
    piece,
    turns: whole(0, 3),
    confidence: must("from 0 to 1", (it: number) => it >= 0 && it <= 1),
  });
  const rule = fields({
    puzzles: listOf(fields({ ...GRID, ...SIZE, cells: listOf(optional(cell)) })),
    unplaced: listOf(piece),
    pieces: listOf(
      fields({ ...shape, corners: points(4), sides: listOf(oneOf("flat", "tab", "blank")), pose: optional(pose) }),
    ),
    problems: listOf(fields({ ...shape, code: oneOf("touching", "cut-off", "no-corners") })),
  });
  enforce("layout", rule, layout);
  if (layout.puzzles.some(({ cols, rows, cells }) => cells.length !== cols * rows)) {
    fail("each of layout.puzzles must have cols times rows cells");
  }
  const placed = layout.puzzles.flatMap(({ cells }) => cells.flatMap((each) => each?.piece ?? []));
  const listed = [...placed, ...layout.unplaced];
  if (listed.length !== layout.pieces.length || new Set(listed).size !== listed.length) {
    fail("each of layout.pieces must appear once, in a puzzle's cells or in unplaced");
  }
  if (placed.some((index) => !layout.pieces[index].pose)) fail("each placed piece of the layout must have a pose");
}

export function checkTruth(truth: Truth): void {
  checkVersion("truth", truth);
  enforce("truth", fields({ ...GRID, cells: listOf(fields({ ...POINT, angle: number })) }), truth);
  if (truth.cells.length !== truth.cols * truth.rows) fail("the truth must have cols times rows cells");
}

/** The pictures as a list, once they and the layout are known to be sound and to belong together. */
export function picturesOf(input: Picture | readonly Picture[], layout: Layout): Picture[] {
  const pictures = pictureList(input);
  checkLayout(layout);
  const cure = "give the pictures that were solved, in the same order";
  if (pictures.length !== layout.pictures.length) {
    fail(`the layout is of ${layout.pictures.length} pictures, not ${pictures.length}; ${cure}`);
  }
  for (const [index, { width, height }] of layout.pictures.entries()) {
    const given = pictures[index];
    if (given.width !== width || given.height !== height) {
      fail(`picture ${index} is ${given.width}x${given.height} but was ${width}x${height}; ${cure}`);
    }
  }
  return pictures;
}

function parse<Stored>(kind: Kind, json: string, check: (stored: Stored) => void): Stored {
  let stored: Stored;
  try {
    stored = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    const cause = String(json).trim() === "" ? "it is empty" : (error as Error).message.replace(/\s+/g, " ");
    fail(`the ${kind} is not JSON: ${cause}`);
  }
  check(stored);
  return stored;
}

/** Reads a layout that was stored as JSON. Fields that it does not know are kept. */
export const parseLayout = (json: string): Layout => parse("layout", json, checkLayout);

/** Reads a truth that was stored as JSON. Fields that it does not know are kept. */
export const parseTruth = (json: string): Truth => parse("truth", json, checkTruth);
