import type { Size } from "@puzzlewerk/imaging";

/** A piece this many times as long as it is wide is a strip. */
const STRIP_RATIO = 6;

export const median = (values: number[]): number => Int32Array.from(values).sort()[(values.length - 1) >> 1];

/** The median size. Oblongs may lie both ways, and it lies as most do. */
export function usualSize(sizes: readonly Size[]): Size {
  const long = median(sizes.map(({ width, height }) => Math.max(width, height)));
  const short = median(sizes.map(({ width, height }) => Math.min(width, height)));
  const isWide = 2 * sizes.filter(({ width, height }) => width > height).length >= sizes.length;
  return isWide ? { width: long, height: short } : { width: short, height: long };
}

export const isStrip = (length: number, breadth: number): boolean => length >= STRIP_RATIO * breadth;

/**
 * The indices of the pictures whose size is too far from the others' for them to be tiles of one puzzle.
 * Tiles may differ by 2 pixels or 3%. Strips may be from half to twice as broad, and a tenth longer or shorter.
 * Oblongs may lie either way.
 */
export function findMisfits(sizes: readonly Size[]): number[] {
  const usual = usualSize(sizes);
  const fits = (actual: number, expected: number, across: number): boolean => {
    if (isStrip(across, expected)) return actual <= 2 * expected && expected <= 2 * actual;
    return Math.abs(actual - expected) <= Math.max(2, expected * (isStrip(expected, across) ? 0.1 : 0.03));
  };
  const isUsual = (width: number, height: number): boolean =>
    fits(width, usual.width, usual.height) && fits(height, usual.height, usual.width);
  return sizes.flatMap(({ width, height }, index) => (isUsual(width, height) || isUsual(height, width) ? [] : [index]));
}
