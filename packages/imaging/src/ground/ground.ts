import { median } from "../numbers.js";
import { blankField, blurField, type Field, shrink } from "../pixels/field.js";
import type { Picture, Size } from "../pixels/picture.js";
import { isTransparent, rimColours } from "./rim.js";
import { findSurface, type Surface } from "./surface.js";

/** What things lie on. */
export interface Ground {
  /** Its colour everywhere, under the things too, in blocks of `block` pixels. Absent if it is transparent. */
  colours?: Field;
  block: number;
  /** Absent if it reaches the picture's edges all round, as far as is known. */
  surface?: Surface;
}

/** The ground's colour is averaged over blocks of this many cells across. */
const BLOCK = 4;
/** In blocks: how far light is taken to be even, and hue. */
const NEAR = 1.5;
const FAR = 10;
const FIT_ROUNDS = 3;
/** A surface with this many holes is a ground, whatever its shape. */
const MANY = 8;

/** Finds the ground: transparency, else the surface on which things lie, else the colour of the picture's rim. */
export function findGround(picture: Picture): Ground {
  if (isTransparent(picture)) return { block: 1 };
  const rim = rimColours(picture);
  const surface = findSurface(picture);
  // In a tight crop the thing itself may be the only large surface, and its print the holes.
  if (!surface || (rim.shows && surface.solidity < 0.9 && surface.holes < MANY)) return rim;
  const { colours, mask } = fitColours(surface);
  return {
    colours,
    block: BLOCK * surface.cell,
    surface: { ...surface, mask: mask.map((agrees, at) => agrees & surface.mask[at]) },
  };
}

/** Smooths the surface's colour and carries it under the things, then again from whichever cells agree. */
function fitColours(surface: Surface): { colours: Field; mask: Uint8Array } {
  const { cells, mask: own } = surface;
  let mask = ofOneHue(surface);
  let colours = spread(blocksOf(cells, mask), NEAR);
  const misses = new Float32Array(own.length);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const { values } = colours;
    eachCell(cells, (at, block) => {
      let squares = 0;
      for (let k = 0; k < 3; k++) squares += (cells.values[4 * at + k] - values[block + k]) ** 2;
      misses[at] = Math.sqrt(squares);
    });
    const tolerance = 3 + 4 * usualOf(misses, mask);
    // Where light changes fast, as in glare, a cell that agreed before gets more room.
    mask = mask.map((agreed, at) => Number(misses[at] <= (agreed ? 2 : 1) * tolerance));
    colours = spread(blocksOf(cells, mask), NEAR);
  }
  return { colours, mask };
}

/**
 * The cells that have the surface's hue, whatever the light. That drops pale print into which the surface has leaked,
 * and adds the pockets of ground between things that crowd so closely as to keep the surface out.
 */
function ofOneHue({ cells, mask: own, smooth, holes }: Surface): Uint8Array {
  const blocks = blocksOf(cells, own);
  const [{ values }, cover] = [spread(blocks, FAR), blurField(blocks, FAR / 2).values];
  const [misses, isPocket] = [new Float32Array(own.length), new Uint8Array(own.length)];
  eachCell(cells, (at, block) => {
    let [product, squares, groundSquares] = [1, 1, 1];
    for (let k = 0; k < 3; k++) {
      product += cells.values[4 * at + k] * values[block + k];
      squares += cells.values[4 * at + k] ** 2;
      groundSquares += values[block + k] ** 2;
    }
    const light = product / groundSquares;
    misses[at] = Math.sqrt(Math.max(0, squares - light * product));
    isPocket[at] = Number(holes >= MANY && smooth[at] && cover[block + 3] < 0.3 && light > 0.7 && light < 1.3);
  });
  const tolerance = 2 + 3 * usualOf(misses, own);
  return own.map((isOwn, at) =>
    Number(misses[at] <= tolerance * (isOwn || 2 * isPocket[at]) && (isOwn || isPocket[at]) > 0),
  );
}

function usualOf(misses: Float32Array, mask: Uint8Array): number {
  const some: number[] = [];
  for (let at = 0; at < mask.length; at += 29) if (mask[at]) some.push(misses[at]);
  return median(some) || 0;
}

/** Visits each cell's index, with that of its block's first value. */
function eachCell({ width, height }: Size, visit: (at: number, block: number) => void): void {
  const cols = Math.ceil(width / BLOCK);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit(at++, 4 * (((y / BLOCK) | 0) * cols + ((x / BLOCK) | 0)));
  }
}

/** For each block, the mean of its masked cells' colours times their share, and that share. */
function blocksOf(cells: Field, mask: Uint8Array): Field {
  const blocks = blankField({ width: Math.ceil(cells.width / BLOCK), height: Math.ceil(cells.height / BLOCK) });
  eachCell(cells, (at, block) => {
    if (!mask[at]) return;
    for (let k = 0; k < 3; k++) blocks.values[block + k] += cells.values[4 * at + k] / BLOCK ** 2;
    blocks.values[block + 3] += 1 / BLOCK ** 2;
  });
  return blocks;
}

/** The mean colour within about `sigma` blocks, by normalised convolution, reaching further where cells are few. */
function spread(blocks: Field, sigma: number): Field {
  const near = blurField(blocks, sigma);
  const far = blurField(near, FAR / 2).values;
  const all = shrink(near, near.values, Math.max(near.width, near.height)).values;
  const sums = near.values;
  const values = new Float32Array(sums.length);
  for (let at = 0; at < sums.length; at += 4) {
    const weight = sums[at + 3] + 0.03 * far[at + 3] + 1e-5 * all[3] || 1;
    for (let k = 0; k < 3; k++) values[at + k] = (sums[at + k] + 0.03 * far[at + k] + 1e-5 * all[k]) / weight;
  }
  return { ...near, values };
}

/** The outermost cells of the surface: print of the ground's colour may have drawn it into a thing. */
export function seedsOf({ cells, cell, mask: own }: Surface, { width, height }: Size): number[] {
  const seeds: number[] = [];
  const seek = (start: number, step: number, count: number): void => {
    let at = start;
    let left = count;
    for (; left > 0 && !own[at]; left--) at += step;
    if (left === 0) return;
    const [x, y] = [at % cells.width, Math.floor(at / cells.width)].map((line) => Math.floor((line + 0.5) * cell));
    seeds.push(Math.min(y, height - 1) * width + Math.min(x, width - 1));
  };
  for (let y = 0; y < cells.height; y++) {
    seek(y * cells.width, 1, cells.width);
    seek((y + 1) * cells.width - 1, -1, cells.width);
  }
  for (let x = 0; x < cells.width; x++) {
    seek(x, cells.width, cells.height);
    seek(own.length - 1 - x, -cells.width, cells.height);
  }
  return seeds;
}

/** For each row of pixels, the first column that a surface spans and the one after the last. */
export function spansOf({ hull, cell }: Surface, { width, height }: Size): Int32Array {
  const spans = new Int32Array(2 * height);
  for (let at = 0, before = hull.length - 2; at < hull.length; before = at, at += 2) {
    const [x0, y0, x1, y1] = [hull[before], hull[before + 1], hull[at], hull[at + 1]].map((value) =>
      Math.round(value * cell),
    );
    for (let y = Math.min(y0, y1); y < Math.min(Math.max(y0, y1), height); y++) {
      spans[2 * y + Number(y1 > y0)] = Math.min(Math.round(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0)), width);
    }
  }
  return spans;
}
