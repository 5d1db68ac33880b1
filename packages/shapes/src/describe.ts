import { type Curve, meanOf, type Point, pointAt, pointsOf, rounded, type Size } from "@puzzlewerk/imaging";
import type { Arrangement, Note } from "@puzzlewerk/placement";
import simplify from "simplify-js";
import { settle } from "./arrange/poses.js";
import type { Findings, FoundPiece } from "./find/pieces.js";
import type { Layout, Piece, Problem, ProblemCode } from "./layout.js";

/** Stored outlines keep within this many pixels of the traced ones. */
const OUTLINE_TOLERANCE = 0.15;
/** A piece of less confidence than this is worth a warning. */
const DOUBTFUL = 0.5;

const PROBLEM_TEXT: Record<ProblemCode, [one: string, many: string, cure: string]> = {
  touching: ["group of touching pieces", "groups of touching pieces", "lay the pieces apart"],
  "cut-off": ["shape cut off by a picture's edge", "shapes cut off by a picture's edge", "leave a margin around them"],
  "no-corners": ["shape without four corners", "shapes without four corners", "use a background unlike the pieces"],
};

/** Writes up what was found and where it belongs as the stored format. */
export function describe(findings: Findings, arrangement: Arrangement, pictures: Size[]): Layout {
  const pieces = findings.pieces.map(describePiece);
  const problems = findings.problems.map(({ code, picture, outline }): Problem => {
    return { code, picture, ...roundedPoint(meanOf(pointsOf(outline))), outline: storedOutline(outline) };
  });
  const puzzles = arrangement.puzzles.map((puzzle) => {
    const { size, poses } = settle(puzzle, pieces);
    for (const [index, pose] of poses) pieces[index].pose = pose;
    return { cols: puzzle.cols, rows: puzzle.rows, ...size, cells: puzzle.cells };
  });
  const { unplaced } = arrangement;
  return {
    version: 1,
    puzzles,
    unplaced,
    pieces,
    problems,
    pictures,
    notes: notesOn(arrangement, problems, findings, pictures),
  };
}

const roundedPoint = ({ x, y }: Point): Point => ({ x: rounded(x, 2), y: rounded(y, 2) });

const flatten = (points: Point[]): number[] => points.map(roundedPoint).flatMap(({ x, y }) => [x, y]);

const storedOutline = (outline: Curve): number[] => flatten(simplify(pointsOf(outline), OUTLINE_TOLERANCE, true));

function describePiece({ picture, outline, sides }: FoundPiece): Piece {
  const corners = sides.map(({ points }) => pointAt(points, 0));
  return {
    picture,
    ...roundedPoint(meanOf(corners)),
    sides: sides.map(({ kind }) => kind),
    corners: flatten(corners),
    outline: storedOutline(outline),
  };
}

function notesOn(
  { puzzles, unplaced }: Arrangement,
  problems: Problem[],
  { pieces }: Findings,
  pictures: Size[],
): Note[] {
  const notes: Note[] = [];
  const warn = (code: string, count: number, one: string, many: string, rest: string): void => {
    if (count > 0) notes.push({ code, level: "warning", message: `${count} ${count === 1 ? one : many} ${rest}.` });
  };
  for (const [code, [one, many, cure]] of Object.entries(PROBLEM_TEXT)) {
    warn(code, problems.filter((problem) => problem.code === code).length, one, many, `left out; ${cure}`);
  }
  const used = new Set([...pieces, ...problems].map(({ picture }) => picture));
  warn(
    "empty-picture",
    pictures.length - used.size,
    "picture shows",
    "pictures show",
    "no piece; take all at one scale",
  );
  const cells = puzzles.flatMap((puzzle) => puzzle.cells);
  warn("holes", cells.filter((cell) => !cell).length, "place stays", "places stay", "empty");
  warn("unplaced", unplaced.length, "piece fits", "pieces fit", "nowhere");
  const doubtful = cells.filter((cell) => cell && cell.confidence < DOUBTFUL).length;
  warn("doubtful", doubtful, "piece", "pieces", "may be in the wrong place; sharper or larger pictures help");
  return notes;
}
