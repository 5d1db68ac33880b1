// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const CONFIDENCE_WEIGHTS = [0.383, -0.395, -0.889, 1.611, 0.629];
