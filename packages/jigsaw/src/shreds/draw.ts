import { blankPicture, blockOf, type Drawing, type Picture } from "@puzzlewerk/imaging";
import { JigsawError } from "@puzzlewerk/placement";
import { checkPicture, sizeText } from "../model/checks.js";
import type { Strip } from "../model/layout.js";
import { findGround } from "./ground.js";
import { StripReader } from "./straighten.js";

const PROBES = 64;
const CLEAR = 0;

export function checkPictureCount(needed: number, count: number): void {
  if (needed < count) return;
  const message = `the layout needs picture ${needed}, counted from 0, and there are ${count}`;
  throw new JigsawError("bad-layout", `${message}; give the input that was solved`);
}

export function drawStrips(pictures: readonly Picture[], strips: readonly Strip[], length: number): Drawing[] {
  return strips.map((strip) => {
    checkPictureCount(strip.picture, pictures.length);
    checkPicture(pictures[strip.picture], `picture ${strip.picture}`);
    return drawStrip(pictures[strip.picture], strip, length);
  });
}

/** A strip pulled straight and scaled to a length. Bites out of its edges are filled with the colour of its paper. */
export function drawStrip(picture: Picture, strip: Strip, length: number): Drawing {
  // Levelling moves a strip's ends a little past those of its picture.
  const slack = strip.height / 10;
  const isWithin = (value: number, at: number): boolean =>
    value >= -slack && value <= (at % 2 === 0 ? picture.width : picture.height) + slack;
  if (
    !strip.ribs.every(isWithin) ||
    Math.max(strip.width, strip.height, length) > 2 * (picture.width + picture.height)
  ) {
    const message = `the layout has a strip beyond picture ${strip.picture}, which is ${sizeText(picture)}`;
    throw new JigsawError("bad-layout", `${message}; give the input that was solved`);
  }
  const width = Math.max(1, Math.round((strip.width * length) / strip.height));
  const drawing = blankPicture({ width, height: length });
  const { words } = blockOf(drawing);
  const reader = new StripReader(picture, strip, findGround(picture));
  const paper = paperOf(reader);
  for (let row = 0; row < length; row++) {
    reader.read((row + 0.5) / length, words.subarray(row * width, (row + 1) * width), paper);
  }
  return drawing;
}

/** One of the lighter pixels down the middle of a strip. */
function paperOf(reader: StripReader): number {
  const pixels = new Int32Array(PROBES);
  for (let at = 0; at < PROBES; at++) reader.read((at + 0.5) / PROBES, pixels.subarray(at, at + 1), CLEAR);
  const greenOf = (pixel: number): number => (pixel >> 8) & 255;
  return pixels.sort((a, b) => greenOf(b) - greenOf(a))[PROBES >> 2];
}
