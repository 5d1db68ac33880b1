// Strips are scanned on a dark, coloured or transparent ground, so that their edges show.
import { median, type Picture, quantile, type Size } from "@puzzlewerk/imaging";
import type { Region } from "../model/layout.js";

/** Tests of the pixel at a byte offset. A blurred edge, or the blackest ink, passes neither. */
export interface Ground {
  isPaper(at: number): boolean;
  isBare(at: number): boolean;
}

const PROBES = 400;
/** Paper differs from a ground by at least this, summed over red, green and blue. */
const LEAST_CONTRAST = 110;
/** The share of that difference at which paper begins. It is low so that ink at a cut still counts as paper. */
const EDGE = 0.2;
/** The share of it within which a pixel is surely ground. */
const BARE = 0.08;
/** The share of each long side of the picture that must show the ground. */
const SHOWN = 0.7;
/** How far in it is looked for. A scanner's glass has a bright rim, and its white lid may show round a smaller card. */
const INSETS = [0.0025, 0.01, 0.02, 0.04, 0.08];

/** A picture this slender holds one strip, however curved. Any other may be a sheet of them. */
export const isSlender = ({ width, height }: Size): boolean => Math.max(width, height) >= 8 * Math.min(width, height);

/** Tells paper from the ground that shows along two opposite edges of a picture. Returns nothing if none does. */
export function findGround(picture: Picture): Ground | undefined {
  const { width, height } = picture;
  if (isSlender(picture)) return groundAlong(picture, width > height, INSETS[0]);
  for (const inset of INSETS) {
    const ground = groundAlong(picture, width > height, inset) ?? groundAlong(picture, width <= height, inset);
    if (ground) return ground;
  }
  return undefined;
}

/** The part of a sheet that the ground covers, without any of the scanner's lid that shows round it. */
export function coveredBy({ isBare }: Ground, { width, height }: Size): Region {
  const rangeOf = (lines: number, lineStep: number, length: number, step: number): [number, number] => {
    const isCovered = (line: number): boolean => {
      let bare = 0;
      for (let probe = 0; probe < PROBES; probe++) {
        if (isBare(4 * (line * lineStep + step * Math.floor((probe * length) / PROBES)))) bare++;
      }
      return bare > PROBES / 10;
    };
    let [first, end] = [0, lines];
    while (first < end && !isCovered(first)) first++;
    while (first < end && !isCovered(end - 1)) end--;
    return [first, end - first];
  };
  const [[left, across], [top, down]] = [rangeOf(width, 1, height, width), rangeOf(height, width, width, 1)];
  return { left, top, width: across, height: down };
}

function groundAlong({ width, height, data }: Picture, isLevel: boolean, insetShare: number): Ground | undefined {
  const [length, breadth] = isLevel ? [width, height] : [height, width];
  const probes = (acrossOf: (probe: number) => number): number[] =>
    Array.from({ length: PROBES }, (_, probe) => {
      const [along, across] = [Math.floor(((probe + 0.5) * length) / PROBES), acrossOf(probe)];
      return 4 * (isLevel ? across * width + along : along * width + across);
    });
  const inset = Math.floor(breadth * insetShare);
  const sides = [probes(() => inset), probes(() => breadth - 1 - inset)];
  const showsAlongSides = (isPaper: Ground["isPaper"]): boolean =>
    sides.every((side) => side.filter((at) => !isPaper(at)).length >= SHOWN * PROBES);

  const isOpaque = (at: number): boolean => data[at + 3] >= 128;
  if (showsAlongSides(isOpaque)) return { isPaper: isOpaque, isBare: (at) => !isOpaque(at) };

  const rim = sides.flat();
  const [red, green, blue] = [0, 1, 2].map((channel) => median(rim.map((at) => data[at + channel])));
  const distance = (at: number): number =>
    Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue);
  const inside = probes((probe) => Math.floor(((probe * 0.6180339887) % 1) * breadth));
  // Print on paper is darker than the picture's rim, and paper on a ground is lighter.
  const lighter = inside.map((at) => (data[at] + data[at + 1] + data[at + 2] > red + green + blue ? distance(at) : 0));
  const contrast = quantile(lighter, 0.95);
  if (contrast < LEAST_CONTRAST) return undefined;
  const noise = 3 * median(rim.map(distance));
  const [paper, bare] = [EDGE, BARE].map((share) => Math.min(contrast / 2, share * contrast + noise));
  const isPaper = (at: number): boolean => distance(at) > paper;
  return showsAlongSides(isPaper) ? { isPaper, isBare: (at) => distance(at) <= bare } : undefined;
}
