import { quantile } from "@puzzlewerk/imaging";
import type { Detector } from "./detector.js";
import { latticeHypothesis, type Span, spansBetween } from "./lattice.js";
import { linesOfComb, SeamMap, valueAt } from "./seam-map.js";

/** Evenly spaced lines: `count` tiles from `start` on. */
interface Comb {
  start: number;
  pitch: number;
  count: number;
}

const SMALLEST_PITCH = 12;
const PEAKS = 14;
/** A column or row of cells belongs to the board if its seams have this share of the usual strength. */
const WITHIN = 0.5;

/** A board anywhere in a larger picture, found by its seams alone. */
export const detectInnerBoard: Detector = ({ picture, region }) => {
  const [xMap, yMap] = (["x", "y"] as const).map((axis) => new SeamMap(picture, region, axis));
  const rough = bestComb(xMap.profile());
  if (!rough) return [];
  // Each axis is read again, only where the other says that the board lies.
  const yProfile = yMap.profile(...extentOf(rough));
  const down = bestComb(yProfile);
  if (!down) return [];
  const xProfile = xMap.profile(...extentOf(down));
  const across = bestComb(xProfile) ?? rough;
  const spansOf = (profile: Float32Array, { start, pitch, count }: Comb, origin: number): Span[] =>
    spansBetween(linesOfComb(profile, start, pitch, count).map((line) => origin + line));
  const columns = spansOf(xProfile, asFarAsSeams(across, xMap.length, yMap, down), region.left);
  const rows = spansOf(yProfile, asFarAsSeams(down, yMap.length, xMap, across), region.top);
  return columns.length * rows.length > 1 ? [latticeHypothesis(picture, columns, rows)] : [];
};

const extentOf = ({ start, pitch, count }: Comb): [number, number] => [start, start + count * pitch];

/** The best comb that runs from one of the strongest lines to another. */
function bestComb(profile: Float32Array): Comb | undefined {
  const peaks = Array.from(profile.keys())
    .filter((line) => profile[line] > 0 && profile[line] > profile[line - 1] && profile[line] >= profile[line + 1])
    .sort((a, b) => profile[b] - profile[a])
    .slice(0, PEAKS);
  // By their roots, many fair teeth outweigh a few strong ones.
  const roots = profile.map((value) => Math.sqrt(Math.max(value, 0)));
  let best: { comb: Comb; merit: number } | undefined;
  for (const start of peaks) {
    for (const end of peaks) {
      for (let count = 2; count <= (end - start) / SMALLEST_PITCH; count++) {
        const pitch = (end - start) / count;
        let sum = 0;
        for (let tooth = 0; tooth <= count; tooth++) sum += valueAt(roots, start + tooth * pitch);
        const merit = (sum / (count + 1)) ** 2 * Math.sqrt(count + 1);
        if (merit > (best?.merit ?? 0)) best = { comb: { start, pitch, count }, merit };
      }
    }
  }
  return best?.comb;
}

/** The comb, lengthened or shortened to the cells that the other axis's seams run through. */
function asFarAsSeams({ start, pitch, count }: Comb, length: number, otherMap: SeamMap, other: Comb): Comb {
  const strengthOf = (cell: number): number => {
    const from = start + cell * pitch;
    if (from < -1.5 || from + pitch > length + 1.5) return -Infinity;
    const profile = otherMap.profile(Math.max(from, 0), from + pitch);
    let sum = 0;
    for (let tooth = 1; tooth < other.count; tooth++) sum += valueAt(profile, other.start + tooth * other.pitch);
    return sum;
  };
  const least =
    WITHIN *
    quantile(
      Array.from({ length: count }, (_, cell) => strengthOf(cell)),
      0.5,
    );
  let [first, last] = [0, count - 1];
  while (strengthOf(first - 1) > least) first--;
  while (strengthOf(last + 1) > least) last++;
  while (first < last && strengthOf(first) < least) first++;
  while (first < last && strengthOf(last) < least) last--;
  return { start: start + first * pitch, pitch, count: last - first + 1 };
}
