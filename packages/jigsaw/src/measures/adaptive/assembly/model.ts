// The fitted model, as vectors. ../kernel.ts writes it in this order.

/** Three vectors: what red, green and blue each add to the three channels. */
export const COLOURS: i32 = 0;
/** The activity at which a place counts as half busy. */
export const PIVOT: i32 = 3;
/** The variance that even a flat side has. */
export const FLOOR: i32 = 4;
/** The weights of the four terms of the cost. */
export const COLOUR_MISFIT: i32 = 5;
export const BRIGHTNESS_MISFIT: i32 = 6;
export const COLOUR_TEXTURE: i32 = 7;
export const BRIGHTNESS_TEXTURE: i32 = 8;
/** What the steps at a JPEG's block edges add to the floor: a factor, and the most. */
export const BLOCK_GAIN: i32 = 9;
export const BLOCK_LIMIT: i32 = 10;
/** The weights of the four terms in plane.ts. */
export const PLANE_WEIGHTS: i32 = 11;
/** For each channel, the coefficients that predict the value on the seam. */
export const FILTERS: i32 = 15;

/** Four lines going inward, and the outermost again, moved along the picture's contours. */
export const LINES: i32 = 5;
/** The outermost line, then each other line's difference from it times 1, busyness, and busyness squared. */
export const TERMS: i32 = 13;

export const model: usize = memory.data((FILTERS + 3 * TERMS) * 16, 16);
