// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: -0.126,
  worstBreak: 1.287,
  shortness: -0.495,
  bleed: -0.846,
  rivalry: -9.528,
  usualRivalry: -2.523,
  margin: 4.875,
  growth: 1.794,
  disorder: -0.333,
};
