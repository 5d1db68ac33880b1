import {
  type Colour,
  type Drawing,
  distance,
  drawLabel,
  fillOutline,
  labelSize,
  type Motion,
  motionBetween,
  moveCurve,
  movePoint,
  type Picture,
  type Point,
  stroke,
  toRadians,
} from "@puzzlewerk/imaging";
import { type Board, boardOf } from "./draw/board.js";
import { FreeGround } from "./draw/free-ground.js";
import type { Layout, ProblemCode } from "./layout.js";
import { checkLayout, picturesOf } from "./stored.js";
import { DOUBTFUL } from "./verdict/explain.js";
import { LIKELY_PLACE } from "./verdict/verdict.js";

/** What the guide says of one piece. `angle` is the turn that sets it upright. */
interface Mark {
  text: string;
  colour: Colour;
  angle?: number;
}

const WHITE: Colour = [255, 255, 255];
const SURE: Colour = [15, 35, 90];
const UNSURE: Colour = [190, 95, 0];
const LOOSE: Colour = [95, 95, 95];
const ALARM: Colour = [220, 20, 50];
const PROBLEM_LABELS: Record<ProblemCode, string> = {
  touching: "TOUCHING",
  "cut-off": "CUT OFF",
  "no-corners": "NO CORNERS",
};
/** A place on the reference with less chance than this is doubtful. */
const SURE_PLACE = 0.8;

/**
 * Draws the guide for the person at the table: the input, with `row,column` beside each piece, counted from 1, and an
 * arrow towards the side that goes on top. Doubtful pieces are labelled in orange, loose ones in grey, and problems in red.
 */
export function renderGuide(input: Picture | readonly Picture[], layout: Layout): Drawing {
  const pictures = picturesOf(input, layout);
  const board = boardOf(pictures, [...pictures.keys()], layout, footerOf(layout));
  const { drawing, unit } = board;
  const outlines = [...layout.pieces, ...layout.problems].map(({ picture, outline }) =>
    moveCurve(motionOf(board, picture), outline),
  );
  const ground = new FreeGround(drawing, unit, outlines);
  const marks = marksOf(layout);
  for (const [index, { angle }] of marks.entries()) {
    if (angle === undefined) continue;
    const arrow = motionBetween({ x: 0, y: 0 }, onBoard(board, layout.pieces[index]), -toRadians(angle), unit);
    ground.reserve(movePoint(arrow, { x: 0, y: -0.45 }), { width: unit / 5, height: unit / 5 });
  }
  const labels = marks.map(({ text, colour, angle }, index) => {
    const centre = onBoard(board, layout.pieces[index]);
    const spot = ground.claim(centre, labelSize(text, 0.15 * unit));
    const share = Math.min(1, (0.25 * unit) / distance(centre, spot));
    const leader = [centre.x + share * (spot.x - centre.x), centre.y + share * (spot.y - centre.y), spot.x, spot.y];
    stroke(drawing, leader, 0.03 * unit, WHITE);
    stroke(drawing, leader, 0.015 * unit, colour);
    if (angle !== undefined) drawArrow(board, centre, angle, colour);
    return { text, spot, colour };
  });
  for (const { text, spot, colour } of labels) drawLabel(drawing, text, spot, 0.15 * unit, colour);
  markProblems(board, layout);
  return drawing;
}

/** Draws the pictures that have problems, or all if none has, with each problem outlined in red and named. */
export function renderProblems(input: Picture | readonly Picture[], layout: Layout): Drawing {
  const pictures = picturesOf(input, layout);
  const troubled = new Set(layout.problems.map(({ picture }) => picture));
  const shown = [...(troubled.size > 0 ? troubled : pictures.keys())];
  const board = boardOf(pictures, shown, layout, `${layout.problems.length} LEFT OUT`);
  markProblems(board, layout);
  return board.drawing;
}

/** The label that the guide gives each piece: `row,column`, `island:row,column`, or `#index` for a loose one. */
export function labelsOf(layout: Layout): string[] {
  checkLayout(layout);
  return marksOf(layout).map(({ text }) => text);
}

/** A piece is named by its cell on the reference, else by its cell in its island, else by its index. */
function marksOf({ pieces, puzzles, reference }: Layout): Mark[] {
  const marks = pieces.map((_, index): Mark => ({ text: `#${index}`, colour: LOOSE }));
  const isWhole = puzzles.length === 1 && (!reference || puzzles[0].cells.length === reference.cols * reference.rows);
  for (const [index, { cols, cells }] of puzzles.entries()) {
    for (const [at, cell] of cells.entries()) {
      if (!cell) continue;
      const text = `${isWhole ? "" : `${index + 1}:`}${Math.floor(at / cols) + 1},${(at % cols) + 1}`;
      marks[cell.piece] = {
        text,
        colour: cell.confidence < DOUBTFUL ? UNSURE : SURE,
        angle: pieces[cell.piece].pose?.angle,
      };
    }
  }
  return marks.map((mark, index) => {
    const [place] = pieces[index].places ?? [];
    if (!(place?.chance >= LIKELY_PLACE)) return mark;
    return {
      text: `${place.row + 1},${place.col + 1}`,
      colour: place.chance < SURE_PLACE ? UNSURE : SURE,
      angle: place.angle,
    };
  });
}

function footerOf({ puzzles, unplaced, problems, reference }: Layout): string {
  const grid = reference ?? (puzzles.length === 1 ? puzzles[0] : undefined);
  return [
    grid && `${grid.rows} ROWS, ${grid.cols} COLUMNS`,
    puzzles.length > 1 && `${puzzles.length} ISLANDS`,
    unplaced.length > 0 && `${unplaced.length} LOOSE`,
    problems.length > 0 && `${problems.length} LEFT OUT`,
    puzzles.length + Number(Boolean(reference)) > 0 && `LABELS: ${grid ? "" : "ISLAND:"}ROW,COLUMN`,
  ]
    .filter(Boolean)
    .join("  -  ");
}

const motionOf = ({ motions }: Board, picture: number): Motion => motions.get(picture) as Motion;

const onBoard = (board: Board, spot: Point & { picture: number }): Point =>
  movePoint(motionOf(board, spot.picture), spot);

/** Points, near a piece's rim, in the direction that a turn by `angle` brings to the top. */
function drawArrow({ drawing, unit }: Board, centre: Point, angle: number, colour: Colour): void {
  const motion = motionBetween({ x: 0, y: 0 }, centre, -toRadians(angle), unit);
  const lines = [
    [0, -0.3, 0, -0.56],
    [-0.08, -0.46, 0, -0.56, 0.08, -0.46],
  ].map((line) => moveCurve(motion, line));
  for (const line of lines) stroke(drawing, line, 0.07 * unit, WHITE);
  for (const line of lines) stroke(drawing, line, 0.04 * unit, colour);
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
