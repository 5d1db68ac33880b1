import { type Motion, motionBetween } from "@puzzlewerk/imaging";
import type { Arrangement } from "../arrangement.js";
import type { Join } from "../layout.js";
import type { Rim } from "../rim/rim.js";
import { compose } from "../seam/pose.js";
import type { Assembly } from "./assemble.js";
import { linksOf } from "./support.js";

/** Evidence is overstated, as neighbouring details are not independent: this many nats make one of log odds. */
const TEMPER = 2;

/** The chance that a decision is right, from its lead over chance and rivals. */
export const confidenceOf = (lead: number): number => 1 / (1 + Math.exp(-lead / TEMPER));

/** A rim's pose as a motion of its picture. */
export const inPixels = (pose: Motion, { centre }: Rim, step: number): Motion =>
  compose({ ...pose, dx: step * pose.dx, dy: step * pose.dy }, motionBetween(centre, { x: 0, y: 0 }, 0));

/** The board in pixels, with a confidence for each join and fragment. */
export function conclude({ board, bar, rivalOf }: Assembly, step: number): Arrangement {
  const groups = board.groups.filter(({ members }) => members.length > 1);
  const confidences = board.poses.map(() => 0);
  const joins: Join[] = [];
  const decisions = groups
    .flatMap((group) => linksOf(group).links)
    .map(({ seams, support }) => {
      const against = Math.max(bar, ...seams.map(rivalOf));
      const confidence = confidenceOf(support - against);
      for (const { a, b, onB } of seams) {
        if (onB.length === 0) continue;
        joins.push({ pieces: [a, b], confidence });
        for (const end of [a, b]) confidences[end] = Math.max(confidences[end], confidence);
      }
      return confidence;
    });
  const motions = board.poses.map((pose, fragment) => inPixels(pose, board.seams.rims[fragment], step));
  return { groups: groups.map(({ members }) => members), motions, confidences, joins, decisions, onReference: false };
}
