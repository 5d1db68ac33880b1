import { type Verdict, verdictOf } from "@puzzlewerk/placement";
import type { Arrangement } from "./arrangement.js";
import type { Note } from "./layout.js";

/** A group that fills this share of its frame is a whole picture, if it has enough fragments. */
const WHOLE = 0.85;
const LEAST_WHOLE = 6;
/** A result is right with up to one wrong decision in this many. */
const TOLERATED = 50;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Judges a result by whether its joins are right, and by whether it is finished. `fills` gives, for each group, largest
 * first, the share of its frame that it covers.
 */
export function judge(
  arrangement: Arrangement,
  fills: number[],
  shapeOnly: boolean,
): { verdict: Verdict; notes: Note[] } {
  const { groups, decisions, motions, onReference } = arrangement;
  const advice = shapeOnly ? { advice: { shapeOnly: false } } : {};
  if (groups.length === 0) {
    const message = "No two fragments fit well enough to be joined. They must all be face up and at one scale.";
    return { verdict: verdictOf(0), notes: [{ code: "no-joins", level: "warning", message, ...advice }] };
  }
  const pictures = groups.filter(
    (group, index) => index === 0 || (group.length >= LEAST_WHOLE && fills[index] > WHOLE),
  );
  const strays = motions.length - pictures.flat().length;
  // A reference shows that a stray is a stranger. Without one, it may as well be a join that was missed.
  const finished = (1 - strays / motions.length) ** (onReference ? 1 : 3);
  const right = decisions.reduce((product, chance) => product * chance, 1) ** Math.min(1, TOLERATED / decisions.length);
  const verdict = verdictOf(finished * right);
  const isDoubted = (chance: number, other: number): boolean =>
    verdict.level !== "sure" && (chance <= other || verdictOf(chance).level !== "sure");
  const notes: Note[] = [];
  if (pictures.length > 1) {
    notes.push({ code: "several-pictures", level: "info", message: `The fragments make ${pictures.length} pictures.` });
  }
  if (strays > 0) {
    const message = `Found no place in the picture for ${strays} of the ${motions.length} fragments. They may be strangers, too worn, or next to missing ones.`;
    notes.push({ code: "incomplete", level: isDoubted(finished, right) ? "warning" : "info", message, ...advice });
  }
  if (isDoubted(right, finished)) {
    const message = "Some joins rest on little evidence and may be wrong. Check those of low confidence by eye.";
    notes.push({ code: "weak-joins", level: "warning", message, ...advice });
  }
  return { verdict, notes };
}
