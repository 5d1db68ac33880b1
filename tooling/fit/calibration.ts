// How often a regression's chance comes true, on examples that it was not fitted on.
import { type Choice, dot, fitChoices, sigmoid } from "./regression.js";

const FOLDS = 5;
const FLOORS = [0.9, 0.8, 0.6, 0.4, 0.1, 0];

export interface Band {
  readonly floor: number;
  readonly count: number;
  readonly cameTrue: number;
}

/** Each choice is between no and yes, in that order. Each fifth of them is held out in turn. */
export function calibration(choices: readonly Choice[]): Band[] {
  const bands = FLOORS.map((floor) => ({ floor, count: 0, cameTrue: 0 }));
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (_: Choice, at: number): boolean => Math.floor((at * FOLDS) / choices.length) === fold;
    const { weights } = fitChoices(choices.filter((choice, at) => !isHeldOut(choice, at)));
    for (const { rows, chosen } of choices.filter(isHeldOut)) {
      const chance = sigmoid(dot(rows[0], weights) - dot(rows[1], weights));
      const band = bands[FLOORS.findIndex((floor) => chance >= floor)];
      band.count++;
      band.cameTrue += chosen;
    }
  }
  return bands;
}
