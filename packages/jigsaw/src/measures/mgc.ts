import { EdgeSet } from "@puzzlewerk/mgc";
import { readEdges } from "./edges.js";
import type { MeasureDefinition } from "./measure.js";
import { familiesOf } from "./share.js";

/** Gallagher's Mahalanobis gradient compatibility, as a sum of roots, which ranks better than the sum of squares. */
export const mgcMeasure: MeasureDefinition = {
  unit: "distance",
  shortlisted: true,
  closesLoops: true,
  isExact: true,
  scorer({ tiles, orientations, bleed }) {
    const families = familiesOf(orientations);
    // A set holds the sides of one family only: the side less so many low bits.
    const shift = families.length - 1;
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
