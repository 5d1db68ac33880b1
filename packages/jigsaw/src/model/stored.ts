import {
  checkArrangement,
  checkEachOnce,
  checkLength,
  checkVersion,
  enforce,
  fields,
  finite,
  JigsawError,
  listOf,
  parseStored,
  whole,
} from "@puzzlewerk/placement";
import * as v from "valibot";
import type { Layout } from "./layout.js";
import type { Truth } from "./truth.js";

const NEWEST_VERSION = 2;

const tile = fields({ width: whole(1), height: whole(1) });
const grid = { cols: whole(1), rows: whole(1) };
const ribs = v.pipe(
  v.array(finite(), "a list"),
  v.check(({ length }) => length >= 8 && length % 4 === 0, "two or more ribs of four numbers"),
);
const LAYOUT = fields({
  tile,
  sheet: v.optional(fields({ left: whole(0), top: whole(0), gutterX: whole(0), gutterY: whole(0), ...grid })),
  strips: v.optional(listOf(fields({ picture: whole(0), width: whole(1), height: whole(1), ribs }))),
  picture: v.optional(tile),
  sources: v.optional(
    listOf(fields({ left: finite(), top: finite(), width: whole(1), height: whole(1), angle: v.optional(finite()) })),
  ),
  scanlines: v.optional(fields({ order: v.optional(listOf(whole(0))), shifts: v.optional(listOf(whole(0))) })),
  smear: v.optional(whole(0)),
  files: v.optional(listOf(v.string("a file's name"))),
  notes: v.optional(listOf(v.unknown())),
});
const TRUTH = fields({
  tile,
  ...grid,
  order: listOf(whole(0)),
  turns: listOf(whole(0, 3)),
  mirrored: v.optional(listOf(v.boolean("true or false"))),
});

export function failLayout(message: string): never {
  throw new JigsawError("bad-layout", message);
}

/** Reads a layout that was stored as JSON. Fields that it does not know are kept. */
export function parseLayout(json: string): Layout {
  const layout = parseVersioned(json, "layout") as Layout;
  checkLayout(layout);
  return layout;
}

/** Reads a truth that was stored as JSON. Fields that it does not know are kept. */
export function parseTruth(json: string): Truth {
  const truth = parseVersioned(json, "truth") as Truth;
  checkTruth(truth);
  return truth;
}

function parseVersioned(json: string, kind: "layout" | "truth"): object {
  const stored = parseStored(kind, json, failLayout);
  const [own, other, otherKind] = kind === "layout" ? ["puzzles", "order", "truth"] : ["order", "puzzles", "layout"];
  if (!(own in stored) && other in stored)
    failLayout(`this is a ${otherKind}, not a ${kind}; give the layout first, then the truth`);
  checkVersion(kind, stored, NEWEST_VERSION, failLayout);
  return stored;
}

/** Checks a layout of tiles, and returns how many pieces it has. */
export function checkLayout(layout: Layout): number {
  const pieces = checkArrangement(layout, failLayout);
  enforce("layout", LAYOUT, layout, failLayout);
  const { sheet, strips, files, sources } = layout;
  if (sheet && sheet.cols * sheet.rows !== pieces)
    failLayout(`in the layout, the sheet is ${sheet.cols}x${sheet.rows} but there are ${pieces} pieces`);
  if (strips) checkLength("layout", "strips", strips, pieces, failLayout);
  if (files) checkLength("layout", "files", files, pieces, failLayout);
  if (sources) checkLength("layout", "sources", sources, pieces, failLayout);
  return pieces;
}

export function checkTruth(truth: Truth): void {
  enforce("truth", TRUTH, truth, failLayout);
  for (const name of ["order", "turns", "mirrored"] as const)
    if (truth[name]) checkLength("truth", name, truth[name], truth.cols * truth.rows, failLayout);
  checkEachOnce("truth", truth.order, failLayout);
}
