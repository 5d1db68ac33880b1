import type { Geometry } from "../model/geometry.js";
import type { Rules } from "../model/rules.js";
import { geometryOf } from "../rules/compile.js";
import { searchGeneral } from "../search/general.js";
import type { Random } from "./random.js";

/** The pieces into which some cells fall, where cells that share a side hang together. */
function piecesOf(cells: readonly number[], geometry: Geometry): number[][] {
  const left = new Set(cells);
  const pieces: number[][] = [];
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const cell of piece) for (const next of geometry.neighbours(cell)) if (left.delete(next)) piece.push(next);
    pieces.push(piece);
  }
  return pieces;
}

/** Lets two regions that touch trade a cell each, if both stay in one piece and `fits` agrees. */
function trade(regions: number[], geometry: Geometry, random: Random, fits: (a: number, b: number) => boolean): void {
  const pick = (cells: readonly number[]): number => cells[random(cells.length)];
  const cellsOf = (region: number): number[] => geometry.cells.filter((cell) => regions[cell] === region);
  const a = pick(geometry.cells);
  const [own, other] = [regions[a], regions[pick(geometry.neighbours(a))]];
  if (own === other) return;
  const b = pick(
    cellsOf(other).filter((cell) => fits(a, cell) && geometry.neighbours(cell).some((next) => regions[next] === own)),
  );
  if (b === undefined) return;
  [regions[a], regions[b]] = [other, own];
  if ([own, other].some((region) => piecesOf(cellsOf(region), geometry).length > 1))
    [regions[a], regions[b]] = [own, other];
}

const ROUNDS = 10;

/**
 * Bends the boxes into irregular regions. Many layouts cannot be filled, so the trades come in rounds, and a round stands
 * only if the grid can be filled again. Trades of equal digits need no such proof, and carry the large sizes.
 */
export function randomRegions(start: Rules, first: Uint8Array, random: Random): { rules: Rules; solution: Uint8Array } {
  const geometry = geometryOf(start);
  const { box: _, ...others } = start;
  let [regions, solution] = [[...geometry.regions], first];
  for (let round = 0; round < ROUNDS; round++) {
    const traded = [...regions];
    for (let tries = 0; tries < 3 * geometry.size; tries++) trade(traded, geometry, random, () => true);
    const bent = geometryOf({ ...others, regions: traded });
    const found = searchGeneral(bent, [], { limit: 1, preferred: solution, guesses: 2000 });
    if (found.count > 0) [regions, solution] = [traded, found.solution];
    for (let tries = 0; tries < geometry.cells.length; tries++)
      trade(regions, geometry, random, (a, b) => solution[a] === solution[b]);
  }
  return { rules: { ...others, regions }, solution };
}
