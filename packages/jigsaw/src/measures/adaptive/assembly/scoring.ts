// Finds each side's record, and works through many sides in one call: a call from JavaScript costs as much as a seam.
import { recordBytes, seamCost, storeRecord } from "./records";
import { readSide } from "./side";

/** By direction: its first record, and its steps. */
const starts: usize = memory.data(16, 4);
const stepCounts: usize = memory.data(16, 4);

/** Makes room for the sides in a direction. They lie together, since upright tiles only meet the opposite one. */
export function layOutRecords(direction: i32, pieces: i32, steps: i32): void {
  store<usize>(starts + direction * 4, heap.alloc(pieces * recordBytes(steps)));
  store<i32>(stepCounts + direction * 4, steps);
}

function stepsOf(side: i32): i32 {
  return load<i32>(stepCounts + (side & 3) * 4);
}

function recordOf(side: i32): usize {
  return load<usize>(starts + (side & 3) * 4) + (side >> 2) * recordBytes(stepsOf(side));
}

/** Writes the records of one side of `count` tiles that lie together. The other arguments are those of `readSide`. */
export function describe(
  first: i32,
  count: i32,
  corner: usize,
  along: i32,
  inward: i32,
  length: i32,
  depth: i32,
): void {
  const steps = stepsOf(first);
  for (let tile = 0; tile < count; tile++) {
    readSide(corner + tile * length * depth * 4, along, inward, length, depth, steps);
    storeRecord(recordOf(first + 4 * tile), steps);
  }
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
