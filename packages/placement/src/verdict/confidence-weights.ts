// Written by `npm run fit` from 30 photos in bgu805, bgu2360, bgu3300, photos. Do not edit.

export const CONFIDENCE_WEIGHTS = [0.662, -0.11, -0.87, 1.811, 0.507];
