import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { NONE, pieceOf } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";
import { Chooser, type Priors } from "./chooser.js";
import { FloatingFrame } from "./floating-frame.js";
import { SlotQueue } from "./slot-queue.js";

export interface GrowOptions extends Priors {
  /** A frame smaller than the board, which may lie anywhere until the pieces span it. */
  frame?: Grid;
}

/** Fills a board's empty cells, always taking the slot whose best piece most clearly beats its second best. */
export class Grower {
  private readonly cache: CostCache;
  private readonly board: Board;
  private readonly chooser: Chooser;
  private readonly queue: SlotQueue;
  /** By cell, as of its last weighing: the best pose, and whether a search might find a better one. */
  private readonly choices: Int32Array;
  private readonly needsSearch: Uint8Array;

  constructor(cache: CostCache, board: Board) {
    this.cache = cache;
    this.board = board;
    this.chooser = new Chooser(cache, board);
    this.queue = new SlotQueue(board.poses.length);
    this.choices = new Int32Array(board.poses.length);
    this.needsSearch = new Uint8Array(board.poses.length);
  }

  /** Grows from all that is on the board, with every piece that is not. */
  growAll(options: GrowOptions): void {
    const { cells, poses, steps } = this.board;
    const pieces: number[] = [];
    const slots = new Set<number>();
    for (let piece = 0; piece < cells.length; piece++) {
      if (cells[piece] === NONE) pieces.push(piece);
      for (let direction = 0; direction < 4 && cells[piece] !== NONE; direction++) {
        if (poses[cells[piece] + steps[direction]] === NONE) slots.add(cells[piece] + steps[direction]);
      }
    }
    this.grow([...slots], pieces, options);
  }

  /** Grows from the given cells, with the given pieces: all that are off the board. Returns the cells filled. */
  grow(slots: readonly number[], pieces: readonly number[], options: GrowOptions): number[] {
    const { board, chooser, queue, cache } = this;
    const mustFill = board.tolerance === Infinity;
    const frame = options.frame && new FloatingFrame(board, options.frame);
    const filled: number[] = [];
    chooser.start(pieces, options);
    for (const cell of slots) this.weigh(cell, false);

    while (queue.size > 0 && chooser.freeCount > 0) {
      const cell = queue.pop();
      const pose = this.choices[cell];
      if (board.poses[cell] !== NONE) continue;
      if (mustFill && this.needsSearch[cell]) this.weigh(cell, true);
      else if (pose === NONE) continue;
      else if (board.cells[pieceOf(pose)] !== NONE) this.weigh(cell, false);
      else if (mustFill || cache.energyAround(board, cell, pose) <= board.tolerance) {
        board.put(cell, pose);
        chooser.take(pieceOf(pose));
        filled.push(cell);
        frame?.include(cell);
        for (let direction = 0; direction < 4; direction++) this.weigh(cell + board.steps[direction], false);
      }
    }
    queue.clear();
    return filled;
  }

  private weigh(cell: number, search: boolean): void {
    const { chooser } = this;
    if (this.board.poses[cell] !== NONE || !chooser.weigh(cell, search)) return;
    this.choices[cell] = chooser.pose;
    this.needsSearch[cell] = chooser.needsSearch ? 1 : 0;
    this.queue.set(cell, chooser.priority);
  }
}
