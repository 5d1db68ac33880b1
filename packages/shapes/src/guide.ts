import {
  areaOf,
  blankPicture,
  type Colour,
  clamp,
  type Drawing,
  drawLabel,
  fillOutline,
  type Motion,
  median,
  motionBetween,
  moveCurve,
  movePoint,
  type Picture,
  type Point,
  packPanels,
  pasteOutline,
  stroke,
  toRadians,
} from "@puzzlewerk/imaging";
import type { Layout, ProblemCode } from "./layout.js";
import { picturesOf } from "./stored.js";

/** The input pictures side by side, ready to be marked. */
interface Board {
  drawing: Drawing;
  /** From each picture that is shown onto the board. */
  motions: Map<number, Motion>;
  /** A piece's width on the board. */
  unit: number;
}

/** Pictures are enlarged until pieces are this wide, for legible labels, as long as the board stays within bounds. */
const LEAST_UNIT = 80;
const MOST_PIXELS = 50_000_000;

const PAPER: Colour = [200, 200, 200];
const WHITE: Colour = [255, 255, 255];
const SURE: Colour = [15, 35, 90];
const UNSURE: Colour = [190, 95, 0];
const ALARM: Colour = [220, 20, 50];
const PROBLEM_LABELS: Record<ProblemCode, string> = {
  touching: "TOUCHING",
  "cut-off": "CUT OFF",
  "no-corners": "NO CORNERS",
};

/**
 * Draws the guide for the person at the table: the input, with `row,column` on each piece, counted from 1, and an
 * arrow towards the side that goes on top. Doubtful pieces are labelled in orange, and problems in red.
 */
export function renderGuide(input: Picture | readonly Picture[], layout: Layout): Drawing {
  const pictures = picturesOf(input, layout);
  const board = layOut(pictures, [...pictures.keys()], layout);
  const centreOf = (piece: number): Point => onBoard(board, layout.pieces[piece]);
  for (const [index, { cols, cells }] of layout.puzzles.entries()) {
    for (const [at, cell] of cells.entries()) {
      if (!cell) continue;
      const colour = cell.confidence < 0.5 ? UNSURE : SURE;
      const place = `${layout.puzzles.length > 1 ? `${index + 1}:` : ""}${Math.floor(at / cols) + 1},${(at % cols) + 1}`;
      drawArrow(board, centreOf(cell.piece), layout.pieces[cell.piece].pose?.angle ?? 0, colour);
      drawLabel(board.drawing, place, centreOf(cell.piece), 0.15 * board.unit, colour);
    }
  }
  for (const piece of layout.unplaced) drawLabel(board.drawing, "?", centreOf(piece), 0.2 * board.unit, UNSURE);
  markProblems(board, layout);
  return board.drawing;
}

/** Draws the pictures that have problems, or all if none has, with each problem outlined in red and named. */
export function renderProblems(input: Picture | readonly Picture[], layout: Layout): Drawing {
  const pictures = picturesOf(input, layout);
  const troubled = new Set(layout.problems.map(({ picture }) => picture));
  const board = layOut(pictures, [...(troubled.size > 0 ? troubled : pictures.keys())], layout);
  markProblems(board, layout);
  return board.drawing;
}

function layOut(pictures: Picture[], shown: number[], { pieces }: Layout): Board {
  const size = Math.sqrt(median(pieces.map(({ outline }) => Math.abs(areaOf(outline))))) || LEAST_UNIT;
  const sheet = packPanels(
    shown.map((index) => pictures[index]),
    Math.ceil(size / 16),
  );
  const zoom = Math.min(clamp(LEAST_UNIT / size, 1, 4), Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const drawing = blankPicture({ width: Math.ceil(zoom * sheet.width), height: Math.ceil(zoom * sheet.height) }, PAPER);
  const motions = new Map<number, Motion>();
  for (const [at, index] of shown.entries()) {
    const { width, height } = pictures[index];
    const motion = { cos: zoom, sin: 0, dx: zoom * sheet.origins[at].x, dy: zoom * sheet.origins[at].y };
    pasteOutline(drawing, pictures[index], [0, 0, width, 0, width, height, 0, height], motion);
    motions.set(index, motion);
  }
  return { drawing, motions, unit: zoom * size };
}

const motionOf = ({ motions }: Board, picture: number): Motion => motions.get(picture) as Motion;

const onBoard = (board: Board, spot: Point & { picture: number }): Point =>
  movePoint(motionOf(board, spot.picture), spot);

/** Points from a piece's centre in the direction that a turn by `angle` brings to the top. */
function drawArrow({ drawing, unit }: Board, centre: Point, angle: number, colour: Colour): void {
  const motion = motionBetween({ x: 0, y: 0 }, centre, -toRadians(angle), unit);
  const lines = [
    [0, 0, 0, -0.56],
    [-0.09, -0.44, 0, -0.56, 0.09, -0.44],
  ].map((line) => moveCurve(motion, line));
  for (const line of lines) stroke(drawing, line, 0.08 * unit, WHITE);
  for (const line of lines) stroke(drawing, line, 0.045 * unit, colour);
}

function markProblems(board: Board, { problems }: Layout): void {
  for (const { picture, outline } of problems) {
    const closed = moveCurve(motionOf(board, picture), [...outline, outline[0], outline[1]]);
    fillOutline(board.drawing, closed, ALARM, 0.25);
    stroke(board.drawing, closed, 0.04 * board.unit, ALARM);
  }
  for (const problem of problems) {
    drawLabel(board.drawing, PROBLEM_LABELS[problem.code], onBoard(board, problem), 0.13 * board.unit, ALARM);
  }
}
