import { type Motion, motionJoining, movedX, movedY } from "./motion.js";
import {
  directionOf,
  isAllowedTurn,
  NONE,
  opposite,
  pieceOf,
  poseOf,
  quarterTurns,
  STEP_X,
  STEP_Y,
  sideFacing,
} from "./pose.js";
import type { Grid } from "./puzzle.js";
import { mix } from "./random.js";
import type { Segment } from "./segment.js";

/** The numbers in a box. */
const BOX = 4;

/**
 * Disjoint sets of pieces, each a rigid segment with coordinates of its own. Every piece starts alone.
 * A segment is named by one of its pieces. Joining moves the smaller segment, so n joins take O(n log n).
 */
export class SegmentSet {
  /** By piece: its segment, its cell there, and its clockwise quarter turns. For reading only. */
  readonly segmentOf: Int32Array;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  readonly turns: Uint8Array;
  /** By segment: how many pieces it has, or 0 once it has been joined into another. For reading only. */
  readonly sizes: Int32Array;
  /** How many segments there are. */
  count = 0;

  private readonly orientations: 1 | 2 | 4;
  private readonly grid: Grid | undefined;
  /** Links each segment's pieces in a ring. */
  private readonly ring: Int32Array;
  /** By segment: left, top, right and bottom, inclusive. */
  private readonly boxes: Int32Array;
  /** A hash table from (segment, x, y) to piece, chained through the pieces. */
  private readonly buckets: Int32Array;
  private readonly chain: Int32Array;
  /** The join last planned: `motion` takes `mover`'s segment into `target`, which then fills `box`. */
  private readonly move = { mover: 0, target: 0, motion: { turns: 0, x: 0, y: 0 } as Motion, box: new Int32Array(BOX) };

  /** With a `grid`, no segment may outgrow it; under four orientations it may lie either way round. */
  constructor(pieces: number, orientations: 1 | 2 | 4, grid?: Grid) {
    this.orientations = orientations;
    this.grid = grid;
    this.segmentOf = new Int32Array(pieces);
    this.xs = new Int32Array(pieces);
    this.ys = new Int32Array(pieces);
    this.turns = new Uint8Array(pieces);
    this.sizes = new Int32Array(pieces);
    this.ring = new Int32Array(pieces);
    this.boxes = new Int32Array(pieces * BOX);
    this.buckets = new Int32Array(2 ** (33 - Math.clz32(pieces)));
    this.chain = new Int32Array(pieces);
    this.reset();
  }

  /** Parts all pieces again. */
  reset(): void {
    this.count = this.sizes.length;
    for (const zeroed of [this.xs, this.ys, this.turns, this.boxes]) zeroed.fill(0);
    this.sizes.fill(1);
    this.buckets.fill(NONE);
    for (let piece = 0; piece < this.count; piece++) {
      this.segmentOf[piece] = piece;
      this.ring[piece] = piece;
      this.enter(piece);
    }
  }

  /** The piece in a cell of a segment, or `NONE`. */
  pieceAt(segment: number, x: number, y: number): number {
    let piece = this.buckets[this.bucketOf(segment, x, y)];
    while (piece !== NONE && (this.xs[piece] !== x || this.ys[piece] !== y || this.segmentOf[piece] !== segment)) {
      piece = this.chain[piece];
    }
    return piece;
  }

  /** The direction that a side faces within its segment. */
  directionOf(side: number): number {
    return directionOf(side, this.turns[pieceOf(side)]);
  }

  /** The motion that brings the segment of `other` against `side`. */
  motionJoining(side: number, other: number): Motion {
    const { xs, ys } = this;
    const fixed = pieceOf(side);
    const mover = pieceOf(other);
    return motionJoining(xs[fixed], ys[fixed], this.directionOf(side), xs[mover], ys[mover], this.directionOf(other));
  }

  /** The side that touches this one, or `NONE` while it is open. */
  partnerOf(side: number): number {
    const piece = pieceOf(side);
    return this.sideAcross(this.segmentOf[piece], this.xs[piece], this.ys[piece], this.directionOf(side));
  }

  /** Whether two sides of different segments can meet with no overlap, forbidden turn or outgrown frame. */
  canJoin(side: number, other: number): boolean {
    if (!this.plan(side, other)) return false;
    const { mover, target } = this.move;
    let piece = mover;
    do {
      if (this.pieceAt(target, this.movedX(piece), this.movedY(piece)) !== NONE) return false;
      piece = this.ring[piece];
    } while (piece !== mover);
    return true;
  }

  /** Joins two segments so that the sides meet, if they can. Tells whether it did. */
  join(side: number, other: number): boolean {
    if (!this.canJoin(side, other)) return false;
    const { mover, target, motion, box } = this.move;
    this.sizes[target] += this.sizes[this.segmentOf[mover]];
    this.sizes[this.segmentOf[mover]] = 0;
    this.boxes.set(box, target * BOX);
    let piece = mover;
    do {
      this.leave(piece);
      const x = this.movedX(piece);
      this.ys[piece] = this.movedY(piece);
      this.xs[piece] = x;
      this.turns[piece] = quarterTurns(this.turns[piece] + motion.turns);
      this.segmentOf[piece] = target;
      this.enter(piece);
      piece = this.ring[piece];
    } while (piece !== mover);
    const afterMover = this.ring[mover];
    this.ring[mover] = this.ring[target];
    this.ring[target] = afterMover;
    this.count--;
    return true;
  }

  /** Visits every seam that joining by these sides would make, if they can be joined. Tells whether they can. */
  forEachSeam(side: number, other: number, visit: (side: number, other: number) => void): boolean {
    if (!this.canJoin(side, other)) return false;
    const { mover, target, motion } = this.move;
    let piece = mover;
    do {
      const x = this.movedX(piece);
      const y = this.movedY(piece);
      const pose = poseOf(piece, this.turns[piece] + motion.turns);
      for (let direction = 0; direction < 4; direction++) {
        const across = this.sideAcross(target, x, y, direction);
        if (across !== NONE) visit(sideFacing(pose, direction), across);
      }
      piece = this.ring[piece];
    } while (piece !== mover);
    return true;
  }

  /** A copy of every segment, largest first. */
  segments(): Segment[] {
    const { sizes, ring } = this;
    const names = Array.from(sizes.keys()).filter((name) => sizes[name] > 0);
    names.sort((a, b) => sizes[b] - sizes[a]);
    const [poses, xs, ys] = [0, 1, 2].map(() => new Int32Array(sizes.length));
    let end = 0;
    return names.map((name) => {
      const start = end;
      for (let piece = name; end < start + sizes[name]; piece = ring[piece], end++) {
        poses[end] = poseOf(piece, this.turns[piece]);
        xs[end] = this.xs[piece];
        ys[end] = this.ys[piece];
      }
      return { poses: poses.subarray(start, end), xs: xs.subarray(start, end), ys: ys.subarray(start, end) };
    });
  }

  /** Works out `move`, and checks all but overlap. */
  private plan(side: number, other: number): boolean {
    const { segmentOf, sizes, boxes, move } = this;
    const mover = pieceOf(other);
    const target = segmentOf[pieceOf(side)];
    const source = segmentOf[mover];
    if (target === source) return false;
    if (sizes[target] < sizes[source]) return this.plan(other, side);
    const motion = this.motionJoining(side, other);
    if (!isAllowedTurn(motion.turns, this.orientations)) return false;
    move.mover = mover;
    move.target = target;
    move.motion = motion;

    const { box } = move;
    for (let edge = 0; edge < BOX; edge++) box[edge] = boxes[target * BOX + edge];
    for (let corner = source * BOX; corner < (source + 1) * BOX; corner += 2) {
      const x = movedX(motion, boxes[corner], boxes[corner + 1]);
      const y = movedY(motion, boxes[corner], boxes[corner + 1]);
      box[0] = Math.min(box[0], x);
      box[1] = Math.min(box[1], y);
      box[2] = Math.max(box[2], x);
      box[3] = Math.max(box[3], y);
    }
    return fitsFrame(box[2] - box[0] + 1, box[3] - box[1] + 1, this.grid, this.orientations);
  }

  private movedX(piece: number): number {
    return movedX(this.move.motion, this.xs[piece], this.ys[piece]);
  }

  private movedY(piece: number): number {
    return movedY(this.move.motion, this.xs[piece], this.ys[piece]);
  }

  /** The side that faces a cell from its neighbour in a direction, or `NONE`. */
  private sideAcross(segment: number, x: number, y: number, direction: number): number {
    const piece = this.pieceAt(segment, x + STEP_X[direction], y + STEP_Y[direction]);
    return piece === NONE ? NONE : sideFacing(poseOf(piece, this.turns[piece]), opposite(direction));
  }

  private bucketOf(segment: number, x: number, y: number): number {
    return (
      mix(Math.imul(segment, 0x9e3779b1) ^ (Math.imul(x, 0x10001) + Math.imul(y, 0x2545f491))) &
      (this.buckets.length - 1)
    );
  }

  private enter(piece: number): void {
    const bucket = this.bucketOf(this.segmentOf[piece], this.xs[piece], this.ys[piece]);
    this.chain[piece] = this.buckets[bucket];
    this.buckets[bucket] = piece;
  }

  private leave(piece: number): void {
    const bucket = this.bucketOf(this.segmentOf[piece], this.xs[piece], this.ys[piece]);
    let before = this.buckets[bucket];
    if (before === piece) {
      this.buckets[bucket] = this.chain[piece];
      return;
    }
    while (this.chain[before] !== piece) before = this.chain[before];
    this.chain[before] = this.chain[piece];
  }
}

/** Whether a box of cells fits the frame, if there is one. Pieces that take quarter turns may fill it either way round. */
export function fitsFrame(width: number, height: number, grid: Grid | undefined, orientations: number): boolean {
  if (!grid || (width <= grid.cols && height <= grid.rows)) return true;
  return orientations === 4 && width <= grid.rows && height <= grid.cols;
}
