import type { Motion } from "@puzzlewerk/imaging";
import type { Field } from "../rim/field.js";
import type { Rim } from "../rim/rim.js";
import { giveOf, type Model } from "../seam/model.js";
import { Pull } from "../seam/pull.js";
import { layAgainst } from "./windows.js";

/** How deep fragments may still overlap at each step over the whole rim, beyond the model's give. */
const DEPTHS = [7, 3.5, 2, 1.5];

const pull = new Pull();

/** Lays two windows together and settles the whole rims by closest points. There is no pose if they overlap. */
export function fitPair(
  fixed: Field,
  onFixed: number,
  moving: Rim,
  onMoving: number,
  length: number,
  model: Model,
): Motion | undefined {
  const { gap, slack } = model;
  let [pose, pivot] = layAgainst(fixed.rim, onFixed, moving, onMoving, length);
  pull.start(pivot, gap, 1 + slack).add(fixed, moving, pose, 2, undefined, onMoving, length);
  pose = pull.move(pose);
  for (let step = 0; step < DEPTHS.length; step++) {
    pull.start(pivot, gap, slack + 0.6 / (1 + step * step)).add(fixed, moving, pose, step < 2 ? 3 : 2);
    if (pull.depth > DEPTHS[step] + giveOf(model)) return undefined;
    pose = pull.move(pose);
  }
  return pose;
}
