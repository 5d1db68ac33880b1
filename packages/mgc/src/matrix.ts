import { MgcError } from "./errors.js";
import type { Kernel } from "./kernel.js";

const MAX_SCORES = 2 ** 28;

/** The caller's array for a matrix, or a new one. */
export function roomFor(rows: number, columns: number, out: Float32Array | undefined): Float32Array {
  if (rows * columns > MAX_SCORES) {
    throw new MgcError(
      "too-large",
      `${rows} by ${columns} scores are more than ${MAX_SCORES}. Ask for fewer rows, or use best().`,
    );
  }
  if (out && out.length !== rows * columns) {
    throw new MgcError("bad-option", `out has ${out.length} values. Give it ${rows * columns}, one for each pair.`);
  }
  return out ?? new Float32Array(rows * columns);
}

/** Fills in every score, a row for each query. */
export function fillMatrix(
  score: Kernel["score"],
  queries: Int32Array,
  targets: Int32Array,
  scores: Float32Array,
): void {
  for (let row = 0, at = 0; row < queries.length; row++) {
    for (let column = 0; column < targets.length; column++) scores[at++] = score(queries[row], targets[column]);
  }
}
