import { type Curve, inwardNormals, median, middleOf, norm, type Point, type Size } from "@puzzlewerk/imaging";
import type { Findings } from "../find/pieces.js";
import { DEEPER } from "../find/sides.js";
import type { Calibration } from "./calibrate.js";
import { FOCAL_LENGTH } from "./perspective.js";
import { SideSet } from "./side-set.js";

/** Thicknesses to try, as shares of a piece's width. */
const THICKNESSES = [0.025, 0.05, 0.075, 0.1];
/** They are judged by so many tabs, each with its few likeliest blanks. */
const TABS = 80;
const BLANKS = 6;
/** A thickness is believed if it brings the outlines of the best seams this much closer, as a logarithm of their square. */
const LEAST_GAIN = 0.12;

/**
 * A camera sees the cut edge, or wall, of a piece on the side that faces the middle of the picture. This finds the
 * thickness at which seams fit best once the walls are taken off, and takes them off. Gives nothing if none helps.
 */
export function withoutWalls(sides: SideSet, pictures: Size[], { tolerances }: Calibration): Findings | undefined {
  const tabs = sides.tabs.filter((_, at) => at % Math.ceil(sides.tabs.length / TABS) === 0);
  const pairs = tabs
    .map((tab) => ({ tab, blanks: sides.shortlist(tab, BLANKS) }))
    .filter(({ blanks }) => blanks.length > 0);
  if (pairs.length < TABS / 4) return undefined;
  const misfitOf = (own: SideSet): number => {
    let [gap, misfit] = [tolerances.gap / 2, 0];
    for (let round = 0; round < 3; round++) {
      const bests = pairs.map(({ tab, blanks }) =>
        blanks
          .map((blank) => own.try(tab, blank, { ...tolerances, gap }))
          .reduce((a, b) => (b.outline < a.outline ? b : a)),
      );
      gap += 2 * median(bests.map((fit) => fit.gap));
      misfit = bests.reduce((sum, { outline }) => sum + Math.log(outline + 1e-6), 0) / bests.length;
    }
    return misfit;
  };
  const plain = misfitOf(sides);
  let best = { findings: sides.findings, misfit: plain };
  for (const thickness of THICKNESSES) {
    const findings = thinned(sides.findings, pictures, thickness);
    const misfit = misfitOf(new SideSet(findings));
    if (misfit >= best.misfit) break;
    best = { findings, misfit };
  }
  return best.misfit < plain - LEAST_GAIN ? best.findings : undefined;
}

function thinned(findings: Findings, pictures: Size[], thickness: number): Findings {
  const pieces = findings.pieces.map((piece) => {
    const [{ width, height }, { x, y }] = [pictures[piece.picture], middleOf(piece.outline)];
    const slant = (thickness * findings.size) / (FOCAL_LENGTH * Math.max(width, height));
    const wall = { x: slant * (width / 2 - x), y: slant * (height / 2 - y) };
    const sides = piece.sides.map((side) => {
      const { curve, depths } = offWall(side.points, wall, false);
      const shares = depths.map((depth) => Math.min(1, depth / (DEEPER * findings.size)));
      const colours = side.colours.map(
        (value, at) => value + shares[Math.floor(at / 3)] * (side.deepColours[at] - value),
      );
      return side.hidden ? side : { ...side, points: curve, colours };
    });
    return { ...piece, sides, outline: piece.section ? piece.outline : offWall(piece.outline, wall, true).curve };
  });
  return { ...findings, pieces };
}

/** Moves the stretches of a curve that face along `wall` back by it, and tells how far inwards each point went. */
function offWall(points: Curve, wall: Point, closed: boolean): { curve: Curve; depths: number[] } {
  const normals = inwardNormals(points, closed ? 4 : 2, closed);
  const depths = Array.from({ length: points.length / 2 }, (_, k) =>
    Math.max(0, -normals[2 * k] * wall.x - normals[2 * k + 1] * wall.y),
  );
  const length = norm(wall.x, wall.y) || 1;
  const curve = points.map(
    (value, at) => value - (at % 2 === 0 ? wall.x : wall.y) * Math.min(1, (3 * depths[at >> 1]) / length),
  );
  return { curve, depths };
}
