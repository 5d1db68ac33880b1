import type { Picture } from "@puzzlewerk/imaging";
import type { Hypothesis } from "../../model/hypothesis.js";
import type { Region } from "../../model/layout.js";
import type { Detector } from "./detector.js";
import { detectFilledBoards } from "./filled-boards.js";
import { equalRectangles, type GroundObject, objectsOnGround } from "./ground.js";
import { detectGutters } from "./gutters.js";
import { detectInnerBoard } from "./inner-board.js";
import { detectLines } from "./lines.js";
import { detectScattered } from "./scattered.js";

/** Every detector. A new kind of input is a file and a row here. */
const DETECTORS: readonly Detector[] = [
  detectLines,
  detectGutters,
  detectFilledBoards,
  detectInnerBoard,
  detectScattered,
];

/** A board on a ground takes at least this share of the picture. */
const SMALLEST_BOARD = 0.03;

/** The ways in which a region of a picture may have been scrambled, beside the even tiles that are always looked for. */
export function proposeHypotheses(picture: Picture, region: Region): Hypothesis[] {
  const objects = objectsOnGround(picture, region);
  const area = ({ width, height }: Region): number => width * height;
  const boards = [region];
  for (const board of [...objects.slice(0, 2).map(({ box }) => box), ...boxRoundEquals(objects)]) {
    const isNew = boards.every((known) => area(known) !== area(board));
    if (isNew && area(board) > SMALLEST_BOARD * area(region)) boards.push(board);
  }
  return DETECTORS.flatMap((detect) => detect({ picture, region, objects, boards }));
}

/** Tiles whose gutters have the ground's colour show as equal objects. */
function boxRoundEquals(objects: GroundObject[]): Region[] {
  const boxes = equalRectangles(objects).map(({ box }) => box);
  if (boxes.length < 3) return [];
  const least = (valueIn: (box: Region) => number): number =>
    boxes.reduce((low, box) => Math.min(low, valueIn(box)), Infinity);
  const [left, top] = [least((box) => box.left), least((box) => box.top)];
  return [
    {
      left,
      top,
      width: -least((box) => left - box.left - box.width),
      height: -least((box) => top - box.top - box.height),
    },
  ];
}
