// Broken pictures of every kind that the project can make, as rims with their true poses.
import { type Kind, shatter } from "../../../packages/fragments/bench/breaks.mjs";
import { scatter } from "../../../packages/fragments/src/cut/scatter.js";
import { findIn } from "../../../packages/fragments/src/find.js";
import { type Matrix, motionOf } from "../../../packages/fragments/src/layout.js";
import { centreOf } from "../../../packages/fragments/src/rim/outline.js";
import { type Rim, readRim, stepOf } from "../../../packages/fragments/src/rim/rim.js";
import { compose } from "../../../packages/fragments/src/seam/pose.js";
import {
  blankPicture,
  blockOf,
  type Curve,
  type Motion,
  type Picture,
  partOf,
  pasteBlock,
} from "../../../packages/imaging/src/index.js";

export type Random = () => number;

export interface Puzzle {
  rims: Rim[];
  poses: Motion[];
}

interface Fragment {
  picture: Picture;
  outline: Curve;
  matrix: Matrix;
}

/** The share of puzzles that come from the cutter, whose tears end on older ones. */
const TORN = 0.15;

export function anyPuzzle(whole: Picture, random: Random): Puzzle {
  const pieces = Math.round(8 + 22 * random());
  const size = 56 + 70 * random();
  const seed = Math.floor(1e6 * random());
  const photo = anyPart(whole, pieces * (size * (0.5 + random())) ** 2, random);
  const fragments =
    random() < TORN ? torn(photo, pieces, size, seed, random) : shattered(photo, pieces, size, seed, random);
  const step = stepOf(fragments.map(({ outline }) => outline));
  const rims = fragments.map(({ outline, picture }) => readRim(outline, step, picture));
  const poses = rims.map(({ centre }, index): Motion => {
    const { cos, sin, dx, dy } = compose(motionOf(fragments[index].matrix), {
      cos: 1,
      sin: 0,
      dx: centre.x,
      dy: centre.y,
    });
    return { cos, sin, dx: dx / step, dy: dy / step };
  });
  return { rims, poses };
}

/** A part of a photo with about so many pixels, so that prints are neither all sharp nor all soft. */
function anyPart(photo: Picture, pixels: number, random: Random): Picture {
  const scale = Math.min(1, Math.sqrt(pixels / (photo.width * photo.height)));
  const part = blankPicture({ width: Math.floor(scale * photo.width), height: Math.floor(scale * photo.height) });
  const [left, top] = [photo.width - part.width, photo.height - part.height].map((room) => Math.floor(room * random()));
  pasteBlock(partOf(blockOf(photo), left, top, part), 0, blockOf(part), 0, 0);
  return part;
}

function torn(photo: Picture, pieces: number, size: number, seed: number, random: Random): Fragment[] {
  const zoom = size / Math.sqrt((photo.width * photo.height) / pieces);
  const { picture, truth } = scatter({ picture: photo, pieces, zoom, erode: 0.05 * size * random(), seed }, () => {});
  return findIn(picture, 0).map(({ outline }) => {
    const { x, y } = centreOf(outline);
    const [{ matrix }] = truth.pieces.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
    return { picture, outline, matrix };
  });
}

function shattered(photo: Picture, pieces: number, size: number, seed: number, random: Random): Fragment[] {
  /** Up to `most` in a share of puzzles, and none in the others. */
  const some = (share: number, most: number): number => (random() < share ? most * random() : 0);
  const kind: Kind = {
    bend: some(0.85, 0.22),
    grain: some(0.85, 1),
    wear: some(0.7, 0.07) * random(),
    gape: some(0.65, 0.045),
    blunt: some(0.6, 0.3),
    ragged: some(0.35, 0.05),
    chips: some(0.75, 0.06),
    scuff: some(0.08, 0.05),
    fade: some(0.5, 0.8),
    tint: some(0.6, 0.05),
    soil: some(0.4, 0.5),
    rows: random() < 0.25 ? 0.5 + 0.45 * random() : 0,
  };
  const { pictures, truth } = shatter(photo, kind, { pieces, size, seed });
  return pictures.flatMap((picture, index) => {
    const [largest] = findIn(picture, index).sort((a, b) => b.outline.length - a.outline.length);
    return largest ? { picture, outline: largest.outline, matrix: truth.pieces[index] } : [];
  });
}
