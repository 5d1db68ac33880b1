import type { BoardData } from "../model/board.js";
import { NONE, pieceOf } from "../model/pose.js";
import type { Trial } from "./trial.js";

/**
 * Takes from another board of the same frame whatever is better there. The cells that differ fall into groups that
 * neither touch nor trade pieces, so each group is judged alone.
 */
export function absorb(trial: Trial, other: BoardData): void {
  const { board } = trial;
  const grouped = new Uint8Array(board.poses.length);
  for (let start = 0; start < grouped.length; start++) {
    if (grouped[start] || board.poses[start] === other.poses[start]) continue;
    const group = [start];
    grouped[start] = 1;
    const add = (cell: number): void => {
      if (cell === NONE || grouped[cell] || board.poses[cell] === other.poses[cell]) return;
      grouped[cell] = 1;
      group.push(cell);
    };
    for (const cell of group) {
      for (let direction = 0; direction < 4; direction++) add(cell + board.steps[direction]);
      if (board.poses[cell] >= 0) add(other.cells[pieceOf(board.poses[cell])]);
      if (other.poses[cell] >= 0) add(board.cells[pieceOf(other.poses[cell])]);
    }
    for (const cell of group) trial.clear(cell);
    for (const cell of group) if (other.poses[cell] >= 0) board.put(cell, other.poses[cell]);
    trial.settle();
  }
}
