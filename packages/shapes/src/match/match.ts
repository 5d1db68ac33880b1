import type { Size } from "@puzzlewerk/imaging";
import type { Findings } from "../find/pieces.js";
import { calibrate } from "./calibrate.js";
import { SeamCosts } from "./costs.js";
import type { Weights } from "./model.js";
import { rectified } from "./perspective.js";
import { SideSet } from "./side-set.js";
import { withoutWalls } from "./walls.js";

/**
 * Learns what true seams look like, corrects the pieces' walls and the cameras' perspective by them, and fits each side
 * to its likely partners.
 */
export function matchSides(
  findings: Findings,
  pictures: Size[],
  weights: Weights,
  report: (done: number, total: number) => void,
): SeamCosts {
  let sides = new SideSet(findings);
  report(0, sides.signs.length);
  let calibration = calibrate(sides, weights);
  const adopt = (better: Findings | undefined): void => {
    if (!better) return;
    sides = new SideSet(better);
    calibration = calibrate(sides, weights);
  };
  adopt(withoutWalls(sides, pictures, calibration));
  adopt(rectified(sides.findings, pictures, calibration.samples));
  return new SeamCosts(sides, calibration, report);
}
