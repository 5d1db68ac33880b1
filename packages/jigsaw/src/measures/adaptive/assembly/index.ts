// The kernel of the adaptive measure.
// docs/measures.md has the measure's model, and test/measures/adaptive-twin.ts is its plain twin.
//
// A side of 3n + 1 pixels is read in n steps, and each vector's four lanes are four bands of it:
//
//   lane 0, 1, 2   detail: the difference of two adjacent pixels, in the first, middle and last third
//   lane 3         level:  the mean of four adjacent pixels, over the whole side

export { accumulate, expand, normalEquations } from "./fitting";
export { model } from "./model";
export { cost, costRows, describe, layOutRecords } from "./scoring";
export { activityLogs, prepare, readSide } from "./side";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
