import { areaOf, boxOf, type Curve, findSilhouettes, type Picture, weightedMedian } from "@puzzlewerk/imaging";
import { counted } from "./judge.js";
import type { Note } from "./layout.js";

/** A fragment as it lies in the input. */
export interface Found {
  picture: number;
  outline: Curve;
  cutOff: boolean;
}

/** A speck has less than this share of a usual fragment's area, and lies beside something larger. */
const SPECK = 1 / 50;
const CROP_MARGIN = 3;

export function findIn(picture: Picture, index: number): Found[] {
  return findSilhouettes(picture).map(({ outline, cutOff }) => {
    // A picture that was cropped to its one fragment touches it on every side, and cuts nothing off.
    const { left, top, right, bottom } = boxOf(outline);
    const isCrop = Math.max(left, top, picture.width - right, picture.height - bottom) < CROP_MARGIN;
    return { picture: index, outline, cutOff: cutOff && !isCrop };
  });
}

/** Drops the specks among what was found in each picture, and notes what the user should know. */
export function sift(byPicture: Found[][]): { fragments: Found[]; notes: Note[] } {
  const all = byPicture.flat();
  const usual = weightedMedian(
    all.map(({ outline }) => areaOf(outline)),
    Math.sqrt,
  );
  const fragments = byPicture.flatMap((found) => {
    const areas = found.map(({ outline }) => areaOf(outline));
    const least = Math.min(
      SPECK * usual,
      areas.reduce((a, b) => Math.max(a, b), 0),
    );
    return found.filter((_, index) => areas[index] >= least);
  });
  const notes: Note[] = [];
  if (fragments.length < all.length) {
    notes.push({
      code: "specks",
      level: "info",
      message: `Passed over ${counted(all.length - fragments.length, "speck")}.`,
    });
  }
  const empty = byPicture.filter((found) => found.length === 0).length;
  if (empty > 0) {
    const message = `Found no fragment in ${counted(empty, "picture")}. Each needs some plain ground all around it.`;
    notes.push({ code: "empty-pictures", level: "warning", message });
  }
  const cutOff = fragments.filter((each) => each.cutOff).length;
  if (cutOff > 0) {
    const message = `A picture's edge cuts off ${counted(cutOff, "fragment")}, which may then fit nowhere.`;
    notes.push({ code: "cut-off", level: "warning", message });
  }
  return { fragments, notes };
}
