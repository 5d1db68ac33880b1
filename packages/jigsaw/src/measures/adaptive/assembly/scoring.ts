// Finds each side's record, and works through many sides in one call: a call from JavaScript costs as much as a seam.
import { storePlane } from "./plane";
import { PLANE, recordBytes, seamCost, storeRecord } from "./records";
import { readSide } from "./side";

/** By side: the address of its record. Records lie in the order of their first use. */
let records: usize = 0;
/** By axis. */
const stepCounts: usize = memory.data(8, 4);

export function layOutRecords(sides: i32, evenSteps: i32, oddSteps: i32): void {
  records = heap.alloc(sides * 4);
  store<i32>(stepCounts, evenSteps);
  store<i32>(stepCounts, oddSteps, 4);
}

function stepsOf(side: i32): i32 {
  return load<i32>(stepCounts + (side & 1) * 4);
}

function recordOf(side: i32): usize {
  return load<usize>(records + side * 4);
}

/** Writes a side's record. The other arguments are those of `readSide`. */
export function describe(side: i32, corner: usize, along: i32, inward: i32, length: i32, depth: i32): void {
  const steps = stepsOf(side);
  const record = heap.alloc(recordBytes(steps));
  store<usize>(records + side * 4, record);
  readSide(corner, along, inward, length, depth, steps);
  storeRecord(record, steps, storePlane(record + PLANE * 16, corner, along, inward, length, depth));
}

export function cost(side: i32, other: i32): f32 {
  // Rounding depends on the order, and the cost must not.
  return seamCost(recordOf(min(side, other)), recordOf(max(side, other)), stepsOf(side));
}

/** Replaces each partner, in a row of `depth` for each of some sides, by its cost. */
export function costRows(sides: usize, count: i32, rows: usize, depth: i32): void {
  for (let row = 0; row < count; row++) {
    const side = load<i32>(sides + row * 4);
    for (let at = rows + row * depth * 4, end = at + depth * 4; at < end; at += 4) {
      const other = load<i32>(at);
      store<f32>(at, other < 0 ? Infinity : cost(side, other));
    }
  }
}
