import {
  type Block,
  blankPicture,
  blockOf,
  type Picture,
  packPanels,
  partOf,
  pasteBlock,
  type Size,
  turnedSize,
} from "@puzzlewerk/imaging";
import { type Cell, JigsawError, type Puzzle } from "@puzzlewerk/placement";
import { flipped } from "../input/pieces.js";
import { picturesOf, type RawPicture } from "../model/input.js";
import type { Layout } from "../model/layout.js";
import { piecesToDraw } from "./pieces-to-draw.js";

/** Settings of `render`. */
export interface RenderOptions {
  /** Draws only this one of the layout's `puzzles`. By default all are drawn side by side, then the unplaced tiles. */
  puzzle?: number;
  /** Draws the tiles in grey, tinted from yellow to red as their confidence falls. */
  heatMap?: boolean;
}

/** A puzzle with the pixel offset of each column and row. */
interface Panel extends Size {
  puzzle: Puzzle;
  xs: number[];
  ys: number[];
}

/**
 * Draws a layout from the input that was solved, tile beside tile, with every pixel as it was.
 * Holes and the space between puzzles are transparent. The result suits `new ImageData(data, width)`.
 */
export function render(
  input: Picture | readonly Picture[] | RawPicture | readonly RawPicture[],
  layout: Layout,
  options: RenderOptions = {},
): Picture & { data: Uint8ClampedArray<ArrayBuffer> } {
  const pieces = piecesToDraw(picturesOf(input), layout);
  const spacing = Math.ceil(Math.min(layout.tile.width, layout.tile.height) / 2);
  const panels = chosenPuzzles(layout, options.puzzle).map((puzzle) => panelOf(puzzle, pieces, layout.tile, 0));
  if (options.puzzle === undefined && layout.unplaced.length > 0) {
    panels.push(panelOf(trayOf(layout), pieces, layout.tile, Math.ceil(spacing / 4)));
  }
  const { origins, ...size } = packPanels(panels, spacing, (area) => 2 * Math.sqrt(area));
  const picture = blankPicture(size);
  const target = blockOf(picture);
  panels.forEach(({ puzzle, xs, ys }, index) => {
    puzzle.cells.forEach((cell, at) => {
      if (!cell) return;
      const left = origins[index].x + xs[at % puzzle.cols];
      const top = origins[index].y + ys[Math.floor(at / puzzle.cols)];
      const piece = pieces[cell.piece];
      pasteBlock(cell.mirrored ? flipped(piece) : piece, cell.turns, target, left, top);
      if (options.heatMap)
        tint(picture.data, partOf(target, left, top, turnedSize(piece, cell.turns)), cell.confidence);
    });
  });
  return picture;
}

function chosenPuzzles({ puzzles }: Layout, index: number | undefined): Puzzle[] {
  if (index === undefined) return puzzles;
  if (puzzles[index]) return [puzzles[index]];
  throw new JigsawError("bad-option", `there is no puzzle ${index}: the layout has ${puzzles.length}, counted from 0`);
}

/** The unplaced tiles, as a roughly square block. */
function trayOf({ unplaced, tile }: Layout): Puzzle {
  const cols = Math.min(unplaced.length, Math.ceil(Math.sqrt((unplaced.length * tile.height) / tile.width)));
  const cells: Cell[] = unplaced.map((piece) => ({ piece, turns: 0, confidence: 0 }));
  return { cols, rows: Math.ceil(cells.length / cols), cells };
}

/** Makes each column and row as large as its largest piece, so that uneven tiles lose no pixel. */
function panelOf(puzzle: Puzzle, pieces: Block[], tile: Size, spacing: number): Panel {
  const widths = new Array<number>(puzzle.cols).fill(0);
  const heights = new Array<number>(puzzle.rows).fill(0);
  puzzle.cells.forEach((cell, at) => {
    if (!cell) return;
    const { width, height } = turnedSize(pieces[cell.piece], cell.turns);
    const [col, row] = [at % puzzle.cols, Math.floor(at / puzzle.cols)];
    widths[col] = Math.max(widths[col], width);
    heights[row] = Math.max(heights[row], height);
  });
  const offsets = (lengths: number[], usual: number): number[] => {
    const starts = [0];
    for (const [index, length] of lengths.entries()) starts.push(starts[index] + (length || usual) + spacing);
    return starts;
  };
  const [xs, ys] = [offsets(widths, tile.width), offsets(heights, tile.height)];
  return { puzzle, xs, ys, width: xs[puzzle.cols] - spacing, height: ys[puzzle.rows] - spacing };
}

function tint(data: Uint8ClampedArray, { start, stride, width, height }: Block, confidence: number): void {
  const strength = Math.min(1.5 * (1 - confidence), 0.8);
  const [red, green] = [255 * strength, 230 * confidence * strength];
  for (let y = 0; y < height; y++) {
    for (let at = (start + y * stride) * 4, end = at + width * 4; at < end; at += 4) {
      const grey = (1 - strength) * (48 + 0.2 * data[at] + 0.4 * data[at + 1] + 0.1 * data[at + 2]);
      data[at] = grey + red;
      data[at + 1] = grey + green;
      data[at + 2] = grey;
      data[at + 3] = 255;
    }
  }
}
