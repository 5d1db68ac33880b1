import type { Picture } from "@puzzlewerk/imaging";
import type { Hypothesis } from "../../model/hypothesis.js";
import type { Region } from "../../model/layout.js";
import type { GroundObject } from "./ground.js";

/** What detectors look at. They only propose: the solved pictures decide. */
export interface Scene {
  readonly picture: Picture;
  /** The part of the picture in which to look. */
  readonly region: Region;
  /** What lies on a plain ground there. */
  readonly objects: GroundObject[];
  /** The parts of it that tiles may fill from edge to edge, starting with all of it. */
  readonly boards: Region[];
}

export type Detector = (scene: Scene) => Hypothesis[];
