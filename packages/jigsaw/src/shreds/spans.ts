// Where the paper of upright strips lies, row by row.
import { median, type Size } from "@puzzlewerk/imaging";
import type { Region } from "../model/layout.js";
import type { Ground } from "./ground.js";

/** For each row from `top` on, where the paper starts and where it ends. A row without paper has no width. */
export interface Spans {
  readonly top: number;
  readonly lefts: number[];
  readonly rights: number[];
}

export const widthOf = ({ lefts, rights }: Spans): number => median(rights.map((right, row) => right - lefts[row]));

/** A run of paper that is shorter than this is dust, or noise in the ground. */
const SPECK = 2;
/** The rows by which the end of a patch is placed. */
const END_ROWS = 40;

/** The spans of a picture that holds one strip. */
export function spansOfOne({ width, height }: Size, { isPaper }: Ground): Spans {
  const spans: Spans = { top: 0, lefts: [], rights: [] };
  for (let y = 0; y < height; y++) {
    let [left, right] = [0, width];
    while (right > 0 && !isPaper(4 * (y * width + right - 1))) right--;
    while (left < right && !isPaper(4 * (y * width + left))) left++;
    spans.lefts.push(left);
    spans.rights.push(right);
  }
  return spans;
}

/** Paper that hangs together, as it grows down the picture. */
interface Patch extends Spans {
  /** The patch that it turned out to be part of. */
  whole?: Patch;
}

const wholeOf = (patch: Patch): Patch => (patch.whole ? wholeOf(patch.whole) : patch);
const bottomOf = ({ top, lefts }: Spans): number => top + lefts.length;

function include({ top, lefts, rights }: Spans, y: number, left: number, right: number): void {
  while (lefts.length <= y - top) [lefts[lefts.length], rights[rights.length]] = [0, 0];
  const at = y - top;
  lefts[at] = rights[at] > 0 ? Math.min(lefts[at], left) : left;
  rights[at] = Math.max(rights[at], right);
}

/** Makes two patches one, and returns it. */
function unite(a: Patch, b: Patch): Patch {
  if (a === b) return a;
  const [upper, lower] = a.top <= b.top ? [a, b] : [b, a];
  lower.rights.forEach((right, at) => {
    if (right > 0) include(upper, lower.top + at, lower.lefts[at], right);
  });
  lower.whole = upper;
  return upper;
}

/** Labels the runs of paper in each row by those that they touch in the row above. */
function patchesOf({ width, height }: Size, region: Region, { isPaper }: Ground): Patch[] {
  const patches: Patch[] = [];
  let above: { left: number; right: number; patch: Patch }[] = [];
  const end = region.left + region.width;
  for (let y = region.top; y < region.top + region.height; y++) {
    const runs: typeof above = [];
    for (let right = region.left, next = 0; right < end; right++) {
      const left = right;
      while (right < end && isPaper(4 * (y * width + right))) right++;
      if (right - left < SPECK) continue;
      while (next < above.length && above[next].right <= left) next++;
      let patch: Patch | undefined;
      for (let at = next; at < above.length && above[at].left < right; at++) {
        const touched = wholeOf(above[at].patch);
        patch = unite(patch ?? touched, touched);
      }
      if (!patch) {
        patch = { top: y, lefts: [], rights: [] };
        patches.push(patch);
      }
      include(patch, y, left, right);
      runs.push({ left, right, patch });
    }
    above = runs;
  }
  return patches.filter((patch) => !patch.whole && patch.lefts.length >= height / 200);
}

/** The middle and the width of a patch, over some of its rows. */
function extentOf({ lefts, rights }: Spans, from: number, to?: number): { middle: number; width: number } {
  const [left, right] = [median(lefts.slice(from, to)), median(rights.slice(from, to))];
  return { middle: (left + right) / 2, width: right - left };
}

/** The spans of each thing that lies on a sheet, from left to right. */
export function spansOnSheet(size: Size, region: Region, ground: Ground): Spans[] {
  const patches = patchesOf(size, region, ground);
  // A black rule or picture parts a strip on a black ground. Each part joins the nearest one straight above it.
  const longest = Math.max(0, ...patches.map(({ lefts }) => lefts.length));
  const wholes: Patch[] = [];
  for (const patch of patches) {
    const head = extentOf(patch, 0, END_ROWS);
    const [upper] = wholes
      .filter((other) => {
        const gap = patch.top - bottomOf(other);
        // Two of full length are a second row of strips, unless no more than a rule lies between them.
        const areWhole = Math.min(patch.lefts.length, other.lefts.length) > 0.8 * longest;
        if (gap < -head.width || (areWhole && gap > head.width / 2)) return false;
        const foot = extentOf(other, -END_ROWS);
        return Math.abs(foot.middle - head.middle) < Math.max(foot.width, head.width) / 2;
      })
      .sort((a, b) => bottomOf(b) - bottomOf(a));
    if (upper) unite(upper, patch);
    else wholes.push(patch);
  }
  const middles = new Map(wholes.map((whole) => [whole, extentOf(whole, 0).middle]));
  return wholes.sort((a, b) => Number(middles.get(a)) - Number(middles.get(b)));
}
