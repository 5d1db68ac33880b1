import {
  boxOf,
  clamp,
  determinant,
  distance,
  type Linear,
  mapCurve,
  meanOf,
  median,
  motionBetween,
  moveCurve,
  norm,
  type Point,
  pointAt,
  rounded,
  type Size,
  toDegrees,
} from "@puzzlewerk/imaging";
import type { Puzzle } from "@puzzlewerk/placement";
import { axisOf, directionOf } from "@puzzlewerk/placement";
import type { Piece, Pose } from "../layout.js";

/** A piece being settled. Its corners and sides run clockwise from the top left of its cell. */
interface Seat extends Point {
  index: number;
  piece: Piece;
  col: number;
  row: number;
  /** From its centre to its corners, as it lies in the input but seen from above. */
  arms: Point[];
  /** The junctions at its corners. */
  junctions: Point[];
  flats: boolean[];
  cos: number;
  sin: number;
  scale: number;
}

const SWEEPS = 200;
/** The most by which a picture's scale is corrected. */
const MOST_SCALE = 1.25;

/**
 * Finds where each piece of a puzzle lies, so that corners meet and the frame is straight, in the least-squares
 * sense: each sweep fits the pieces to the junctions of the grid, then the junctions to the pieces.
 */
export function settle(puzzle: Puzzle, pieces: Piece[], flats: Linear[]): { size: Size; poses: Map<number, Pose> } {
  const junctions = Array.from({ length: (puzzle.cols + 1) * (puzzle.rows + 1) }, () => ({ x: 0, y: 0 }));
  const seats = seatsOf(puzzle, pieces, flats, junctions);
  spreadJunctions(junctions, seats, puzzle);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    fitPieces(seats);
    fitJunctions(seats);
    straightenFrame(seats, puzzle);
  }
  const boxes = seats.map((seat) => {
    const motion = motionBetween(seat.piece, seat, Math.atan2(seat.sin, seat.cos), seat.scale);
    return boxOf(moveCurve(motion, seat.piece.outline));
  });
  const box = boxOf(boxes.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]));
  const poseOf = ({ index, x, y, cos, sin, scale }: Seat): Pose => ({
    x: rounded(x - box.left, 2),
    y: rounded(y - box.top, 2),
    angle: rounded(toDegrees(Math.atan2(sin, cos)), 2),
    scale: rounded(clamp(scale * Math.sqrt(determinant(flats[index])), 0.1, 10), 4),
  });
  return {
    size: { width: Math.ceil(box.right - box.left), height: Math.ceil(box.bottom - box.top) },
    poses: new Map(seats.map((seat) => [seat.index, poseOf(seat)])),
  };
}

function seatsOf({ cols, cells }: Puzzle, pieces: Piece[], flats: Linear[], junctions: Point[]): Seat[] {
  return cells.flatMap((cell, at) => {
    if (!cell) return [];
    const [seen, flat] = [pieces[cell.piece], flats[cell.piece]];
    const [corners, outline] = [seen.corners, seen.outline].map((curve) => [...mapCurve(flat, curve, seen)]);
    const piece = { ...seen, corners, outline };
    const [col, row] = [at % cols, Math.floor(at / cols)];
    const own = [0, 1, 2, 3].map((k) => directionOf(k, -cell.turns));
    return {
      x: 0,
      y: 0,
      index: cell.piece,
      piece,
      col,
      row,
      arms: own.map((k) => pointAt(piece.corners, k)).map(({ x, y }) => ({ x: x - piece.x, y: y - piece.y })),
      junctions: [0, 1, cols + 2, cols + 1].map((offset) => junctions[at + row + offset]),
      flats: own.map((k) => piece.sides[k] === "flat"),
      cos: 1,
      sin: 0,
      scale: 1,
    };
  });
}

/** Starts from straight lines, with each column as wide and each row as tall as its pieces. */
function spreadJunctions(junctions: Point[], seats: Seat[], { cols, rows }: Puzzle): void {
  const lines = (count: number, lineOf: (seat: Seat) => number, side: number): number[] => {
    const span = ({ arms }: Seat): number =>
      (distance(arms[side], arms[side + 1]) + distance(arms[side + 2], arms[directionOf(side, 3)])) / 2;
    const offsets = [0];
    for (let line = 0; line < count; line++) {
      const spans = seats.filter((seat) => lineOf(seat) === line).map(span);
      offsets.push(offsets[line] + (spans.reduce((a, b) => a + b, 0) / spans.length || median(seats.map(span))));
    }
    return offsets;
  };
  const [xs, ys] = [lines(cols, ({ col }) => col, 0), lines(rows, ({ row }) => row, 1)];
  for (const [at, junction] of junctions.entries()) {
    junction.x = xs[at % (cols + 1)];
    junction.y = ys[Math.floor(at / (cols + 1))];
  }
}

/** Pieces of one picture share a scale, and the scales average 1. */
function fitPieces(seats: Seat[]): void {
  const sums = new Map<number, { wanted: number; own: number }>();
  const total = { wanted: 0, own: 0 };
  for (const seat of seats) {
    let [dot, cross, own] = [0, 0, 0];
    for (let k = 0; k < 4; k++) {
      const { x, y } = seat.arms[k];
      dot += x * seat.junctions[k].x + y * seat.junctions[k].y;
      cross += x * seat.junctions[k].y - y * seat.junctions[k].x;
      own += x * x + y * y;
    }
    const wanted = norm(dot, cross);
    const centre = meanOf(seat.junctions);
    seat.x = centre.x;
    seat.y = centre.y;
    seat.cos = dot / wanted;
    seat.sin = cross / wanted;
    const sum = sums.get(seat.piece.picture) ?? { wanted: 0, own: 0 };
    sums.set(seat.piece.picture, { wanted: sum.wanted + wanted, own: sum.own + own });
    total.wanted += wanted;
    total.own += own;
  }
  for (const seat of seats) {
    const { wanted, own } = sums.get(seat.piece.picture) ?? total;
    seat.scale = clamp(wanted / own / (total.wanted / total.own), 1 / MOST_SCALE, MOST_SCALE);
  }
}

function fitJunctions(seats: Seat[]): void {
  const votes = new Map<Point, number>();
  for (const { x, y, cos, sin, scale, arms, junctions } of seats) {
    for (let k = 0; k < 4; k++) {
      const junction = junctions[k];
      const count = (votes.get(junction) ?? 0) + 1;
      votes.set(junction, count);
      junction.x += (x + scale * (cos * arms[k].x - sin * arms[k].y) - junction.x) / count;
      junction.y += (y + scale * (sin * arms[k].x + cos * arms[k].y) - junction.y) / count;
    }
  }
}

function straightenFrame(seats: Seat[], { cols, rows }: Puzzle): void {
  for (let side = 0; side < 4; side++) {
    const axis = axisOf(side) === 0 ? "y" : "x";
    const line = [0, cols - 1, rows - 1, 0][side];
    const onFrame = seats
      .filter(({ flats, col, row }) => flats[side] && (axis === "y" ? row : col) === line)
      .flatMap(({ junctions }) => [junctions[side], junctions[directionOf(side, 1)]]);
    const mean = meanOf(onFrame)[axis];
    for (const junction of onFrame) junction[axis] = mean;
  }
}
