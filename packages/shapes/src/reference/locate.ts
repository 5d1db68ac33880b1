import {
  chain,
  chainLinear,
  clamp,
  type Homography,
  invertHomography,
  Locator,
  median,
  norm,
  type Patch,
  type Picture,
  type Point,
  project,
  type Sighting,
  type Size,
} from "@puzzlewerk/imaging";
import { axisOf, directionOf, type Grid, quarterTurns } from "@puzzlewerk/placement";
import { axesOf, type FoundPiece } from "../find/pieces.js";
import { bearsOut, fitLattice, offLattice } from "./lattice.js";

/** A cell of the whole puzzle, and the quarter turns with which a piece lies in it. */
export interface Home {
  col: number;
  row: number;
  turns: number;
  chance: number;
}

/** Where the pieces belong on the reference. */
export interface Located extends Grid {
  size: Size;
  /** Whether border pieces show all four edges. The reference's own edge stands in for any other. */
  isFramed: boolean;
  /** From columns and rows to the reference's pixels; a cell's centre has whole numbers. */
  toReference: Homography;
  /** By piece, best first. What their chances leave over is for any other cell. */
  homes: Home[][];
}

interface Print {
  piece: FoundPiece;
  patch: Patch & { axis: number };
}

/** A sighting with this chance helps to lay the lattice, which so many pieces are enough for. */
const SURE = 0.9;
const SURVEYED = 160;
/** In cells: how far a piece's centre may lie from its cell's, and how far it usually does. */
const MOST_PLAY = 0.22;
const USUAL_PLAY = 0.12;
/** In nats, for a flat side within the puzzle, or a tab or blank on its frame. */
const OFF_FRAME = 6;
/** In nats: the evidence of a print that has a pattern of its own. */
const TELLING = 10;
const KEPT = 6;

/**
 * Finds each piece's cell. Some pieces are sought everywhere, which shows where the lattice of cells lies; then all are
 * sought in its cells alone. Gives nothing if the reference does not seem to show the pieces.
 */
export function locatePieces(
  pieces: FoundPiece[],
  reference: Picture,
  report: (done: number, total: number) => void,
): Located | undefined {
  const prints = pieces.map(printOf);
  // The border pieces come first, since they tell where the frame is.
  const stride = Math.ceil(prints.length / SURVEYED);
  const surveyed = prints.filter(
    ({ piece }, at) => at % stride === 0 || piece.sides.some(({ kind }) => kind === "flat"),
  );
  const total = surveyed.length + prints.length;
  report(0, total);
  const locator = Locator.calibrate(
    prints.map(({ patch }) => patch),
    reference,
  );
  if (!locator) return undefined;
  const sure = surveyed.flatMap((print, done) => {
    if (done % 16 === 0) report(done, total);
    const [sighting] = locator.locate(print.patch, { peaks: 24 });
    return sighting?.chance >= SURE ? { ...print, sighting } : [];
  });
  if (sure.length === 0) return undefined;
  if (sure.length >= 20) locator.learnColours(sure);

  const centres = sure.map(({ sighting }) => sighting);
  const lattice = fitLattice(centres, pitchOf(sure));
  if (!bearsOut(centres, lattice, surveyed.length)) return undefined;
  const size = { width: reference.width, height: reference.height };
  const frame = frameOf(sure, lattice, chain(invertHomography(locator.toReference), lattice), size);
  const [top, right, bottom, left] = frame.map(({ line }) => line);
  const toCells = chain(lattice, [1, 0, -left, 0, 1, -top, 0, 0, 1]);
  const grid = { cols: right - left + 1, rows: bottom - top + 1 };
  if (!(grid.cols >= 1 && grid.rows >= 1)) return undefined;

  const cellWidth = Math.sqrt(pitchOf(sure).width * pitchOf(sure).height);
  const allows = (place: Point, step: number): boolean => {
    const cell = project(toCells, place);
    return isOn(grid, nearest(cell)) && Math.sqrt(offLattice(cell)) < MOST_PLAY + (0.5 * step) / cellWidth;
  };
  const homes = prints.map((print, done) => {
    if (done % 16 === 0) report(surveyed.length + done, total);
    const homeAt = (place: Point, angle: number): Omit<Home, "chance"> => ({
      ...nearest(project(toCells, place)),
      turns: turnsOf(print, angle),
    });
    const prior = (place: Point, angle: number): number =>
      2 * Math.log1p(offLattice(project(toCells, place)) / (2 * USUAL_PLAY ** 2)) +
      OFF_FRAME * frameFaults(print.piece, homeAt(place, angle), grid);
    return locator
      .locate(print.patch, { allows, prior })
      .map((sighting) => ({ ...homeAt(sighting, sighting.angle), chance: sighting.chance * trustIn(sighting) }))
      .filter((home, rank, all) => isOn(grid, home) && all.findIndex((other) => isSame(home, other)) === rank)
      .slice(0, KEPT);
  });
  report(total, total);
  return {
    ...grid,
    size,
    isFramed: frame.every(({ isSeen }) => isSeen),
    toReference: chain(invertHomography(toCells), locator.toReference),
    homes: withOneInEach(homes, grid),
  };
}

/** The clockwise turn, in radians, that sets a piece square with its first side on top. */
export function squaringOf(piece: FoundPiece): number {
  const [across, down] = axesOf(piece);
  return -Math.atan2(across.y - down.x, across.x + down.y);
}

/** A plain piece matches its best cell little better than any other, and a slight error of colour then misleads it. */
const trustIn = ({ evidence }: Sighting): number => clamp(evidence / TELLING, 0.5, 1);

function printOf(piece: FoundPiece): Print {
  const patch = piece.patch as Patch;
  return { piece, patch: { ...patch, frame: chainLinear(patch.frame, piece.flat), axis: squaringOf(piece) } };
}

const turnsOf = ({ patch }: Print, angle: number): number =>
  quarterTurns(Math.round((angle - patch.axis) / (Math.PI / 2)));

const nearest = ({ x, y }: Point): { col: number; row: number } => ({ col: Math.round(x) + 0, row: Math.round(y) + 0 });

export const isOn = ({ cols, rows }: Grid, { col, row }: { col: number; row: number }): boolean =>
  col >= 0 && row >= 0 && col < cols && row < rows;

const isSame = (a: Omit<Home, "chance">, b: Omit<Home, "chance">): boolean =>
  a.col === b.col && a.row === b.row && a.turns === b.turns;

function pitchOf(sure: (Print & { sighting: Sighting })[]): Size {
  const spans = sure.map((print) => {
    const lengths = axesOf(print.piece).map(({ x, y }) => norm(x, y));
    return axisOf(turnsOf(print, print.sighting.angle)) === 0 ? lengths : lengths.reverse();
  });
  return { width: median(spans.map(([width]) => width)), height: median(spans.map(([, height]) => height)) };
}

/** The outermost row or column in each direction: where the flat sides lie, or else where the reference ends. */
function frameOf(
  sure: (Print & { sighting: Sighting })[],
  lattice: Homography,
  fromReference: Homography,
  { width, height }: Size,
): { line: number; isSeen: boolean }[] {
  const edges = [
    [0.5, 0],
    [1, 0.5],
    [0.5, 1],
    [0, 0.5],
  ].map(([x, y]) => project(fromReference, { x: x * width, y: y * height }));
  return edges.map((edge, direction) => {
    const [axis, outward] = [
      axisOf(direction) === 0 ? ("y" as const) : ("x" as const),
      direction === 1 || direction === 2 ? 1 : -1,
    ];
    const lineOf = ({ sighting }: (typeof sure)[number]): number => Math.round(project(lattice, sighting)[axis]);
    const flats = sure.filter(
      (print) => print.piece.sides[directionOf(direction, -turnsOf(print, print.sighting.angle))].kind === "flat",
    );
    const line = median(flats.map(lineOf));
    // One side that was taken for flat must not shut out the pieces beyond it.
    const beyond = sure.filter((print) => outward * (lineOf(print) - line) > 0).length;
    const isSeen = beyond < flats.length;
    return { line: isSeen ? line : Math.round(edge[axis] - outward / 2), isSeen };
  });
}

function frameFaults({ sides }: FoundPiece, { col, row, turns }: Omit<Home, "chance">, { cols, rows }: Grid): number {
  return [row === 0, col === cols - 1, row === rows - 1, col === 0].filter(
    (isFrame, direction) => isFrame !== (sides[directionOf(direction, -turns)].kind === "flat"),
  ).length;
}

/** A cell holds one piece at most, so a piece's claim to it weakens the others' (belief propagation for a matching). */
function withOneInEach(homes: Home[][], { cols, rows }: Grid): Home[][] {
  const ELSEWHERE = 1e-3;
  const rests = homes.map((own) =>
    Math.max(
      ELSEWHERE,
      own.reduce((rest, { chance }) => rest - chance, 1),
    ),
  );
  let room = homes.map((own) => own.map(() => 1));
  const totalOf = (piece: number): number =>
    homes[piece].reduce((sum, { chance }, rank) => sum + chance * room[piece][rank], rests[piece]);
  for (let round = 0; round < 5; round++) {
    const claims = homes.map((own, piece) =>
      own.map(({ chance }, rank) => chance / (totalOf(piece) - chance * room[piece][rank])),
    );
    const sums = new Float64Array(cols * rows);
    for (const [piece, own] of homes.entries()) {
      for (const [rank, { col, row }] of own.entries()) sums[row * cols + col] += claims[piece][rank];
    }
    room = homes.map((own, piece) =>
      own.map(({ col, row }, rank) => 1 / (1 + sums[row * cols + col] - claims[piece][rank])),
    );
  }
  return homes.map((own, piece) =>
    own
      .map((home, rank) => ({ ...home, chance: (home.chance * room[piece][rank]) / totalOf(piece) }))
      .sort((a, b) => b.chance - a.chance),
  );
}
