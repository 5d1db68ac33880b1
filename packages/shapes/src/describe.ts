import {
  type Curve,
  determinant,
  meanOf,
  type Point,
  pointsOf,
  project,
  projectCurve,
  rounded,
  type Size,
  toDegrees,
  wrapAngle,
} from "@puzzlewerk/imaging";
import { directionOf, NONE, pieceOf, sideOf } from "@puzzlewerk/placement";
import simplify from "simplify-js";
import type { Assembly } from "./arrange/arrange.js";
import { settle } from "./arrange/poses.js";
import { cornersOf, type FoundPiece } from "./find/pieces.js";
import type { Candidate, Layout, Piece, Place, Problem, Verdict } from "./layout.js";
import type { Evidence } from "./match/evidence.js";
import { type Home, type Located, squaringOf } from "./reference/locate.js";
import { homesTogether } from "./reference/support.js";
import { judge } from "./verdict/verdict.js";

/** Stored outlines keep within this many pixels of the traced ones. */
const OUTLINE_TOLERANCE = 0.15;
const MOST_CANDIDATES = 8;
/** A side whose seam has this chance is no candidate for another. */
const TAKEN = 0.95;

/** Writes up what was found and where it belongs as the stored format, all but its notes. */
export function describe(
  evidence: Evidence,
  assembly: Assembly,
  pictures: Size[],
  located?: Located,
): Layout & { verdict: Verdict } {
  const { findings } = evidence.sides;
  const homes = located && homesTogether(assembly.puzzles, located);
  const pieces = findings.pieces.map(
    (piece, index): Piece => ({
      ...describePiece(piece),
      candidates: piece.sides.map((_, direction) => candidatesFor(sideOf(index, direction), evidence, assembly)),
      ...(homes && {
        places: homes[index].map((home) => placeOf(piece, home, located)).filter(({ chance }) => chance > 0),
      }),
    }),
  );
  const problems = findings.problems.map(({ code, picture, outline }): Problem => {
    return { code, picture, ...roundedPoint(meanOf(pointsOf(outline))), outline: storedOutline(outline) };
  });
  const puzzles = assembly.puzzles.map((puzzle) => {
    const { size, poses } = settle(
      puzzle,
      pieces,
      findings.pieces.map(({ flat }) => flat),
    );
    for (const [index, pose] of poses) pieces[index].pose = pose;
    return { cols: puzzle.cols, rows: puzzle.rows, ...size, cells: puzzle.cells };
  });
  return {
    version: 1,
    puzzles,
    unplaced: assembly.unplaced,
    pieces,
    problems,
    pictures,
    ...(located && { reference: describeReference(located) }),
    verdict: judge(findings, assembly, pieces, located),
  };
}

const roundedPoint = ({ x, y }: Point): Point => ({ x: rounded(x, 2), y: rounded(y, 2) });

const flatten = (points: Point[]): number[] => points.map(roundedPoint).flatMap(({ x, y }) => [x, y]);

const storedOutline = (outline: Curve): number[] => flatten(simplify(pointsOf(outline), OUTLINE_TOLERANCE, true));

function describePiece(piece: FoundPiece): Piece {
  const { picture, outline, sides, section } = piece;
  const corners = cornersOf(piece);
  // Its scale goes into the pose.
  const flat = piece.flat.map((value) => rounded(value / Math.sqrt(determinant(piece.flat)), 4));
  return {
    picture,
    ...roundedPoint(meanOf(corners)),
    sides: sides.map(({ kind }) => kind),
    corners: flatten(corners),
    outline: storedOutline(outline),
    ...((flat[0] !== 1 || flat[1] !== 0) && { flat }),
    ...(section && { section: section.index }),
  };
}

function candidatesFor(side: number, evidence: Evidence, { partners, chances }: Assembly): Candidate[] {
  const partner = partners[side];
  const rivals =
    chances[side] >= TAKEN ? [] : [...evidence.candidates[side], ...evidence.costs.shortlisted[side].keys()];
  // Its own seam has the support of the neighbours too.
  const own = Math.log(chances[side] / Math.max(1 - chances[side], 1e-6));
  return [...new Set([...(partner === NONE ? [] : [partner]), ...rivals.filter((other) => chances[other] < TAKEN)])]
    .map((other) => ({
      other,
      odds: Math.max(evidence.odds(side, other) - evidence.absence, other === partner ? own : -Infinity),
    }))
    .filter(({ odds }) => odds > -Infinity)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST_CANDIDATES)
    .map(({ other, odds }) => ({ piece: pieceOf(other), side: directionOf(other), odds: rounded(odds, 1) }));
}

function describeReference({ size, cols, rows, toReference }: Located): Layout["reference"] {
  const frame = [0, 0, cols, 0, cols, rows, 0, rows].map((line) => line - 0.5);
  return { ...size, cols, rows, corners: flatten(pointsOf(projectCurve(toReference, frame))) };
}

function placeOf(piece: FoundPiece, { col, row, turns, chance }: Home, { toReference }: Located): Place {
  const angle = rounded(toDegrees(wrapAngle(squaringOf(piece) + (turns * Math.PI) / 2)), 2);
  return {
    ...roundedPoint(project(toReference, { x: col, y: row })),
    col,
    row,
    turns,
    angle,
    chance: rounded(chance, 3),
  };
}
