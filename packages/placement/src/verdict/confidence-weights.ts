// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const CONFIDENCE_WEIGHTS = [0.674, -0.244, -1.303, 1.333, 0.656];
