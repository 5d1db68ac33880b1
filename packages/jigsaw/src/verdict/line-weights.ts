// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: -1.395,
  worstBreak: 0.852,
  shortness: -0.759,
  bleed: -0.495,
  fineDetail: 6.531,
  rivalry: -2.943,
  usualRivalry: -0.387,
  margin: 5.256,
  growth: 0.762,
  disorder: 0.147,
};
