export const TILE_WEIGHTS = {
  bias: 5,
  brokenness: -4,
  excess: -4,
  misfit: -4,
  brokenShare: -5,
  worstLine: -2,
  worstSeam: -3,
  detail: 3,
  doubt: -2,
  visibleDoubt: -5,
  frameMargin: 2,
  fewness: 0,
  freedom: 0,
  gap: 0,
  bleed: 1,
};
export const LINE_WEIGHTS = { bias: 2, worstBreak: -1, rivalry: -10, growth: 8, disorder: -10 };
