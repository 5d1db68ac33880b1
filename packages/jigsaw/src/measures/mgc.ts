import { EdgeSet } from "@puzzlewerk/mgc";
import { directionsMeeting, NONE } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";
import { readEdges } from "./edges.js";
import type { MeasureDefinition, TileFacts } from "./measure.js";
import { familiesOf, type Share, scatter, shiftOf, sidesOf } from "./share.js";

/** The best partners by MGC, a row for each side of the share. */
export function shortlistByMgc({ tiles, orientations, bleed }: TileFacts, share: Share, depth: number): Int32Array {
  const { directions } = share;
  const edges = new EdgeSet(readEdges(tiles, directions, bleed));
  const shift = shiftOf(directions);
  const rows = new Int32Array(sharedBuffer(4 * directions.length * (share.to - share.from) * depth));
  const edgesOf = (sides: Share): Int32Array => sidesOf(sides).map((side) => side >> shift);
  // Upright sides meet only the opposite direction; turned ones meet all of their family, and share one search.
  const searches = orientations === 1 ? directions.map((direction) => [direction]) : [directions];
  for (const [index, asking] of searches.entries()) {
    const queries = edgesOf({ ...share, directions: asking });
    const targets = edgesOf({ directions: directionsMeeting(asking[0], orientations), from: 0, to: tiles.count });
    const { candidates } = edges.best({ queries, targets, depth });
    if (shift > 0) edgesToSides(candidates, directions[0]);
    scatter(candidates, rows.subarray(index * depth), depth, searches.length);
  }
  edges.dispose();
  return rows;
}

function edgesToSides(edges: Int32Array, axis: number): void {
  for (let at = 0; at < edges.length; at++) edges[at] = Math.max(NONE, 2 * edges[at] + axis);
}

/** Gallagher's Mahalanobis gradient compatibility, as a sum of roots, which ranks better than the sum of squares. */
export const mgcMeasure: MeasureDefinition = {
  unit: "distance",
  shortlisted: true,
  closesLoops: true,
  scorer({ tiles, orientations, bleed }) {
    const families = familiesOf(orientations);
    const shift = shiftOf(families[0]);
    const sets: EdgeSet[] = [];
    return {
      cost(side, other) {
        const family = side & shift;
        sets[family] ??= new EdgeSet(readEdges(tiles, families[family], bleed));
        return sets[family].scoreRoots(Math.min(side, other) >> shift, Math.max(side, other) >> shift);
      },
      dispose() {
        for (const set of sets) set?.dispose();
      },
    };
  },
};
