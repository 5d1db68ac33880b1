// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const TILE_WEIGHTS = {
  bias: 1.842,
  brokenness: -4.101,
  misfit: -1.56,
  worstLine: -4.515,
  detail: 2.811,
  doubt: -3.642,
  visibleDoubt: -3.597,
  frameMargin: 6.483,
  fewness: -3.669,
  freedom: -3.453,
  gap: -2.253,
  bleed: 0.963,
};
