// Strips from a real shredder curl, and are scanned on a black or transparent ground. Their edges are then the
// paper's, not the picture's.
import { blankPicture, blockOf, type Picture, pasteBlock, turnedSize } from "@puzzlewerk/imaging";
import { isStrip, median, usualSize } from "./sizes.js";

/** For each row of an upright strip, its first and last pixel of paper. A row without paper has -1. */
interface Outline {
  lefts: number[];
  rights: number[];
}

/** The sum of red, green and blue below which a pixel is ground. */
const DARK = 150;
/** The pixels at a cut edge that are torn or shaded. */
const FRAYED = 2;
/** Ink that touches an edge looks like ground, so each edge is the median of the rows this near. */
const SMOOTHING = 7;

/** The paper of each strip, pulled straight and to one width. Returns nothing unless these are strips on a ground. */
export function straightenStrips(pictures: readonly Picture[]): Picture[] | undefined {
  const { width, height } = usualSize(pictures);
  if (isStrip(width, height)) {
    if (pictures.some((picture) => picture.width < picture.height)) return undefined;
    return straightenStrips(pictures.map((picture) => turned(picture, 1)))?.map((strip) => turned(strip, 3));
  }
  if (!isStrip(height, width)) return undefined;
  const outlines = pictures.map(outlineOf);
  const onGround = outlines.filter((outline, index) => liesOnGround(outline, pictures[index].width));
  if (onGround.length < 0.8 * pictures.length) return undefined;
  const breadth = median(onGround.map(({ lefts, rights }) => median(lefts.map((left, y) => rights[y] - left + 1))));
  if (breadth < 4 * FRAYED) return undefined;
  return pictures.map((picture, index) => pulledStraight(picture, outlines[index], breadth - 2 * FRAYED));
}

function turned(picture: Picture, turns: number): Picture {
  const result = blankPicture(turnedSize(picture, turns));
  pasteBlock(blockOf(picture), turns, blockOf(result), 0, 0);
  return result;
}

function outlineOf({ data, width, height }: Picture): Outline {
  const outline: Outline = { lefts: [], rights: [] };
  const isGround = (at: number): boolean => data[at + 3] < 128 || data[at] + data[at + 1] + data[at + 2] < DARK;
  for (let y = 0; y < height; y++) {
    let left = 0;
    let right = width - 1;
    while (right >= 0 && isGround((y * width + right) * 4)) right--;
    while (left < right && isGround((y * width + left) * 4)) left++;
    outline.lefts.push(right < 0 ? -1 : left);
    outline.rights.push(right);
  }
  return outline;
}

/** Nearly every row has a good span of paper, and most have ground on both sides of it. */
function liesOnGround({ lefts, rights }: Outline, width: number): boolean {
  const papered = lefts.filter((left, y) => rights[y] - left > width / 4).length;
  const enclosed = lefts.filter((left, y) => left > 0 && rights[y] < width - 1).length;
  return papered > 0.85 * lefts.length && enclosed > 0.7 * lefts.length;
}

function pulledStraight(picture: Picture, { lefts, rights }: Outline, width: number): Picture {
  const strip = blankPicture({ width, height: picture.height });
  strip.data.fill(255);
  const [from, to] = [blockOf(picture).words, blockOf(strip).words];
  for (let y = 0; y < picture.height; y++) {
    const smoothed = (edge: number[]): number => median(edge.slice(Math.max(y - SMOOTHING, 0), y + SMOOTHING + 1));
    const left = Math.max(smoothed(lefts), 0) + FRAYED;
    const span = smoothed(rights) - FRAYED - left;
    if (span < 0) continue;
    for (let x = 0; x < width; x++)
      to[y * width + x] = from[y * picture.width + left + Math.round((x * span) / (width - 1))];
  }
  return strip;
}
