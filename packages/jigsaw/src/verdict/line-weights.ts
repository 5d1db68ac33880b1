// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: -0.909,
  worstBreak: 1.335,
  shortness: -2.847,
  rivalry: -10.725,
  usualRivalry: -3.429,
  margin: 5.157,
  growth: 2.07,
  disorder: -0.726,
};
