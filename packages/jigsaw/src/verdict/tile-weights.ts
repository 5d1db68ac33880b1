// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 2.01,
  brokenness: -4.896,
  excess: 0.534,
  misfit: -2.556,
  brokenShare: -1.437,
  worstLine: -3.621,
  worstSeam: -3.18,
  detail: 4.062,
  doubt: -3.087,
  visibleDoubt: -2.19,
  frameMargin: 3.696,
  fewness: -6.141,
  freedom: -2.697,
  gap: -0.879,
  bleed: 1.518,
};
