// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: -1.212,
  worstBreak: 1.767,
  shortness: -0.321,
  bleed: -0.525,
  fineDetail: 4.512,
  rivalry: -8.25,
  usualRivalry: -1.812,
  margin: 3.261,
  growth: 1.152,
  disorder: -0.141,
};
