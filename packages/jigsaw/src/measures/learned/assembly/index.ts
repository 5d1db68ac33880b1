// The kernel of the learned measure: a side is read in windows, a small network turns each window into a
// distribution over what lies on the seam, and a seam costs the misfit of two such distributions.
// docs/measures.md has the model, and test/measures/learned-twin.ts is the plain twin.

export { multiply, rectify } from "./layers";
export { head, seamCost, storeRecord } from "./records";
export { conditions, prepare, readLines, readWindows } from "./windows";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
