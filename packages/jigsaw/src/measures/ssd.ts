import { DOWN, directionOf, LEFT, pieceOf, RIGHT, UP } from "@puzzlewerk/placement";
import { readEdges } from "./edges.js";
import type { MeasureDefinition } from "./measure.js";

/** Plain colour difference: the root of the summed squares between the two outermost lines. */
export const ssdMeasure: MeasureDefinition = {
  unit: "distance",
  shortlisted: false,
  closesLoops: true,
  scorer({ tiles }) {
    const edges = [UP, RIGHT, DOWN, LEFT].map((direction) => readEdges(tiles, [direction], 0));
    return {
      cost(side, other) {
        const { outer: ours, length } = edges[directionOf(side)];
        const { outer: theirs } = edges[directionOf(other)];
        const end = 3 * length * (pieceOf(side) + 1);
        let sum = 0;
        // Both run clockwise, and so against each other.
        for (let a = end - 3 * length, b = 3 * length * (pieceOf(other) + 1) - 3; a < end; a += 3, b -= 3) {
          sum += (ours[a] - theirs[b]) ** 2 + (ours[a + 1] - theirs[b + 1]) ** 2 + (ours[a + 2] - theirs[b + 2]) ** 2;
        }
        return Math.fround(Math.sqrt(sum));
      },
    };
  },
};
