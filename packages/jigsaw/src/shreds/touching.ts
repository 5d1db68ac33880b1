// Two strips that touch on a sheet make one patch. Its outer edges are theirs, and their inner ones are a strip away.
import { clamp, median, type Size } from "@puzzlewerk/imaging";
import type { Ground } from "./ground.js";
import type { Spans } from "./spans.js";

/** The share by which a strip may be broader or narrower than is usual. */
const LEEWAY = 0.12;

/** The two strips of a patch, each about `usual` pixels wide. A patch that holds more is returned as it is. */
export function parted(patch: Spans, usual: number, { width }: Size, { isPaper }: Ground): Spans[] {
  const { top, lefts, rights } = patch;
  const isPaperAt = (x: number, row: number): boolean => isPaper(4 * ((top + row) * width + x));
  const paper = lefts.map((left, row) => {
    let count = 0;
    for (let x = left; x < rights[row]; x++) if (isPaperAt(x, row)) count++;
    return count;
  });
  if (median(paper) > 2.5 * usual) return [patch];
  const shared = [...lefts.keys()].filter((row) => rights[row] - lefts[row] > 1.5 * usual);
  const [first, last] = [shared[0], shared[shared.length - 1]];

  return [lefts, rights].map((outer, hand) => {
    // The width shows in the rows where the ground lies between the two.
    const widths = lefts.map((_, row) => {
      for (let depth = Math.floor((1 - LEEWAY) * usual); depth <= (1 + LEEWAY) * usual; depth++) {
        if (!isPaperAt(hand === 0 ? outer[row] + depth : outer[row] - 1 - depth, row)) return depth;
      }
      return 0;
    });
    const seen = widths.filter((depth) => depth > 0);
    const own = seen.length > widths.length / 5 ? median(seen) : Math.round(usual);
    const strip: Spans = { top, lefts: [], rights: [] };
    outer.forEach((edge, row) => {
      // Where only one of the two reaches, it is the one whose outer edge carries on.
      const nearest = outer[clamp(row, first, last)];
      const isThere = rights[row] > 0 && Math.abs(edge - nearest) < usual / 2;
      strip.lefts.push(isThere ? edge - hand * own : 0);
      strip.rights.push(isThere ? edge + (1 - hand) * own : 0);
    });
    return strip;
  });
}
