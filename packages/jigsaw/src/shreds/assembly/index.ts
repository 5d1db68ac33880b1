export { fillRows, multiplyAdd, rectify } from "./dense";
export { alignSeam } from "./seam";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
