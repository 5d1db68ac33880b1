import { JigsawError } from "../model/errors.js";
import { type Matches, MOST_PIECES } from "../model/matches.js";
import { canMeet, NONE, pieceOf, sideCount } from "../model/pose.js";

/** Matches before they are ranked. */
export type CostSource = Omit<Matches, "depth" | "candidates" | "costs">;

function demand(holds: boolean, field: string, wanted: string): void {
  if (!holds) throw new JigsawError("bad-matches", `the matches' \`${field}\` must be ${wanted}`);
}

const isCost = (value: number): boolean => Number.isFinite(value) && value >= 0;

export function checkSource(source: CostSource): void {
  const { pieces, orientations, unit, frameCosts, cost } = source ?? {};
  const isCount = Number.isInteger(pieces) && pieces >= 1 && pieces <= MOST_PIECES;
  demand(isCount, "pieces", `a whole number from 1 to ${MOST_PIECES}`);
  demand([1, 2, 4].includes(orientations), "orientations", "1, 2 or 4");
  demand([undefined, "nats", "distance"].includes(unit), "unit", '"nats" or "distance"');
  demand(typeof cost === "function", "cost", "a function of two sides");
  if (frameCosts === undefined) return;
  const isComplete = frameCosts?.length === sideCount(pieces) && frameCosts.every(isCost);
  demand(isComplete, "frameCosts", `${sideCount(pieces)} finite numbers of at least 0, one for each side`);
}

export function checkMatches(matches: Matches): void {
  checkSource(matches);
  const { pieces, orientations, depth, candidates, costs } = matches;
  demand(Number.isInteger(depth) && depth >= 1, "depth", "a whole number from 1 up; `rankMatches` supplies it");
  const length = sideCount(pieces) * depth;
  for (const [field, values] of Object.entries({ candidates, costs }))
    demand(ArrayBuffer.isView(values) && values.length === length, field, `a typed array of ${length} entries`);
  for (let at = 0; at < length; at++) {
    const side = Math.floor(at / depth);
    const other = candidates[at];
    if (other === NONE) continue;
    if (
      !(
        other >= 0 &&
        other < sideCount(pieces) &&
        pieceOf(other) !== pieceOf(side) &&
        canMeet(side, other, orientations)
      )
    )
      demand(false, `candidates[${at}]`, `-1, or a side of another piece that side ${side} can meet, not ${other}`);
    if (!isCost(costs[at])) demand(false, `costs[${at}]`, `finite and at least 0, not ${costs[at]}`);
  }
}

/** The source's `cost`, refusing the values that would quietly spoil a layout. */
export function checkedCost(source: CostSource): Matches["cost"] {
  return (side, other) => {
    const cost = source.cost(side, other);
    if (!isCost(cost))
      demand(false, `cost(${side}, ${other})`, `finite and at least 0, not ${cost}; make an impossible seam dear`);
    return cost;
  };
}
