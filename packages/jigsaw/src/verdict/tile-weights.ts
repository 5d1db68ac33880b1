// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 2.776,
  brokenness: -3.681,
  misfit: -2.55,
  worstLine: -3.583,
  detail: 2.27,
  doubt: -1.761,
  visibleDoubt: -2.755,
  frameMargin: 3.074,
  fewness: -3.037,
  freedom: -4.037,
  gap: -1.899,
  bleed: 1.308,
};
