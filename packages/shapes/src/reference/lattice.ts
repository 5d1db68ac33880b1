import { distance, fitRobustly, type Homography, type Point, project, type Size } from "@puzzlewerk/imaging";

/** How far a piece's centre strays from its cell's, in cells; and how far the first guess of the lattice may be off. */
const PLAY = 0.1;
const USUAL_ERROR = { linear: 0.04, perspective: 0.003 };
const SEEDS = 4;
/** Some lattice passes through any three centres, and a tenth of all others lie this near to its nodes by chance. */
const FREE = 3;
const NEAR = 0.18;
const LEAST_AGREEING = 0.4;
const FIRST_REACH = 3;

/**
 * The map from the plane to cells that puts some centres on whole numbers. It is fitted round one centre and followed
 * outwards, since a small error in the `pitch` adds up to whole cells.
 */
export function fitLattice(centres: Point[], pitch: Size): Homography {
  const reach = FIRST_REACH * Math.sqrt(pitch.width * pitch.height);
  const crowded = centres
    .map((own) => ({ own, crowd: centres.filter((other) => distance(own, other) < 1.5 * reach).length }))
    .sort((a, b) => b.crowd - a.crowd);
  const stride = Math.max(1, Math.floor(centres.length / (4 * SEEDS)));
  const lattices = crowded
    .filter((_, rank) => rank % stride === 0)
    .slice(0, SEEDS)
    .map(({ own }) => followedFrom(own, centres, pitch, reach));
  const losses = lattices.map((lattice) =>
    centres.reduce((sum, centre) => sum + Math.log1p(offLattice(project(lattice, centre)) / PLAY ** 2), 0),
  );
  return lattices[losses.indexOf(Math.min(...losses))];
}

/**
 * Whether centres lie on a lattice by more than chance. Look-alikes on another picture do not. If only a few of those
 * that were `sought` were found, more than a handful must agree.
 */
export function bearsOut(centres: Point[], lattice: Homography, sought: number): boolean {
  const agreeing = centres.filter((centre) => offLattice(project(lattice, centre)) < NEAR ** 2).length;
  return (
    agreeing >= Math.min(FREE + LEAST_AGREEING * (centres.length - FREE), centres.length) &&
    agreeing >= Math.min(sought / 2, 2 * FREE + 1)
  );
}

/** The squared distance to the nearest node. */
export const offLattice = ({ x, y }: Point): number => (x - Math.round(x)) ** 2 + (y - Math.round(y)) ** 2;

function followedFrom(seed: Point, centres: Point[], { width, height }: Size, first: number): Homography {
  const latticeOf = ([a, b, c, d, p, q, x, y]: number[]): Homography =>
    [
      [1 + a, b, x],
      [c, 1 + d, y],
      [p, q, 1],
    ].flatMap(([u, v, w]) => [u / width, v / height, w - (u * seed.x) / width - (v * seed.y) / height]);
  const furthest = Math.max(first, ...centres.map((centre) => distance(centre, seed)));
  let parameters: number[] = Array(8).fill(0);
  for (let reach = first; reach < 1.7 * furthest; reach *= 1.3) {
    const near = centres.filter((centre) => distance(centre, seed) < reach);
    const residualsOf = (own: number[]): number[] => {
      const lattice = latticeOf(own);
      return [
        ...near
          .map((centre) => project(lattice, centre))
          .flatMap(({ x, y }) => [x, y].map((at) => (at - Math.round(at)) / PLAY)),
        ...own.slice(0, 6).map((value, at) => value / (at < 4 ? USUAL_ERROR.linear : USUAL_ERROR.perspective)),
      ];
    };
    parameters = fitRobustly(parameters, residualsOf, 3);
  }
  return latticeOf(parameters);
}
