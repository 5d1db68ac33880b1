import {
  blankPicture,
  boxOf,
  type Drawing,
  inverse,
  motionBetween,
  moveCurve,
  type Picture,
  packPanels,
  pasteOutline,
} from "@puzzlewerk/imaging";
import { randomLcg } from "d3-random";
import { checkPixelCount } from "../checks.js";
import { matrixOf, storedOutline, type TruePiece, type Truth } from "../layout.js";
import { centreOf, thinned } from "../rim/outline.js";
import { compose } from "../seam/pose.js";
import { tearSheet } from "./tear.js";
import { wear } from "./wear.js";

export interface CutJob {
  picture: Picture;
  pieces: number;
  /** By how much the picture is enlarged first. */
  zoom: number;
  erode: number;
  seed: number;
}

/** Fragments at random angles on a transparent ground, and their key. */
export interface Scattered {
  picture: Drawing;
  truth: Truth & { pieces: TruePiece[] };
}

const SPACE = 8;
const ORIGIN = { x: 0, y: 0 };

export function scatter({ picture, pieces, zoom, erode, seed }: CutJob, onPiece: (done: number) => void): Scattered {
  const random = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const panels = tearSheet({ width: zoom * picture.width, height: zoom * picture.height }, pieces, random)
    .map((whole) => {
      const outline = wear(whole, erode);
      const turn = motionBetween(ORIGIN, ORIGIN, 2 * Math.PI * random());
      const { left, top, right, bottom } = boxOf(moveCurve(turn, outline));
      const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
      return { outline, turn: { ...turn, dx: SPACE - left, dy: SPACE - top }, width, height };
    })
    // Their heights follow their random turns, so this order tells nothing, and wastes little room.
    .sort((a, b) => b.height - a.height);
  const { width, height, origins } = packPanels(panels, SPACE);
  checkPixelCount(width * height, "the sheet of fragments", "ask for fewer or smaller ones");
  const sheet = blankPicture({ width: width + 2 * SPACE, height: height + 2 * SPACE });
  const opaque = onWhite(picture);
  const key = panels.map(({ outline, turn }, index): TruePiece => {
    const motion = { ...turn, dx: turn.dx + origins[index].x, dy: turn.dy + origins[index].y };
    const inPicture = outline.map((value) => value / zoom);
    pasteOutline(sheet, opaque, inPicture, compose(motion, motionBetween(ORIGIN, ORIGIN, 0, zoom)));
    onPiece(index + 1);
    const laid = moveCurve(motion, outline);
    const matrix = matrixOf(inverse(motion));
    return { picture: 0, ...centreOf(laid), outline: storedOutline(thinned(laid)), group: 0, matrix };
  });
  return { picture: sheet, truth: { version: 1, pieces: key } };
}

/** Transparent parts would be holes in the fragments, so the picture is printed on white paper. */
function onWhite(picture: Picture): Picture {
  const data = new Uint8ClampedArray(picture.data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    if (alpha < 1) for (let k = at; k < at + 4; k++) data[k] = k < at + 3 ? 255 + alpha * (data[k] - 255) : 255;
  }
  return { ...picture, data };
}
