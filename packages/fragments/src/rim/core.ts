// A tear runs aslant through paper, so one side shows a band of the core, which lay under the other side's print.
import { type Curve, clamp, inwardNormals, median, resampleOutline, sample } from "@puzzlewerk/imaging";
import type { Cutout } from "./cutout.js";
import { perimeterOf } from "./rim.js";

type Colour = ArrayLike<number>;

/** In steps: the widest band, the longest stretch at which its end may be hidden, and the spacing of a peeled outline. */
const WIDEST = 7;
const LONGEST_HIDDEN = 10;
const SPACING = 0.5;
/** Colours within this distance of the core's are the core. */
const TOLERANCE = 45;
/** A colour is a core's if, for all rims together, it covers this share more at the very edge than further in. */
const LEAST_EXCESS = 0.08;
/** No paper is darker than this in any channel. */
const DARKEST = 150;
const SAMPLES = 3000;
const TRIED = 60;

const isLike = (a: Colour, b: Colour): boolean =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < TOLERANCE ** 2;

/** The pale colour that lines the fragments' edges, if one does. */
export function coreColourOf(cutouts: readonly Cutout[], step: number): number[] | undefined {
  const count = clamp(Math.round(SAMPLES / cutouts.length), 24, 200);
  const [edge, inside] = [Math.max(1.5, 0.5 * step), WIDEST * step].map((depth) =>
    cutouts.flatMap(({ picture, outline }) => {
      const points = resampleOutline(outline, count);
      const normals = inwardNormals(points, 1, true);
      return Array.from({ length: count }, (_, k) => {
        const colour = new Float64Array(4);
        sample(picture, points[2 * k] + depth * normals[2 * k], points[2 * k + 1] + depth * normals[2 * k + 1], colour);
        return colour;
      });
    }),
  );
  let best = { excess: LEAST_EXCESS * edge.length, like: [] as Colour[] };
  for (let tried = 0; tried < TRIED; tried++) {
    const colour = edge[Math.floor(((tried * 0.618034) % 1) * edge.length)];
    if (Math.min(colour[0], colour[1], colour[2]) < DARKEST) continue;
    const like = edge.filter((other, k) => isLike(colour, other) && !isLike(colour, inside[k]));
    const excess = like.length - inside.filter((other, k) => isLike(colour, other) && !isLike(colour, edge[k])).length;
    if (excess > best.excess) best = { excess, like };
  }
  return best.like.length > 0 ? [0, 1, 2].map((c) => median(best.like.map((colour) => colour[c]))) : undefined;
}

/** The outline of a fragment's print, without the bands of core around it. */
export function peeled({ picture, outline }: Cutout, core: Colour, step: number): Curve {
  const count = Math.max(16, Math.round(perimeterOf(outline) / (SPACING * step)));
  const points = resampleOutline(outline, count);
  const normals = inwardNormals(points, 6, true);
  const colour = new Float64Array(4);
  const stride = Math.max(0.5, step / 4);
  const at = (k: number, depth: number): number[] => [0, 1].map((c) => points[2 * k + c] + depth * normals[2 * k + c]);

  // How deep the core's colour reaches; without end where the print has that colour too.
  const depths = Array.from({ length: count }, (_, k) => {
    for (let depth = 1; depth < WIDEST * step; depth += stride) {
      const [x, y] = at(k, depth);
      sample(picture, x, y, colour);
      if (colour[3] > 127 && !isLike(colour, core)) return depth > 1 ? depth : 0;
    }
    return Infinity;
  });
  const around = (k: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, d) => depths[(k + d + reach * (count - 1)) % count]);

  const kept: number[] = [];
  for (let k = 0; k < count; k++) {
    const depth = around(k, 2).sort((a, b) => a - b)[2];
    if (depth === Infinity && around(k, LONGEST_HIDDEN / SPACING / 2).some(Number.isFinite)) continue;
    const [x, y] = at(k, depth === Infinity ? 0 : depth);
    // Inside a corner the points run backwards.
    const ahead = (x - kept[kept.length - 2]) * normals[2 * k + 1] - (y - kept[kept.length - 1]) * normals[2 * k];
    if (!(ahead <= 0)) kept.push(x, y);
  }
  return kept.length > count ? Float64Array.from(kept) : outline;
}
