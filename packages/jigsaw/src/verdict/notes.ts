import type { Size } from "@puzzlewerk/imaging";
import type { Arrangement, Effort, Verdict } from "@puzzlewerk/placement";
import type { Posing } from "../hypotheses/posing.js";
import { sizeText } from "../model/checks.js";
import type { Facts, Hypothesis, Poses } from "../model/hypothesis.js";
import { type Advice, info, type Note, warning } from "../model/notes.js";

/** What a solve found, in terms of the matched tiles. */
export interface Findings {
  readonly arrangement: Arrangement;
  readonly hypothesis: Hypothesis;
  readonly posing: Posing;
  readonly count: number;
  /** Whether the frame runs through the picture. */
  readonly isCut: boolean;
  /** Whether nothing decides the order of some parts. */
  readonly isOpen: boolean;
}

/** What was worked out about the poses and the grid, and what is amiss with the grid. */
export function notesOn(
  { arrangement: { puzzles, unplaced }, hypothesis, posing, count, isCut, isOpen }: Findings,
  facts: Facts,
): Note[] {
  const notes: Note[] = [];
  if (count === 1) return notes;
  const cells = puzzles.flatMap((puzzle) => puzzle.cells);
  const isTurned = posing.across.size > 0 || cells.some((cell) => cell?.turns);
  if (facts.mirror === undefined && posing.flips?.includes(1))
    notes.push(info("mirrored", "Some tiles were mirror images. The picture as a whole may be turned or mirrored."));
  else if (facts.rotate === undefined && isTurned)
    notes.push(info("turned", "The tiles were turned. The picture as a whole may be turned too."));
  if (posing.blank !== undefined) notes.push(info("blank", "One tile is blank, as in a sliding puzzle."));
  const isInOrder =
    hypothesis.grid &&
    !isTurned &&
    !posing.flips?.includes(1) &&
    cells.length === count &&
    cells.every((cell, at) => cell?.piece === at);
  if (isInOrder) notes.push(info("in-order", "The tiles were already in order."));

  const grids = puzzles.map(({ cols, rows }) => `${cols}x${rows}`).join(", ");
  if (puzzles.length > 1)
    notes.push(info("several-puzzles", `The tiles make ${puzzles.length} separate puzzles: ${grids}.`));
  else if (facts.grid === "unknown" || (!facts.grid && !hypothesis.grid))
    notes.push(info("grid-found", `The grid was worked out as ${grids}.`));

  const grid = typeof facts.grid === "object" ? facts.grid : undefined;
  if (unplaced.length > 0) {
    const message = `${unplaced.length} of ${count} tiles found no place.`;
    const room = grid ? grid.cols * grid.rows : count;
    notes.push(
      room < count
        ? warning("unplaced", `${message} The grid has room for only ${room}.`, { grid: null })
        : warning("unplaced", message),
    );
  } else if (isCut) {
    const advice = { grid: grid ? null : ("unknown" as const) };
    notes.push(warning("grid-mismatch", `The picture seems to go on beyond the ${grids} grid.`, advice));
  } else if (isOpen && !isInOrder) {
    notes.push(
      warning("probably-wrong", "Parts of the picture meet only across its ground, and may have changed places."),
    );
  }
  return notes;
}

export const NOISE_NOTE = warning(
  "noise",
  "No picture was found: neighbouring pixels have nothing in common, as in noise, or when every pixel was moved.",
);

export const unmendedNote = (tile: Size): Note =>
  warning(
    "no-seams",
    `What look like tiles of ${sizeText(tile)} make no picture in any order, as in a collage, so it is left as it is.`,
  );

export const mismatchNote = (found: Size, given: Size): Note =>
  warning("tile-mismatch", `The seams show tiles of ${sizeText(found)}, not ${sizeText(given)}.`, { tile: null });

/** What else was seen of a result that is not sure. */
export interface Suspects {
  readonly hypothesis: Hypothesis;
  /** Poses that the tiles show, and that the options forbade. */
  readonly poses: Poses | undefined;
  readonly isDamaged: boolean;
  readonly effort: Effort | undefined;
}

/** The one likeliest cause of a result that is not sure, with its cure. */
export function doubtNote({ level }: Verdict, { hypothesis, poses, isDamaged, effort }: Suspects, facts: Facts): Note {
  const doubt = (cause: string, advice?: Advice): Note =>
    warning(
      "probably-wrong",
      `The result ${level === "failed" ? "is probably wrong" : "may be wrong in places"}: ${cause}.`,
      advice,
    );
  if (hypothesis.lines) return doubt("too many lines of pixels look alike, or compression has mixed them");
  if (poses?.mirror && facts.mirror === false)
    return doubt("some tiles seem to be mirror images", { rotate: true, mirror: true });
  if (poses?.rotate && facts.rotate === false) return doubt("the tiles seem to be turned", { rotate: true });
  const [given, own] = [facts.grid, hypothesis.grid];
  if (typeof given === "object" && own && (given.cols !== own.cols || given.rows !== own.rows))
    return doubt(`the tiles lie in a ${own.cols}x${own.rows} grid, not ${given.cols}x${given.rows}`, { grid: null });
  const harder = effort === "thorough" ? undefined : { effort: "thorough" as const };
  if (isDamaged) return doubt("noise, scaling or compression has worn the tiles' edges", harder);
  if (level === "failed" && facts.grid !== "unknown")
    return doubt("the tiles do not seem to make one whole picture", { grid: "unknown" });
  return doubt("some seams fit badly, or too many fit alike", harder);
}
