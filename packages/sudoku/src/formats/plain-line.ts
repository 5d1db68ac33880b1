import type { Grid } from "../model/grid.js";

const PLAIN_LINE = /^[0-9.]+$/;

/** Whether a text is exactly 81 digits and dots, the form that needs no parsing. */
export const isPlainLine = (text: string): boolean => text.length === 81 && PLAIN_LINE.test(text);

export function readPlainLine(text: string): Grid {
  const digits: number[] = new Array(81);
  const givens: boolean[] = new Array(81);
  for (let cell = 0; cell < 81; cell++) {
    // "." comes before "0". Arithmetic, unlike a branch, costs the same whichever cells are empty.
    const value = text.charCodeAt(cell) - 48;
    digits[cell] = value & ~(value >> 31);
    givens[cell] = value > 0;
  }
  return { digits, givens };
}
