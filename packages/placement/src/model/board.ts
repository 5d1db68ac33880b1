import { type Motion, motionJoining, movedX, movedY } from "./motion.js";
import { directionOf, NONE, opposite, pieceOf, sideFacing } from "./pose.js";
import type { Grid } from "./puzzle.js";

/** What a cell outside the frame holds. */
export const WALL = -2;

/** Pieces in a frame. Cells count by rows and include a ring of walls, so that every inner cell has four neighbours. */
export class Board implements Grid {
  readonly cols: number;
  readonly rows: number;
  readonly stride: number;
  /** By direction: what to add to a cell to reach its neighbour. */
  readonly steps: Int32Array;
  /** By cell: a pose, `NONE` or `WALL`. */
  readonly poses: Int32Array;
  /** By piece: its cell, or `NONE` while it is off the board. */
  readonly cells: Int32Array;
  /** A cell stays a hole rather than add more than this to the energy; `Infinity` in a frame that must be full. */
  readonly tolerance: number;

  constructor({ cols, rows }: Grid, pieces: number, tolerance = Infinity) {
    this.tolerance = tolerance;
    this.cols = cols;
    this.rows = rows;
    this.stride = cols + 2;
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.poses = new Int32Array(this.stride * (rows + 2)).fill(WALL);
    this.cells = new Int32Array(pieces).fill(NONE);
    for (let y = 0; y < rows; y++) this.poses.fill(NONE, this.cellAt(0, y), this.cellAt(cols, y));
  }

  /** Revives a board that has crossed a worker boundary, or copies one. */
  static from(data: BoardData): Board {
    const board = new Board(data, data.cells.length, data.tolerance);
    board.poses.set(data.poses);
    board.cells.set(data.cells);
    return board;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  yOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  }

  put(cell: number, pose: number): void {
    this.poses[cell] = pose;
    this.cells[pieceOf(pose)] = cell;
  }

  /** Empties an occupied cell. */
  lift(cell: number): void {
    this.cells[pieceOf(this.poses[cell])] = NONE;
    this.poses[cell] = NONE;
  }

  /** The side that faces a cell from its neighbour in a direction, or `NONE`. */
  sideAcross(cell: number, direction: number): number {
    const pose = this.poses[cell + this.steps[direction]];
    return pose < 0 ? NONE : sideFacing(pose, opposite(direction));
  }

  /** The side that touches this one, or `NONE`. */
  partnerOf(side: number): number {
    const cell = this.cells[pieceOf(side)];
    return cell === NONE ? NONE : this.sideAcross(cell, directionOf(side, this.poses[cell]));
  }

  /** The motion that brings a side in some cell, facing some way, against a side on the board. */
  motionJoining(fixed: number, x: number, y: number, direction: number): Motion {
    const cell = this.cells[pieceOf(fixed)];
    return motionJoining(this.xOf(cell), this.yOf(cell), directionOf(fixed, this.poses[cell]), x, y, direction);
  }

  /** Where a motion takes a cell, or `NONE` if that is outside the frame. */
  targetOf(cell: number, motion: Motion): number {
    const x = movedX(motion, this.xOf(cell), this.yOf(cell));
    const y = movedY(motion, this.xOf(cell), this.yOf(cell));
    return this.contains(x, y) && this.poses[this.cellAt(x, y)] !== WALL ? this.cellAt(x, y) : NONE;
  }
}

/** What is left of a board after structured cloning. */
export type BoardData = Pick<Board, "cols" | "rows" | "poses" | "cells" | "tolerance">;
