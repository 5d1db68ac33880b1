import { Grower, type GrowOptions } from "../grow/grower.js";
import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { firstSideOf, NONE, opposite, pieceOf, sideFacing } from "../model/pose.js";
import { Survey } from "./survey.js";

const ROUNDING = 1e-3;

/** A change to a board that is then kept or taken back, at a cost in proportion to the cells that it touches. */
export class Trial {
  readonly cache: CostCache;
  readonly board: Board;
  readonly survey: Survey;
  /** By cell: 1 where a piece must stay. */
  readonly locked: Uint8Array;
  /** The cells touched so far. */
  readonly cells: number[] = [];
  /** What all kept trials have taken off the energy. */
  gain = 0;
  private readonly grower: Grower;
  private readonly touched: Uint8Array;
  private readonly before: Int32Array;
  /** The pieces that were off the board at the start. */
  private spares: number[] = [];

  constructor(cache: CostCache, board: Board, locked: Uint8Array) {
    this.cache = cache;
    this.board = board;
    this.locked = locked;
    this.survey = new Survey(cache, board);
    this.grower = new Grower(cache, board);
    this.touched = new Uint8Array(board.poses.length);
    this.before = new Int32Array(board.poses.length);
    for (let piece = 0; piece < board.cells.length; piece++) if (board.cells[piece] === NONE) this.spares.push(piece);
  }

  /** Whether a cell is inside the frame, unlocked, and not yet part of the trial. */
  canClear(cell: number): boolean {
    return this.board.poses[cell] >= NONE && this.touched[cell] === 0 && this.locked[cell] === 0;
  }

  clear(cell: number): void {
    if (this.touched[cell]) return;
    this.touch(cell, this.board.poses[cell]);
    if (this.before[cell] !== NONE) this.board.lift(cell);
  }

  /** What a cell of the trial held at its start. */
  poseBefore(cell: number): number {
    return this.before[cell];
  }

  /** Fills the cleared cells with the pieces that are off the board. */
  regrow(options: GrowOptions): void {
    const { board, before, cells } = this;
    const pieces = this.spares.filter((piece) => board.cells[piece] === NONE);
    for (const cell of cells) {
      if (before[cell] !== NONE && board.cells[pieceOf(before[cell])] === NONE) pieces.push(pieceOf(before[cell]));
    }
    for (const cell of this.grower.grow(cells, pieces, options)) if (!this.touched[cell]) this.touch(cell, NONE);
  }

  /** Keeps the trial if it lowers the energy, and otherwise takes it back. */
  settle(): void {
    const change = this.losesPieces() ? Infinity : this.change();
    if (change < -ROUNDING) {
      this.gain -= change;
      this.keep();
    } else this.undo();
    this.end();
  }

  /** Takes the trial back unfinished. */
  abandon(): void {
    this.undo();
    this.end();
  }

  private end(): void {
    this.cache.work += 4 * this.cells.length + this.spares.length + 8;
    for (const cell of this.cells) this.touched[cell] = 0;
    this.cells.length = 0;
  }

  /** Bad seams must not be cured by leaving pieces off a frame that is to be full, nor by emptying any other. */
  private losesPieces(): boolean {
    const { board, before } = this;
    let lost = 0;
    for (const cell of this.cells) lost += Number(before[cell] !== NONE) - Number(board.poses[cell] !== NONE);
    return lost > 0 && (board.tolerance === Infinity || lost + this.spares.length === board.cells.length);
  }

  private change(): number {
    const { board, cache, touched, before } = this;
    const { energies, bonds } = this.survey;
    let change = 0;
    for (const cell of this.cells) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + board.steps[direction];
        if (touched[next] && next < cell) continue;
        if (before[cell] !== NONE) change -= energies[sideFacing(before[cell], direction)];
        if (board.poses[cell] < 0 || board.poses[next] < 0) continue;
        const side = sideFacing(board.poses[cell], direction);
        const other = sideFacing(board.poses[next], opposite(direction));
        change += bonds.partners[side] === other ? energies[side] : Math.fround(cache.energyOf(side, other));
      }
    }
    return change;
  }

  private keep(): void {
    const { board, before, survey } = this;
    this.spares = this.spares.filter((piece) => board.cells[piece] === NONE);
    for (const cell of this.cells) {
      survey.updateCell(cell);
      const piece = pieceOf(before[cell]);
      if (before[cell] === NONE || board.cells[piece] !== NONE) continue;
      this.spares.push(piece);
      for (let side = firstSideOf(piece); side < firstSideOf(piece + 1); side++) survey.update(side);
    }
  }

  private undo(): void {
    const { board, before, cells } = this;
    for (const cell of cells) if (board.poses[cell] !== NONE) board.lift(cell);
    for (const cell of cells) if (before[cell] !== NONE) board.put(cell, before[cell]);
  }

  private touch(cell: number, pose: number): void {
    this.touched[cell] = 1;
    this.before[cell] = pose;
    this.cells.push(cell);
  }
}
