// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const CONFIDENCE_WEIGHTS = [0.861, -0.142, -1.974, 1.515, 0.396];
