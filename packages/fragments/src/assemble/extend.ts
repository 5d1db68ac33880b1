import { median } from "@puzzlewerk/imaging";
import { Search, withoutRepeats } from "../match/search.js";
import { learnModel } from "../seam/learn.js";
import { Bar } from "./bar.js";
import type { Board } from "./board.js";
import { confidenceOf } from "./conclude.js";
import { distinct, propose, rivalsOf } from "./propose.js";

/** By how much a fragment's evidence must pass both chance and its best rival's. Nothing takes it out again. */
const MARGIN = 5;
/** Takes in seams of any width, so that their width can be measured. */
const WIDE = { gap: 4, slack: 0.6 };

/** Joins loose fragments by their edges to those that are `placed` and stay put. Gives each new one's confidence. */
export function extend(board: Board, placed: number[], seed: number): Map<number, number> {
  const { seams, groupOf } = board;
  learnFrom(board, placed);
  const isPlaced = (fragment: number): boolean => groupOf[fragment] === groupOf[placed[0]];
  const loose = [...groupOf.keys()].filter((fragment) => !isPlaced(fragment));
  const found = new Search(seams, seed, board.taken).candidatesOf(loose, (a, b) => a !== b);
  const matches = withoutRepeats(found.matches, seams.rims);
  const chance = new Bar(board);
  chance.use(found.decoys);

  const confidences = new Map<number, number>();
  for (let before = -1; confidences.size > before; ) {
    before = confidences.size;
    const open = matches.filter((match) => isPlaced(match.a) !== isPlaced(match.b) && board.isOpen(match));
    const proposals = distinct(
      board,
      open.flatMap((match) => propose(board, match) ?? []).filter(({ evidence }) => evidence > 0),
    );
    const [rivals, bar] = [rivalsOf(board, proposals), chance.height()];
    for (const [index, { match, evidence }] of proposals.entries()) {
      const against = Math.max(bar, rivals[index]);
      if (evidence < against + MARGIN || isPlaced(match.a) === isPlaced(match.b)) continue;
      const now = propose(board, match);
      if (!now || now.evidence < against + MARGIN) continue;
      board.merge(now.fixed, now.moving, now.motion, now.seams);
      confidences.set(now.moving.members[0], confidenceOf(now.evidence - against));
    }
  }
  return confidences;
}

function learnFrom(board: Board, placed: number[]): void {
  const { seams } = board;
  const first = seams.model;
  seams.model = { ...first, ...WIDE };
  board.survey(placed, true);
  const widths = board.joins.flatMap(({ a, b, pose, onB }) => {
    const { gaps } = seams.trace(a, seams.rims[b], pose);
    return onB.map((point) => gaps[point]);
  });
  seams.model = { ...first, gap: widths.length > 0 ? median(widths) : 0 };
  board.survey(placed);
  seams.model = learnModel(board.samples(), seams.model, seams.palette);
}
