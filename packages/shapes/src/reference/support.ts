// How the reference and the seams support each other.
import {
  directionOf,
  opposite,
  type Puzzle,
  pieceOf,
  STEP_X,
  STEP_Y,
  sideOf,
  turnedPuzzle,
} from "@puzzlewerk/placement";
import type { Witness } from "../match/evidence.js";
import { type Home, isOn, type Located } from "./locate.js";

/** However sure a piece's place seems, this much is left for its being elsewhere. */
const LEAST_DOUBT = 0.02;
/** Less likely homes suggest no neighbours. */
const LEAST_CHANCE = 0.02;

const doubtOf = (homes: Home[]): number =>
  Math.max(
    LEAST_DOUBT,
    homes.reduce((rest, { chance }) => rest - chance, 1),
  );

/** Two sides are likelier to meet if their pieces belong in neighbouring cells, and less likely if they do not. */
export function witnessOf({ homes, cols, rows }: Located): Witness {
  const doubts = homes.map(doubtOf);
  const tenants = new Map<string, { piece: number; turns: number }[]>();
  for (const [piece, own] of homes.entries()) {
    for (const { col, row, turns, chance } of own) {
      if (chance >= LEAST_CHANCE)
        tenants.set(`${col},${row}`, [...(tenants.get(`${col},${row}`) ?? []), { piece, turns }]);
    }
  }
  return {
    evidence(side, other) {
      let together = 0;
      for (const home of homes[pieceOf(side)]) {
        const direction = directionOf(side, home.turns);
        for (const { col, row, turns, chance } of homes[pieceOf(other)]) {
          const isNext = col === home.col + STEP_X[direction] && row === home.row + STEP_Y[direction];
          if (isNext && directionOf(other, turns) === opposite(direction)) together += home.chance * chance;
        }
      }
      return Math.log(4 * cols * rows * together + 1 - (1 - doubts[pieceOf(side)]) * (1 - doubts[pieceOf(other)]));
    },
    suggestions: (side) =>
      homes[pieceOf(side)].flatMap(({ col, row, turns, chance }) => {
        const direction = directionOf(side, turns);
        const next = chance >= LEAST_CHANCE ? tenants.get(`${col + STEP_X[direction]},${row + STEP_Y[direction]}`) : [];
        return (next ?? []).map((tenant) => sideOf(tenant.piece, directionOf(opposite(direction), -tenant.turns)));
      }),
  };
}

/**
 * Where an island's top left cell belongs once the island is turned, best first. Its pieces vote together, so a plain
 * piece gets its place from its neighbours.
 */
export function homesOfIsland(puzzle: Puzzle, located: Located): Home[] {
  const { homes, cols, rows } = located;
  const ways = [0, 1, 2, 3].map((turns) => membersOf(turnedPuzzle(puzzle, turns)));
  const votes = new Map<string, Omit<Home, "chance"> & { weight: number; doubt: number }>();
  for (const [turns, members] of ways.entries()) {
    for (const member of members) {
      for (const home of homes[member.piece].filter((own) => own.turns === member.turns)) {
        const [col, row] = [home.col - member.col, home.row - member.row];
        const vote = votes.get(`${col},${row},${turns}`) ?? { col, row, turns, weight: 0, doubt: 1 };
        vote.doubt *= 1 - home.chance;
        vote.weight += Math.log1p((4 * cols * rows * home.chance) / doubtOf(homes[member.piece]));
        votes.set(`${col},${row},${turns}`, vote);
      }
    }
  }
  const ranked = [...votes.values()].sort((a, b) => b.weight - a.weight);
  if (ranked.length === 0) return [];
  const [{ weight: best, doubt }] = ranked;
  const total = ranked.reduce((sum, { weight }) => sum + Math.exp(weight - best), 4 * cols * rows * Math.exp(-best));
  // Plain neighbours share their errors, so their agreeing makes a place no surer than that one of them is right.
  const chance = Math.min(1 / total, 1 - doubt);
  return ranked
    .slice(0, 4)
    .map(({ col, row, turns, weight }) => ({ col, row, turns, chance: chance * Math.exp(weight - best) }));
}

/** Each piece's homes, where those of an island's pieces follow from the island's. */
export function homesTogether(puzzles: Puzzle[], located: Located): Home[][] {
  const homes = [...located.homes];
  for (const puzzle of puzzles) {
    for (const { piece } of membersOf(puzzle)) homes[piece] = [];
    for (const island of homesOfIsland(puzzle, located)) {
      for (const { piece, col, row, turns } of membersOf(turnedPuzzle(puzzle, island.turns))) {
        const home = { col: col + island.col, row: row + island.row, turns, chance: island.chance };
        if (isOn(located, home)) homes[piece].push(home);
      }
    }
  }
  return homes;
}

const membersOf = ({ cols, cells }: Puzzle): { piece: number; col: number; row: number; turns: number }[] =>
  cells.flatMap((cell, at) => (cell ? { ...cell, col: at % cols, row: Math.floor(at / cols) } : []));
