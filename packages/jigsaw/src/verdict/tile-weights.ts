// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 2.238,
  brokenness: -3.462,
  misfit: -2.064,
  worstLine: -4.611,
  detail: 2.775,
  doubt: -3.171,
  visibleDoubt: -2.532,
  frameMargin: 5.385,
  fewness: -3.696,
  freedom: -4.437,
  gap: -2.31,
  bleed: 1.236,
};
