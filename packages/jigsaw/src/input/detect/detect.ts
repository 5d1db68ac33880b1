import type { Picture, Size } from "@puzzlewerk/imaging";
import { pictureOf, type RawPicture } from "../../model/input.js";
import type { Sheet } from "../../model/layout.js";
import { isMask, maskInGrey } from "../mask.js";
import type { Division } from "./division.js";
import { divideByGutters } from "./gutters.js";
import { profileOf } from "./profile.js";
import { divideBySeams } from "./seams.js";

/** How a scrambled picture seems to be cut. */
export interface TileDetection {
  /** The likeliest size. A picture without seams is one tile. */
  tile: Size;
  sheet: Sheet;
  /** Whether there are clear seams, and no other size explains them nearly as well. */
  sure: boolean;
  /** The sizes worth trying, starting with `tile`. */
  candidates: Size[];
}

/** What one axis shows: grid lines, bare seams, or neither. */
interface Evidence {
  length: number;
  ruled: Division | undefined;
  bare: Division[];
}

const SQUARE_BONUS = 1.1;
/** A rival with this share of the best merit raises doubt. Twice and half the true size reach 0.71. */
const DOUBT = 0.88;
const MOST_CANDIDATES = 4;

/** Finds the tiles of a scrambled picture from its seams or grid lines, width and height apart. */
export function detectTiles(input: Picture | RawPicture): TileDetection {
  const picture = pictureOf(input);
  const { width, height, data } = picture;
  const shown = isMask(data) ? { width, height, data: maskInGrey(data) } : picture;
  const [alongX, alongY] = [examine(shown, "x"), examine(shown, "y")];
  const [across, down] = [divisionsOf(alongX, alongY), divisionsOf(alongY, alongX)];
  const ranked = across
    .flatMap((x) => down.map((y) => ({ x, y, merit: x.merit * y.merit * (x.size === y.size ? SQUARE_BONUS : 1) })))
    .sort((a, b) => b.merit - a.merit);
  const [{ x, y, merit }, rival] = ranked;
  const sure = x.count * y.count > 1 && x.clear && y.clear && !(rival && rival.merit > DOUBT * merit);
  const candidates = ranked
    .slice(0, sure ? 1 : MOST_CANDIDATES)
    .map((pair) => ({ width: pair.x.size, height: pair.y.size }));
  const sheet = { cols: x.count, rows: y.count, left: x.start, top: y.start, gutterX: x.gutter, gutterY: y.gutter };
  return { tile: candidates[0], sheet, sure, candidates };
}

function examine(picture: Picture, axis: "x" | "y"): Evidence {
  const profile = profileOf(picture, axis);
  const [ruled, bare] = [divideByGutters(profile), divideBySeams(profile)];
  // A few plain strips of sky can pass for gutters, but then there are many more seams.
  const isSky = ruled && ruled.count <= 4 && bare[0]?.clear && bare[0].count > 3 * ruled.count;
  return { length: profile.length, ruled: isSky ? undefined : ruled, bare };
}

function divisionsOf({ length, ruled, bare }: Evidence, other: Evidence): Division[] {
  // Wide gaps that run across bare seams lie between lines of text.
  const isText = ruled && ruled.gutter > 2 && !other.ruled && other.bare.length > 0;
  if (ruled && !isText) return [ruled];
  return bare.length > 0 ? bare : [{ start: 0, size: length, gutter: 0, count: 1, merit: 1, clear: true }];
}
