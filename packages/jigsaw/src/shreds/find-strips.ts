// Finds the strips in a picture: the picture itself, the one strip on its ground, or all that lie on a sheet.
import { blankPicture, blockOf, median, type Picture, pasteBlock, type Size, turnedSize } from "@puzzlewerk/imaging";
import type { Region } from "../model/layout.js";
import { coveredBy, findGround, type Ground, isSlender } from "./ground.js";
import { type Course, traceCourse, wholePicture } from "./ribs.js";
import { type Spans, spansOfOne, spansOnSheet, widthOf } from "./spans.js";
import { parted } from "./touching.js";

/** A strip runs the length of its page. The pieces from a cross-cut shredder are stubbier, and are tiles. */
const LEAST_SLENDERNESS = 14;
/** In pixels. Below these, print cannot be made out. */
export const SHORTEST = 600;
const NARROWEST = 8;
/** Beside the others on its sheet, a torn strip is shorter than this, and two that touch are broader than the next. */
const TORN = 0.8;
const BROAD = 1.6;

const isStrip = ({ width, height }: Size): boolean =>
  height >= Math.max(SHORTEST, LEAST_SLENDERNESS * width) && width >= NARROWEST;

/** A few probes that rule out nearly every picture that holds no strips. */
export function mayHoldStrips(picture: Picture): boolean {
  if (Math.max(picture.width, picture.height) < SHORTEST) return false;
  if (isSlender(picture)) return true;
  const ground = findGround(picture);
  return ground !== undefined && isMostlyPale(picture, ground);
}

/** Whether most of what lies on the ground has one light tone, as paper has. */
function isMostlyPale({ data }: Picture, { isPaper }: Ground): boolean {
  const tones = Array.from(
    { length: 1000 },
    (_, probe) => 4 * Math.floor((((probe * 0.6180339887) % 1) * data.length) / 4),
  )
    .filter(isPaper)
    .map((at) => (data[at] + data[at + 1] + data[at + 2]) / 3);
  const usual = median(tones);
  return usual > 130 && tones.filter((tone) => Math.abs(tone - usual) < 25).length > 0.55 * tones.length;
}

/** The strips, and the number of other things of some size that lie among them. */
export function findStrips(picture: Picture): { courses: Course[]; others: number } {
  const ground = findGround(picture);
  const isUpright = isSlender(picture) || !ground ? picture.height > picture.width : runsDown(picture, ground);
  if (isUpright) return findUpright(picture, ground);
  const turned = blankPicture(turnedSize(picture, 1));
  pasteBlock(blockOf(picture), 1, blockOf(turned), 0, 0);
  const { courses, others } = findUpright(turned, findGround(turned));
  const turnedBack = ({ ribs }: Course): number[] =>
    ribs.map((_, at) => (at % 2 === 0 ? ribs[at + 1] : Math.round(10 * (picture.height - ribs[at - 1])) / 10));
  return { courses: courses.map((course) => ({ ...course, ribs: turnedBack(course) })), others };
}

function findUpright(picture: Picture, ground: Ground | undefined): { courses: Course[]; others: number } {
  if (isSlender(picture)) {
    const course = (ground && traceCourse(spansOfOne(picture, ground))) ?? wholePicture(picture);
    return { courses: [course].filter(isStrip), others: 0 };
  }
  if (!ground) return { courses: [], others: 0 };
  const region = coveredBy(ground, picture);
  const patches = spansOnSheet(picture, region, ground).filter((spans) => isThing(spans, region));
  const width = median(patches.map(widthOf));
  const things = patches.flatMap((spans) =>
    widthOf(spans) > BROAD * width ? parted(spans, width, picture, ground) : [spans],
  );
  const traced = things.map(traceCourse).filter((course) => course !== undefined);
  const height = median(traced.map((course) => course.height));
  const courses = traced.filter(
    (course) => isStrip(course) && course.height > TORN * height && course.width < BROAD * width,
  );
  return { courses, others: things.length - courses.length };
}

/** Whether a patch is more than the insides of letters, and is not a sliver of the scanner's lid. */
function isThing({ lefts, rights }: Spans, { left, width }: Region): boolean {
  const filled = rights.filter((right) => right > 0).length;
  const onRim = rights.filter((right, row) => right === left + width || (right > 0 && lefts[row] === left)).length;
  return filled >= Math.max(SHORTEST, rights.length) / 2 && onRim < 0.9 * filled;
}

/** Whether a sheet's strips run down it: then a line across it meets shorter runs of paper than a line down it. */
function runsDown({ width, height }: Size, { isPaper }: Ground): boolean {
  const longestRuns = (lines: number, lineStep: number, length: number, step: number): number => {
    let sum = 0;
    for (let probe = 0; probe < 50; probe++) {
      const start = lineStep * Math.floor(((probe * 0.6180339887) % 1) * lines);
      let [run, longest] = [0, 0];
      for (let at = 0; at < length; at++) {
        run = isPaper(4 * (start + at * step)) ? run + 1 : 0;
        longest = Math.max(longest, run);
      }
      sum += longest;
    }
    return sum;
  };
  return longestRuns(width, 1, height, width) > longestRuns(height, width, width, 1);
}
