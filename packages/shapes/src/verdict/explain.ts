import type { Layout, ProblemCode, Verdict } from "../layout.js";
import type { Advice, Note, NoteCode } from "../notes.js";
import { LIKELY_PLACE } from "./verdict.js";

/** What the layout does not tell of a solve. */
export interface Circumstances {
  /** A piece's width, and by how much the outlines of the best seams differ, in pixels. */
  size: number;
  noise: number;
  /** How many pieces had their outlines completed. */
  faint: number;
  shapeOnly: boolean;
  hasGrid: boolean;
  hasReference: boolean;
  /** Whether the reference's edge stood in for one of the puzzle's. */
  isEdgeGuessed: boolean;
  /** Whether every island is a whole puzzle. */
  isFlawless: boolean;
}

/** A piece of less confidence than this is worth a warning. */
export const DOUBTFUL = 0.5;
/** Narrower pieces, in pixels, or outlines that are off by a greater share of the width, show too little shape. */
const LEAST_SIZE = 60;
const MOST_NOISE = 0.005;

const PROBLEM_TEXT: Record<ProblemCode, [one: string, many: string, cure: string]> = {
  touching: ["group of pieces", "groups of pieces", "they overlap, touch along a side, or are joined in no even grid"],
  "cut-off": ["shape cut off by a picture's edge", "shapes cut off by a picture's edge", "leave a margin around them"],
  "no-corners": [
    "shape without four corners",
    "shapes without four corners",
    "if it is a piece, lay it on a ground unlike its print",
  ],
};

export function notesOn(layout: Layout & { verdict: Verdict }, circumstances: Circumstances): Note[] {
  const { puzzles, unplaced, pieces, problems, pictures, verdict } = layout;
  const notes: Note[] = [];
  const tell = (level: Note["level"], code: NoteCode, count: number, one: string, many: string, rest: string): void => {
    if (count > 0) notes.push({ code, level, message: `${count} ${count === 1 ? one : many} ${rest}.` });
  };
  for (const [code, [one, many, cure]] of Object.entries(PROBLEM_TEXT)) {
    const count = problems.filter((problem) => problem.code === code).length;
    tell("warning", code as ProblemCode, count, one, many, `left out; ${cure}`);
  }
  tell(
    "warning",
    "faint",
    circumstances.faint,
    "piece blends",
    "pieces blend",
    "into the ground, so outlines were guessed; use a ground unlike the print",
  );
  const used = new Set([...pieces, ...problems].map(({ picture }) => picture));
  tell(
    "warning",
    "empty-picture",
    pictures.length - used.size,
    "picture shows",
    "pictures show",
    "nothing like the other pictures' pieces",
  );
  const sections = new Set(pieces.flatMap(({ section }) => section ?? []));
  tell("info", "sections", sections.size, "section was", "sections were", "already joined");
  if (circumstances.hasReference && !layout.reference) {
    const message =
      "The pieces were not found on the reference; it must show this puzzle's picture, large and without glare.";
    notes.push({ code: "reference-unused", level: "warning", message, advice: { reference: null } });
  }
  if (circumstances.isEdgeGuessed) {
    const message =
      "Border pieces do not show every edge of the puzzle, so rows and columns may count from the reference's edge; if it shows more than the puzzle's picture, crop it.";
    notes.push({ code: "reference-edge", level: "warning", message });
  }

  // In a part of a puzzle, gaps and loose pieces are no fault.
  const level = verdict.whole ? "warning" : "info";
  const cells = puzzles.flatMap((puzzle) => puzzle.cells);
  if (!verdict.whole)
    tell("info", "part", pieces.length, "piece seems", "pieces seem", "to be only a part of a puzzle");
  if (puzzles.length > 1 && circumstances.isFlawless)
    tell("info", "islands", puzzles.length, "puzzle", "puzzles", "were mixed, and each is whole");
  else if (puzzles.length > 1)
    tell(level, "islands", puzzles.length, "island", "islands", "stay apart, since no seam between them is sure");
  else tell(level, "holes", cells.filter((cell) => !cell).length, "place stays", "places stay", "empty");
  tell(level, "unplaced", unplaced.length, "piece stays", "pieces stay", "loose, for want of a sure seam");
  const doubtful = cells.filter((cell) => cell && cell.confidence < DOUBTFUL).length;
  tell("warning", "doubtful", doubtful, "piece", "pieces", "may be in the wrong place");
  if (verdict.level !== "sure") notes.push(doubtOf(layout, circumstances));
  return notes;
}

function doubtOf(
  { verdict, puzzles, pieces, unplaced }: Layout & { verdict: Verdict },
  circumstances: Circumstances,
): Note {
  const lost = unplaced.filter((piece) => (pieces[piece].places?.[0]?.chance ?? 0) < LIKELY_PLACE).length;
  const fault =
    verdict.whole && !circumstances.isFlawless && puzzles.length + unplaced.length > 1
      ? "The pieces seem to be a whole puzzle, but did not come together"
      : lost > pieces.length / 2
        ? "Most pieces found no place"
        : "Some joins may be wrong";
  const [cause, advice] = causeOf(verdict, circumstances);
  return { code: "probably-wrong", level: "warning", message: `${fault}; ${cause}.`, ...(advice && { advice }) };
}

function causeOf(
  { whole }: Verdict,
  { size, noise, faint, shapeOnly, hasGrid, hasReference }: Circumstances,
): [string, Advice?] {
  if (hasGrid) return ["they may not fill the grid that was given", { grid: null }];
  if (faint > 0) return ["guessed outlines tell little"];
  if (shapeOnly) return ["their outlines alone do not tell them apart", { shapeOnly: false }];
  if (size < LEAST_SIZE) return [`a piece is only ${Math.round(size)} pixels wide, so take closer pictures`];
  const help = hasReference ? "" : ", and the box picture would help";
  if (!whole) return [`their neighbours may not be among them${help}`];
  return noise > MOST_NOISE * size
    ? [`shadows or thick edges blur the outlines, so shoot from higher up in soft light${help}`]
    : [`many of them are alike${help}`];
}
