import { CellSet } from "../../model/cell-set.js";
import { countBits, lowestDigit, select } from "../../model/masks.js";
import type { Board } from "../board.js";
import { without } from "../strategy.js";

/** The statement that a digit is in one of some cells. */
export interface ChainNode {
  readonly id: number;
  readonly digit: number;
  readonly cells: readonly number[];
  readonly set: CellSet;
  /** The cells that lose the digit if the statement is true. */
  readonly victims: CellSet;
  /** What follows if the statement is false. */
  readonly strong: StrongLink[];
  /** The statements that are false if this one is true. */
  readonly weak: ChainNode[];
}

/** If `from` is false, `to` is true: for lack of other places in a house, or of other digits in a set of cells. */
export interface StrongLink {
  readonly from: ChainNode;
  readonly to: ChainNode;
  readonly house?: number;
  readonly set?: AlmostLockedSet;
}

/** Cells of one house with one more candidate than there are cells. A cell with two candidates is the smallest. */
export interface AlmostLockedSet {
  readonly cells: readonly number[];
  readonly mask: number;
}

/** Which inferences a chain may use, besides that a digit stands only once in a house. */
export interface LinkKinds {
  /** A digit has two places in a house: single cells, or also groups where a box meets a line. */
  readonly houses?: "cells" | "groups";
  /** The most cells in an almost locked set. */
  readonly setSize?: number;
}

/** The houses of a large grid have millions of larger subsets. */
const LARGEST_IN_LARGE_GRID = 4;

function almostLockedSets(board: Board, maxSize: number): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = board.geometry.cells
    .filter((cell) => countBits(board.masks[cell]) === 2)
    .map((cell) => ({
      cells: [cell],
      mask: board.masks[cell],
    }));
  const { geometry } = board;
  const largest = Math.min(maxSize, geometry.size > 9 ? LARGEST_IN_LARGE_GRID : maxSize);
  for (const house of maxSize > 1 ? geometry.scanOrder : []) {
    const empty = board.emptyCells(house);
    const extend = (below: number, members: number, union: number): void => {
      for (let index = 0; index < below; index++) {
        const [wider, mask] = [members | (1 << index), union | board.masks[empty[index]]];
        const size = countBits(wider);
        if (countBits(mask) > largest + 1) continue;
        if (size > 1 && countBits(mask) === size + 1) {
          const cells = select(empty, wider);
          if (geometry.isBox(house) || !geometry.sharedHouses(cells).some((other) => geometry.isBox(other)))
            sets.push({ cells, mask });
        }
        if (size < largest) extend(index, wider, mask);
      }
    };
    extend(empty.length, 0, 0);
  }
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}

/** The strong and weak links of a position, between the statements that have a strong link. */
export class LinkGraph {
  readonly nodes: ChainNode[] = [];
  /** For each digit, the cells that have it as a candidate. */
  readonly cellsWith: readonly CellSet[];
  /** By candidate, the nodes that start there. */
  private readonly byFirstCell: ChainNode[][];

  constructor(
    readonly board: Board,
    { houses, setSize = 0 }: LinkKinds,
  ) {
    this.byFirstCell = new Array(board.geometry.size ** 3);
    this.cellsWith = [0, ...board.geometry.digits].map((digit) =>
      CellSet.of(board.geometry.cells.filter((cell) => digit && board.has(cell, digit))),
    );
    if (houses)
      for (const house of board.geometry.scanOrder)
        for (const d of board.geometry.digits) this.linkHouse(house, d, houses === "groups");
    if (setSize) for (const set of almostLockedSets(board, setSize)) this.linkSet(set);
    this.linkWeakly(Boolean(houses && setSize));
  }

  numberOf(cell: number, digit: number): number {
    return this.board.geometry.size * cell + digit - 1;
  }

  private node(digit: number, cells: readonly number[]): ChainNode {
    const set = CellSet.of(cells);
    this.byFirstCell[this.numberOf(cells[0], digit)] ??= [];
    const known = this.byFirstCell[this.numberOf(cells[0], digit)];
    for (const node of known) if (node.cells.length === cells.length && node.set.within(set)) return node;
    const victims = CellSet.seeingAll(this.board.geometry, cells).and(this.cellsWith[digit]);
    const node: ChainNode = { id: this.nodes.length, digit, cells, set, victims, strong: [], weak: [] };
    this.nodes.push(node);
    known.push(node);
    return node;
  }

  private linkHouse(house: number, digit: number, grouped: boolean): void {
    const count = countBits(this.board.placesOf(house, digit));
    if (count < 2 || count > (grouped ? 2 * this.board.geometry.overlap : 2)) return;
    const cells = this.board.cellsWith(house, digit);
    const crossing = new Set(
      cells.flatMap((cell) =>
        this.board.geometry.isBox(house)
          ? this.board.geometry.housesOf[cell].slice(0, 2)
          : this.board.geometry.housesOf[cell].slice(2),
      ),
    );
    const parts =
      count === 2
        ? [[cells[0]]]
        : [...crossing].map((other) => without(cells, without(cells, this.board.geometry.houses[other])));
    for (const part of parts) {
      const rest = without(cells, part);
      if (rest.length === 0 || this.board.geometry.sharedHouses(rest).length < 2) continue;
      const [a, b] = [this.node(digit, part), this.node(digit, rest)];
      if (a.strong.some(({ to }) => to === b)) continue;
      a.strong.push({ from: a, to: b, house });
      b.strong.push({ from: b, to: a, house });
    }
  }

  private linkSet(set: AlmostLockedSet): void {
    const nodes: ChainNode[] = [];
    for (let rest = set.mask; rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const node = this.node(
        digit,
        set.cells.filter((cell) => this.board.has(cell, digit)),
      );
      if (set.cells.length === 1 || !node.victims.empty) nodes.push(node);
    }
    for (const from of nodes) for (const to of nodes) if (from !== to) from.strong.push({ from, to, set });
  }

  private linkWeakly(withinCells: boolean): void {
    for (const node of this.nodes) {
      if (node.strong.length === 0) continue;
      for (const cell of node.victims.toArray()) {
        for (const other of this.byFirstCell[this.numberOf(cell, node.digit)] ?? []) {
          if (other.strong.length > 0 && other.set.within(node.victims)) node.weak.push(other);
        }
      }
      if (!withinCells || node.cells.length > 1) continue;
      for (const digit of this.board.geometry.digits) {
        const other = this.byFirstCell[this.numberOf(node.cells[0], digit)]?.find(({ cells }) => cells.length === 1);
        if (other && other !== node) node.weak.push(other);
      }
    }
  }
}

export const graphOf = (board: Board, kinds: LinkKinds): LinkGraph =>
  board.cached(`links ${kinds.houses} ${kinds.setSize}`, () => new LinkGraph(board, kinds));
