// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 2.649,
  brokenness: -4.545,
  excess: 0.135,
  misfit: -4.008,
  brokenShare: 1.854,
  worstLine: -4.443,
  worstSeam: 3.462,
  detail: 2.964,
  doubt: -1.212,
  visibleDoubt: -3,
  frameMargin: 2.355,
  fewness: -2.412,
  freedom: -1.914,
  gap: -1.602,
  bleed: 1.398,
};
