import {
  areaOf,
  blankPicture,
  type Colour,
  clamp,
  type Drawing,
  drawLabel,
  labelSize,
  type Motion,
  median,
  type Picture,
  packPanels,
  pasteOutline,
} from "@puzzlewerk/imaging";
import type { Layout } from "../layout.js";

/** The input pictures side by side, ready to be marked. */
export interface Board {
  drawing: Drawing;
  /** From each picture that is shown onto the board. */
  motions: Map<number, Motion>;
  /** A piece's width on the board. */
  unit: number;
}

/** Pictures are enlarged until pieces are this wide, for legible labels, as long as the board stays within bounds. */
const LEAST_UNIT = 80;
const MOST_PIXELS = 50_000_000;
const PAPER: Colour = [200, 200, 200];
const CAPTION: Colour = [60, 60, 60];

/**
 * Lays out some of the pictures, each with its name below it, and a line of text at the foot. The first picture starts
 * at the top left corner.
 */
export function boardOf(pictures: Picture[], shown: number[], layout: Layout, footer: string): Board {
  const size = Math.sqrt(median(layout.pieces.map(({ outline }) => Math.abs(areaOf(outline))))) || LEAST_UNIT;
  const band = Math.ceil(Math.max(0.35 * size, median(shown.map((index) => pictures[index].width)) / 30));
  const sheet = packPanels(
    shown.map((index) => ({ width: pictures[index].width, height: pictures[index].height + band })),
    Math.ceil(size / 16),
  );
  const foot = Math.max(band, sheet.width / 35);
  const zoom = Math.min(clamp(LEAST_UNIT / size, 1, 4), Math.sqrt(MOST_PIXELS / (sheet.width * (sheet.height + foot))));
  const drawing = blankPicture(
    { width: Math.ceil(zoom * sheet.width), height: Math.ceil(zoom * (sheet.height + foot)) },
    PAPER,
  );
  const write = (text: string, left: number, top: number, width: number, height: number): void => {
    const tall = Math.min(0.5 * height, (0.96 * width) / labelSize(text, 1).width);
    drawLabel(drawing, text, { x: zoom * (left + width / 2), y: zoom * (top + height / 2) }, zoom * tall, CAPTION);
  };
  const motions = new Map<number, Motion>();
  for (const [at, index] of shown.entries()) {
    const [{ width, height }, { x, y }] = [pictures[index], sheet.origins[at]];
    const motion = { cos: zoom, sin: 0, dx: zoom * x, dy: zoom * y };
    pasteOutline(drawing, pictures[index], [0, 0, width, 0, width, height, 0, height], motion);
    motions.set(index, motion);
    write(nameOf(layout, index), x, y + height, width, band);
  }
  write(footer, 0, sheet.height, sheet.width, foot);
  return { drawing, motions, unit: zoom * size };
}

/** The picture's number, and as much of its file's name as the labels' letters can spell. */
function nameOf({ pictures }: Layout, index: number): string {
  const file =
    String(pictures[index].file ?? "")
      .split(/[/\\]/)
      .at(-1) ?? "";
  const name = file
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .replace(/[^\w .,-]/g, "?");
  return `PHOTO ${index + 1}${name && `: ${name.slice(-60)}`}`;
}
