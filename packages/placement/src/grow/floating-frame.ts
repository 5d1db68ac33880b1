import { type Board, WALL } from "../model/board.js";
import { NONE } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";

/** A frame that may lie anywhere on a larger board. Once the pieces span it along an axis, walls close it there. */
export class FloatingFrame {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  private readonly board: Board;
  private readonly frame: Grid;

  constructor(board: Board, frame: Grid) {
    this.board = board;
    this.frame = frame;
    for (const cell of board.cells) if (cell !== NONE) this.include(cell);
  }

  include(cell: number): void {
    const { board, frame } = this;
    const x = board.xOf(cell);
    const y = board.yOf(cell);
    if (x < this.left || x > this.right) {
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      if (this.right - this.left + 1 === frame.cols) {
        for (let row = 0; row < board.rows; row++) {
          board.poses[board.cellAt(this.left - 1, row)] = board.poses[board.cellAt(this.right + 1, row)] = WALL;
        }
      }
    }
    if (y < this.top || y > this.bottom) {
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
      if (this.bottom - this.top + 1 === frame.rows) {
        for (const row of [this.top - 1, this.bottom + 1]) {
          board.poses.fill(WALL, board.cellAt(0, row), board.cellAt(board.cols, row));
        }
      }
    }
  }
}
