// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 2.982,
  brokenness: -6.081,
  misfit: 0.465,
  worstLine: -3.987,
  detail: 1.629,
  doubt: -3.054,
  visibleDoubt: -3.447,
  frameMargin: 4.143,
  fewness: -2.088,
  freedom: -4.293,
  gap: -1.443,
  bleed: 0.813,
};
