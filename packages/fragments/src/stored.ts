import type { Picture } from "@puzzlewerk/imaging";
import { checkVersion, enforce, fields, finite, listOf, numberIn, parseStored, whole } from "@puzzlewerk/placement";
import * as v from "valibot";
import { pictureList } from "./checks.js";
import { FragmentsError } from "./errors.js";
import type { Layout, Truth } from "./layout.js";

function fail(message: string): never {
  throw new FragmentsError("bad-layout", message);
}

const FARTHEST = 1e6;
const coordinate = (): v.GenericSchema<number> => numberIn(-FARTHEST, FARTHEST);

const matrix = (): v.GenericSchema =>
  v.pipe(
    v.array(coordinate(), "a list of 6 numbers"),
    v.length(6, "a list of 6 numbers"),
    v.check(([a, b, , d, e]) => a * e - b * d > 1e-6, "a turn and a shift"),
  );

const source = (): v.ObjectEntries => ({
  picture: whole(0),
  x: finite(),
  y: finite(),
  outline: v.pipe(
    v.array(coordinate(), "a list"),
    v.check((list) => list.length >= 6 && list.length % 2 === 0, "x and y of three points or more"),
  ),
});

export function checkLayout(layout: Layout): void {
  checkVersion("layout", layout, 1, fail);
  const sizes = listOf(fields({ width: whole(1), height: whole(1) }));
  enforce("layout", fields({ pictures: sizes, pieces: listOf(v.unknown()), groups: sizes }), layout, fail);
  const piece = fields({
    ...source(),
    picture: whole(0, layout.pictures.length - 1),
    group: v.nullable(whole(0, layout.groups.length - 1)),
    matrix: v.nullable(matrix()),
    confidence: numberIn(0, 1),
  });
  const index = whole(0, layout.pieces.length - 1);
  const join = fields({ pieces: v.strictTuple([index, index], "a list of 2"), confidence: numberIn(0, 1) });
  const verdict = fields({ level: v.string("text"), chance: numberIn(0, 1) });
  const note = fields({ code: v.string("text"), level: v.string("text"), message: v.string("text") });
  enforce("layout", fields({ pieces: listOf(piece), joins: listOf(join), verdict, notes: listOf(note) }), layout, fail);
  const odd = layout.pieces.findIndex(({ group, matrix }) => (group === null) !== (matrix === null));
  if (odd >= 0) fail(`in the layout, pieces[${odd}] must have both a group and a matrix, or neither`);
}

export function checkTruth(truth: Truth): void {
  checkVersion("truth", truth, 1, fail);
  const pieces = Array.isArray(truth.pieces)
    ? listOf(fields({ ...source(), group: whole(0), matrix: matrix() }))
    : v.record(v.string(), matrix(), "a list, or a matrix for each file");
  enforce("truth", fields({ pieces }), truth, fail);
}

/** Reads a layout that was stored as JSON, and checks it. */
export function parseLayout(json: string): Layout {
  const layout = parseStored("layout", json, fail) as Layout;
  checkLayout(layout);
  return layout;
}

/** Reads a key that was stored as JSON, and checks it. A key without a version is version 1. */
export function parseTruth(json: string): Truth {
  const truth = { version: 1, ...parseStored("truth", json, fail) } as Truth;
  checkTruth(truth);
  return truth;
}

/** The pictures as a list, once they are known to be those that a sound layout was made from. */
export function picturesOf(input: Picture | readonly Picture[], layout: Layout): Picture[] {
  const pictures = pictureList(input);
  checkLayout(layout);
  const fits = ({ width, height }: Picture, index: number): boolean =>
    width === layout.pictures[index].width && height === layout.pictures[index].height;
  if (pictures.length !== layout.pictures.length || !pictures.every(fits)) {
    fail("the layout was made from other pictures; give the same ones, in the same order");
  }
  return pictures;
}
