import { cut, type Layout, type Matrix, render, renderGuide, score, solve, type Truth } from "@puzzlewerk/fragments";
import { toDegrees } from "@puzzlewerk/imaging";
import type { Workshop } from "../desk/desk.js";
import { workshopFor } from "./workshop.js";

export const fragments: Workshop = workshopFor<Layout, Truth>({
  kind: "fragments",
  title: "Watch a torn picture heal",
  lead: "The solver finds where two broken edges fit, at any angle, and joins only what it can vouch for.",
  noun: "fragment",
  legend: "A fragment has the same number on your picture and on the map. Its arrow points to the map's top.",
  phases: (hasReference) => ({
    find: "Find",
    ...(hasReference ? { locate: "Locate" } : { match: "Match" }),
    assemble: "Assemble",
  }),
  counts: { min: 4, usual: 20, max: 200 },
  async cut(photo, pieces, signal) {
    const scattered = await cut(photo, { pieces, signal });
    return { ...scattered, count: Object.keys(scattered.truth.pieces).length };
  },
  solve,
  piecesOf: ({ pieces }) => pieces,
  groupsOf: ({ groups, pieces }) =>
    groups.map((size, index) => {
      const posed = pieces.flatMap(({ group, matrix, x, y }, piece) => {
        if (group !== index || !matrix) return [];
        const [a, b, c, d, e, f] = matrix;
        const pose = {
          x: a * x + b * y + c,
          y: d * x + e * y + f,
          angle: toDegrees(angleOf(matrix)),
          scale: Math.hypot(a, d),
        };
        return [[piece, pose] as const];
      });
      return { ...size, poses: new Map(posed) };
    }),
  turned,
  upright(layout, truth) {
    const piece = layout.pieces.find(({ group }) => group === 0);
    if (!piece?.matrix || !Array.isArray(truth.pieces)) return layout;
    const distance = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - piece.x, y - piece.y);
    const home = truth.pieces.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
    const turns = Math.round((angleOf(home.matrix) - angleOf(piece.matrix)) / (Math.PI / 2)) & 3;
    return Array.from({ length: turns }).reduce(turned, layout);
  },
  score(layout, truth) {
    const { recall, precision } = score(layout, truth);
    return { "of true joins found": recall, "of its joins right": precision };
  },
  render,
  renderGuide,
});

const angleOf = ([a, , , d]: Matrix): number => Math.atan2(d, a);

function turned(layout: Layout): Layout {
  if (layout.groups.length === 0) return layout;
  const [{ width, height }] = layout.groups;
  const turn = ([a, b, c, d, e, f]: Matrix): Matrix => [-d, -e, height - f, a, b, c];
  const pieces = layout.pieces.map((piece) =>
    piece.group === 0 && piece.matrix ? { ...piece, matrix: turn(piece.matrix) } : piece,
  );
  return { ...layout, pieces, groups: layout.groups.with(0, { width: height, height: width }) };
}
