import {
  type Curve,
  distance,
  motionBetween,
  moveCurve,
  type Point,
  pointsOf,
  resampleOutline,
} from "@puzzlewerk/imaging";
import type { Stamp } from "./die.js";

/** Where a piece is laid. `index` counts the puzzle's cells, and `slot` the sheet's, both by rows. */
export interface Spot {
  stamp: Stamp;
  index: number;
  slot: number;
  to: Point;
  /** The clockwise turn that sets it upright again, in radians. */
  angle: number;
}

export const outlineAt = ({ stamp, to, angle }: Spot): Curve =>
  moveCurve(motionBetween(stamp.centre, to, -angle), stamp.outline);

/** Slides pieces against their left neighbours, until about a share of all pieces touch another. */
export function pushTogether(spots: Spot[], slotCols: number, share: number): void {
  const bySlot = spots.toSorted((a, b) => a.slot - b.slot);
  const movers = bySlot.filter(({ slot }) => (slot % slotCols) % 2 === 1);
  const rimOf = (spot: Spot): Point[] => pointsOf(resampleOutline(outlineAt(spot), 300));
  for (const mover of movers.filter((_, at) => Math.ceil((at + 1) * share) > Math.ceil(at * share))) {
    const [own, fixed] = [rimOf(mover), rimOf(bySlot[mover.slot - 1])];
    const level = distance(own[0], own[1]) / 2;
    let room = Infinity;
    for (const { x, y } of own) {
      for (const other of fixed) if (Math.abs(y - other.y) < level) room = Math.min(room, x - other.x);
    }
    if (room < Infinity) mover.to = { x: mover.to.x - room - 0.5, y: mover.to.y };
  }
}
