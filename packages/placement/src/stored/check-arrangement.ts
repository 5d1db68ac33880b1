import * as v from "valibot";
import type { Arrangement } from "../model/puzzle.js";
import { checkLength, enforce, type Fail, fields, listOf, numberIn, whole } from "./schema.js";

const cell = fields({
  piece: whole(0),
  turns: whole(0, 3),
  mirrored: v.optional(v.boolean("true or false")),
  confidence: numberIn(0, 1),
});
const ARRANGEMENT = fields({
  unplaced: listOf(whole(0)),
  puzzles: listOf(fields({ cols: whole(1), rows: whole(1), cells: listOf(v.nullable(cell)) })),
});

/** Checks a layout's `puzzles` and `unplaced`, in which every piece appears exactly once. Returns how many there are. */
export function checkArrangement(arrangement: Arrangement, fail: Fail): number {
  enforce("layout", ARRANGEMENT, arrangement, fail);
  const pieces = [...arrangement.unplaced];
  for (const [index, { cols, rows, cells }] of arrangement.puzzles.entries()) {
    checkLength("layout", `puzzles[${index}].cells`, cells, cols * rows, fail);
    for (const placed of cells) if (placed) pieces.push(placed.piece);
  }
  checkEachOnce("layout", pieces, fail);
  return pieces.length;
}

export function checkEachOnce(kind: string, pieces: readonly number[], fail: Fail): void {
  const seen = new Uint8Array(pieces.length);
  for (const piece of pieces) {
    if (piece < pieces.length && seen[piece]++ === 0) continue;
    const fault = piece >= pieces.length ? "is out of range" : "appears twice";
    fail(`in the ${kind}, piece ${piece} ${fault}; each of 0 to ${pieces.length - 1} must appear once`);
  }
}
