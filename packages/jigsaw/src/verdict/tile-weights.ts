// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 4.767,
  brokenness: -6.894,
  excess: -1.377,
  misfit: -2.229,
  brokenShare: -1.908,
  worstLine: -3.084,
  worstSeam: -4.737,
  detail: 2.406,
  doubt: -3.378,
  visibleDoubt: -2.034,
  frameMargin: 2.622,
  fewness: -7.161,
  freedom: -3.627,
  gap: -0.879,
  bleed: 0.909,
};
