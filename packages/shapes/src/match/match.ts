import type { Size } from "@puzzlewerk/imaging";
import type { Findings } from "../find/pieces.js";
import { calibrate } from "./calibrate.js";
import { SeamCosts } from "./costs.js";
import { rectified } from "./perspective.js";
import { SideSet } from "./side-set.js";

/** Learns what true seams look like, corrects the cameras' perspective by them, and fits each side to its likely partners. */
export function matchSides(
  findings: Findings,
  pictures: Size[],
  shapeOnly: boolean,
  report: (done: number, total: number) => void,
): SeamCosts {
  let sides = new SideSet(findings);
  report(0, sides.signs.length);
  let calibration = calibrate(sides, shapeOnly);
  const better = rectified(findings, pictures, calibration.samples);
  if (better) {
    sides = new SideSet(better);
    calibration = calibrate(sides, shapeOnly);
  }
  return new SeamCosts(sides, calibration, shapeOnly, report);
}
