// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: -1.029,
  worstBreak: 0.105,
  shortness: -1.719,
  rivalry: -3.159,
  usualRivalry: -6.849,
  margin: 4.761,
  growth: 1.455,
  disorder: 0.309,
};
