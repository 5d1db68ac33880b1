export { linkSides, listLikely, observe, propagate, ruleOut, startBeliefs } from "./beliefs";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
