// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const LINE_WEIGHTS = {
  bias: 0.078,
  worstBreak: -0.513,
  shortness: -1.053,
  bleed: -3.108,
  fineDetail: 5.814,
  rivalry: -5.283,
  usualRivalry: -1.164,
  margin: 6.552,
  breakInJpeg: 3.978,
  rivalryIfShort: 2.52,
};
