// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 0.711,
  brokenness: -6.015,
  excess: 1.524,
  misfit: -1.497,
  brokenShare: -1.938,
  worstLine: -4.077,
  worstSeam: -2.25,
  detail: 5.253,
  doubt: -1.368,
  visibleDoubt: -2.199,
  frameMargin: 4.191,
  fewness: -7.248,
  freedom: -2.403,
  gap: -0.63,
  bleed: 1.692,
};
