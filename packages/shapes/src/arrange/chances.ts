import { NONE, pieceCount, pieceOf, turned } from "@puzzlewerk/placement";
import type { Evidence } from "../match/evidence.js";
import { type Partners, sidesOf } from "./seams.js";

/**
 * By side: the chance that its seam is true, or 0 if it has none. A seam is weighed, with the loops of four pieces that
 * it closes, against the side having no partner at all, and against each rival that could take the neighbour's place.
 */
export function seamChances(evidence: Evidence, partners: Partners, absence = evidence.absence): Float32Array {
  const weightOf = (side: number, other: number): number =>
    evidence.odds(side, other) + loopSupport(evidence, partners, side, other);
  const weights = Float32Array.from(partners, (other, side) => (other === NONE ? 0 : weightOf(side, other)));
  const chances = Float32Array.from(partners, (other, side) => {
    if (other === NONE) return 0;
    if (evidence.sides.joined[side] === other) return 1;
    let against = Math.exp(absence - weights[side]);
    for (const rival of evidence.candidates[side]) {
      if (rival === other) continue;
      // A rival that has a place would have to give it up, and perhaps to this neighbour.
      const home = partners[rival];
      const loss = home === NONE ? 0 : Math.max(0, weights[home] - Math.max(weightOf(home, other), absence));
      against += Math.exp(weightOf(side, rival) - loss - weights[side]);
    }
    return 1 / (1 + against) || 0;
  });
  return chances.map((own, side) => (partners[side] === NONE ? 0 : Math.min(own, chances[partners[side]])));
}

/** To part a seam, each loop through it must be cut once more, at its weakest. */
function loopSupport(evidence: Evidence, partners: Partners, side: number, other: number): number {
  let support = 0;
  for (const way of [1, -1]) {
    const second = partners[turned(side, way)];
    const third = second === NONE ? NONE : partners[turned(second, way)];
    if (third === NONE) continue;
    const weakest = Math.min(
      evidence.of(turned(side, way), second),
      evidence.of(turned(second, way), third),
      evidence.of(turned(third, way), turned(other, -way)),
    );
    support += Math.max(0, weakest);
  }
  return support;
}

/**
 * Pieces are rigid, so a poor seam is as sure as the surest chain of other seams that holds its two pieces together.
 * Gives those chances by side, and the chances of the seams that such chains need: a maximum spanning forest.
 */
export function heldChances(partners: Partners, own: Float32Array): { chances: Float32Array; links: number[] } {
  const chances = own.slice();
  const links: number[] = [];
  const groups = Array.from({ length: pieceCount(partners) }, (_, piece) => [piece]);
  const seams = [...partners.keys()].filter((side) => partners[side] > side).sort((a, b) => own[b] - own[a]);
  for (const seam of seams) {
    const [small, large] = [groups[pieceOf(seam)], groups[pieceOf(partners[seam])]].sort((a, b) => a.length - b.length);
    if (small === large) continue;
    links.push(own[seam]);
    for (const side of small.flatMap(sidesOf)) {
      const other = partners[side];
      if (other !== NONE && groups[pieceOf(other)] === large) chances[side] = chances[other] = own[seam];
    }
    for (const piece of small) {
      groups[piece] = large;
      large.push(piece);
    }
  }
  return { chances, links };
}
