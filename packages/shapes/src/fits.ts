import { rounded } from "@puzzlewerk/imaging";
import { directionOf, opposite, STEP_X, STEP_Y } from "@puzzlewerk/placement";
import { checkNumber } from "./checks.js";
import { ShapesError } from "./errors.js";
import type { Layout, SideRef } from "./layout.js";
import { checkLayout } from "./stored.js";

/** An empty cell in or beside one of a layout's `puzzles`. `col` and `row` count from 0, and are -1 before the first. */
export interface Gap {
  puzzle: number;
  col: number;
  row: number;
}

/** A piece's side that may go against the side `beside`. */
export interface Fit extends SideRef {
  beside: SideRef;
  /** The estimated probability, 0 to 1, that it does. */
  chance: number;
}

/** A side that is not among another's candidates is this much worse than the last that is, in nats. */
const UNLISTED = 1;

/** Lists what fits against a piece or into a gap, best first. */
export function whatFits(layout: Layout, target: { piece: number } | Gap): Fit[] {
  checkLayout(layout);
  if (layout.pieces.some(({ candidates }) => !candidates)) {
    throw new ShapesError("bad-layout", "this layout does not record what fits; solve its pictures again");
  }
  if (typeof target !== "object" || target === null) {
    throw new ShapesError("bad-option", "the target must be { piece } or { puzzle, col, row }");
  }
  if (!("piece" in target)) return fitsAgainst(layout, neighboursOf(layout, target));
  checkNumber("the piece", target.piece ?? Number.NaN, 0, layout.pieces.length - 1);
  return [0, 1, 2, 3]
    .flatMap((side) => fitsAgainst(layout, [{ piece: target.piece, side, direction: 0 }]))
    .sort((a, b) => b.chance - a.chance);
}

/** A side that faces a gap, from a direction. */
type Neighbour = SideRef & { direction: number };

function neighboursOf({ puzzles }: Layout, { puzzle, col, row }: Gap): Neighbour[] {
  if (puzzles.length === 0)
    throw new ShapesError("bad-option", "no pieces are joined, so there is no gap; choose a piece");
  checkNumber("the puzzle", puzzle ?? Number.NaN, 0, puzzles.length - 1);
  const { cols, rows, cells } = puzzles[puzzle];
  checkNumber("the column", col ?? Number.NaN, -1, cols);
  checkNumber("the row", row ?? Number.NaN, -1, rows);
  const cellAt = (x: number, y: number): (typeof cells)[number] => (x >= 0 && x < cols ? cells[y * cols + x] : null);
  if (cellAt(col, row))
    throw new ShapesError("bad-option", "that cell holds a piece; choose an empty one, or the piece");
  return [0, 1, 2, 3].flatMap((direction) => {
    const cell = cellAt(col + STEP_X[direction], row + STEP_Y[direction]);
    return cell ? { piece: cell.piece, side: directionOf(opposite(direction), -cell.turns), direction } : [];
  });
}

/** Each candidate of any of the neighbours is weighed against all of them. */
function fitsAgainst({ pieces }: Layout, neighbours: Neighbour[]): Fit[] {
  const lists = neighbours.map(({ piece, side }) => pieces[piece].candidates?.[side] ?? []);
  const offers = new Map<string, { fit: Omit<Fit, "chance">; odds: number }>();
  for (const [at, { direction, ...beside }] of neighbours.entries()) {
    for (const { piece, side } of lists[at]) {
      // Each seam's odds include the unlikelihood of this piece among all, which counts only once.
      let odds = (neighbours.length - 1) * Math.log(pieces.length);
      for (const [index, neighbour] of neighbours.entries()) {
        const facing = directionOf(side, neighbour.direction - direction);
        const kinds = [pieces[piece].sides[facing], pieces[neighbour.piece].sides[neighbour.side]];
        const listed = lists[index].find((other) => other.piece === piece && other.side === facing);
        odds +=
          kinds[0] === kinds[1] || kinds.includes("flat")
            ? -Infinity
            : (listed?.odds ?? Math.min(lists[index].at(-1)?.odds ?? 0, 0) - UNLISTED);
      }
      const key = `${piece},${directionOf(side, -direction)}`;
      if (odds > -Infinity && !offers.has(key)) offers.set(key, { fit: { piece, side, beside }, odds });
    }
  }
  const ranked = [...offers.values()].sort((a, b) => b.odds - a.odds);
  const total = ranked.reduce((sum, { odds }) => sum + Math.exp(odds), 1);
  return ranked.map(({ fit, odds }) => ({ ...fit, chance: rounded(Math.exp(odds) / total, 3) }));
}
