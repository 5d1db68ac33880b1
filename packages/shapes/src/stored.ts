import type { Picture } from "@puzzlewerk/imaging";
import {
  checkArrangement,
  checkLength,
  checkVersion,
  enforce,
  fields,
  finite,
  listOf,
  numberIn,
  parseStored,
  whole,
} from "@puzzlewerk/placement";
import * as v from "valibot";
import { pictureList } from "./checks.js";
import { ShapesError } from "./errors.js";
import type { Layout } from "./layout.js";
import type { Truth } from "./truth.js";

type Kind = "layout" | "truth";

const NEWEST_VERSION = 1;

const oneOf = (...words: string[]): v.GenericSchema => v.picklist(words, `one of ${words.join(", ")}`);

const points = (least: number): v.GenericSchema =>
  v.pipe(
    v.array(finite(), "a list"),
    v.check(({ length }) => length >= 2 * least && length % 2 === 0, `the x and y of at least ${least} points`),
  );

const POINT = { x: finite(), y: finite() };
const SIZE = { width: whole(1), height: whole(1) };

function fail(message: string): never {
  throw new ShapesError("bad-layout", message);
}

function checkKind(kind: Kind, stored: Layout | Truth): void {
  checkVersion(kind, stored, NEWEST_VERSION, fail);
  if ("tile" in stored) fail(`this ${kind} is of rectangular tiles, not of interlocking pieces; give it to jigsaw`);
  if (kind === "layout" ? "cells" in stored : "puzzles" in stored) {
    fail(`this is not a ${kind}; give the layout first, then the truth`);
  }
}

export function checkLayout(layout: Layout): void {
  checkKind("layout", layout);
  enforce("layout", fields({ pictures: listOf(fields(SIZE)) }), layout, fail);
  const shape = { ...POINT, picture: whole(0, layout.pictures.length - 1), outline: points(3) };
  const pose = v.nullish(fields({ ...POINT, angle: finite(), scale: numberIn(0.1, 10) }));
  const count = Array.isArray(layout.pieces) ? layout.pieces.length : 1;
  const chance = numberIn(0, 1);
  const additions = {
    flat: v.optional(v.pipe(v.array(numberIn(-10, 10), "a list"), v.length(4, "four numbers"))),
    candidates: v.optional(listOf(listOf(fields({ piece: whole(0, count - 1), side: whole(0, 3), odds: finite() })))),
    places: v.optional(listOf(fields({ ...POINT, col: whole(0), row: whole(0), angle: finite(), chance }))),
  };
  const schema = fields({
    reference: v.optional(fields({ ...SIZE, cols: whole(1), rows: whole(1), corners: points(4) })),
    verdict: v.optional(fields({ level: oneOf("sure", "doubtful", "failed"), chance })),
    puzzles: listOf(fields(SIZE)),
    pieces: listOf(
      fields({ ...shape, corners: points(4), sides: listOf(oneOf("flat", "tab", "blank")), pose, ...additions }),
    ),
    problems: listOf(fields({ ...shape, code: oneOf("touching", "cut-off", "no-corners") })),
  });
  enforce("layout", schema, layout, fail);
  if (checkArrangement(layout, fail) !== layout.pieces.length) {
    fail("each of layout.pieces must appear once, in a puzzle's cells or in unplaced");
  }
  const placed = layout.puzzles.flatMap(({ cells }) => cells.flatMap((each) => each?.piece ?? []));
  if (placed.some((index) => !layout.pieces[index].pose)) fail("each placed piece of the layout must have a pose");
}

export function checkTruth(truth: Truth): void {
  checkKind("truth", truth);
  const cells = listOf(fields({ ...POINT, angle: finite() }));
  enforce("truth", fields({ cols: whole(1), rows: whole(1), cells }), truth, fail);
  checkLength("truth", "cells", truth.cells, truth.cols * truth.rows, fail);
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
  const stored = parseStored(kind, json, fail) as Stored;
  check(stored);
  return stored;
}

/** Reads a layout that was stored as JSON. Fields that it does not know are kept. */
export const parseLayout = (json: string): Layout => parse("layout", json, checkLayout);

/** Reads a truth that was stored as JSON. Fields that it does not know are kept. */
export const parseTruth = (json: string): Truth => parse("truth", json, checkTruth);
