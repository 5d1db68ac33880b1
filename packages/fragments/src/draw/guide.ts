import {
  blankPicture,
  type Colour,
  clamp,
  type Drawing,
  drawLabel,
  type Motion,
  motionBetween,
  moveCurve,
  movePoint,
  type Picture,
  packPanels,
  pasteOutline,
  stroke,
} from "@puzzlewerk/imaging";
import { sizeOf } from "../contacts.js";
import { type Layout, motionOf } from "../layout.js";
import { compose } from "../seam/pose.js";
import { picturesOf } from "../stored.js";

/** Pictures are enlarged until fragments are this wide, for legible labels, as long as the guide stays within bounds. */
const LEAST_UNIT = 80;
const MOST_PIXELS = 50_000_000;
const LEAST_SURE = 0.9;

const PAPER: Colour = [200, 200, 200];
const WHITE: Colour = [255, 255, 255];
const SURE: Colour = [15, 35, 90];
const UNSURE: Colour = [190, 95, 0];
const ARROW = [
  [0, 0, 0, -0.42],
  [-0.08, -0.31, 0, -0.42, 0.08, -0.31],
];

/**
 * Draws the guide for the person at the table: the input, and after it a map of each group. A fragment has the same
 * number on both, its index in `pieces` plus 1, and on the input an arrow towards the top of its map. Doubtful
 * fragments are labelled in orange, and unplaced ones with a question mark.
 */
export function renderGuide(input: Picture | readonly Picture[], layout: Layout): Drawing {
  const pictures = picturesOf(input, layout);
  const size = sizeOf(layout.pieces.map(({ outline }) => outline)) || LEAST_UNIT;
  const gap = Math.ceil(size / 4);
  const halves = [packPanels(pictures, gap), packPanels(layout.groups, gap)];
  const sheet = packPanels(halves, gap);
  const zoom = Math.min(clamp(LEAST_UNIT / size, 1, 4), Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const unit = zoom * size;
  const drawing = blankPicture({ width: Math.ceil(zoom * sheet.width), height: Math.ceil(zoom * sheet.height) }, PAPER);
  const [onInput, onMap] = halves.map(({ origins }, half): Motion[] => {
    const corner = sheet.origins[half];
    return origins.map(({ x, y }) => ({ cos: zoom, sin: 0, dx: zoom * (corner.x + x), dy: zoom * (corner.y + y) }));
  });
  for (const [index, { width, height }] of pictures.entries()) {
    pasteOutline(drawing, pictures[index], [0, 0, width, 0, width, height, 0, height], onInput[index]);
  }
  const mapped = layout.pieces.map(({ picture, outline, group, matrix }) => {
    if (group === null || !matrix) return undefined;
    const motion = compose(onMap[group], motionOf(matrix));
    pasteOutline(drawing, pictures[picture], outline, motion);
    stroke(drawing, moveCurve(motion, [...outline, outline[0], outline[1]]), 0.02 * unit, WHITE);
    return motion;
  });
  for (const [index, piece] of layout.pieces.entries()) {
    const centre = movePoint(onInput[piece.picture], piece);
    const motion = mapped[index];
    const colour = piece.confidence < LEAST_SURE ? UNSURE : SURE;
    if (motion) {
      const upward = motionBetween({ x: 0, y: 0 }, centre, -Math.atan2(motion.sin, motion.cos), unit);
      for (const line of ARROW) stroke(drawing, moveCurve(upward, line), 0.07 * unit, WHITE);
      for (const line of ARROW) stroke(drawing, moveCurve(upward, line), 0.04 * unit, colour);
      drawLabel(drawing, `${index + 1}`, movePoint(motion, piece), 0.14 * unit, colour);
    }
    drawLabel(drawing, motion ? `${index + 1}` : "?", centre, 0.14 * unit, colour);
  }
  return drawing;
}
