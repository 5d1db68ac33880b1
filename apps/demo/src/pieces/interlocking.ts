import { cut, type Layout, render, renderGuide, renderPlaces, score, solve, type Truth } from "@puzzlewerk/shapes";
import type { Workshop } from "../desk/desk.js";
import { turnedLayout, uprightLayout } from "./turning.js";
import { workshopFor } from "./workshop.js";

export const interlocking: Workshop = workshopFor<Layout, Truth>({
  kind: "interlocking",
  title: "Watch the pieces lock together",
  lead: "The solver traces each piece's outline, then fits tabs to blanks by shape and colour.",
  noun: "piece",
  legend: "Each piece shows its row and column. Its arrow points to its top. Orange is doubtful, and grey is loose.",
  phases: (hasReference) => ({
    find: "Find",
    ...(hasReference && { locate: "Locate" }),
    match: "Match",
    assemble: "Assemble",
  }),
  counts: { min: 6, usual: 54, max: 500 },
  async cut(photo, pieces, signal) {
    const scattered = await cut(photo, { pieces, signal });
    return { ...scattered, count: scattered.truth.cells.length };
  },
  solve,
  piecesOf: ({ pieces }) => pieces,
  groupsOf: ({ puzzles, pieces }) =>
    puzzles.map(({ width, height, cells }) => {
      const posed = cells.flatMap((cell) => {
        const pose = cell && pieces[cell.piece].pose;
        return pose ? [[cell.piece, pose] as const] : [];
      });
      return { width, height, poses: new Map(posed) };
    }),
  turned: (layout) => turnedLayout(layout, 1),
  upright: uprightLayout,
  score(layout, truth) {
    const { neighbor, direct } = score(layout, truth);
    return { "of neighbours right": neighbor, "of pieces in place": direct };
  },
  render,
  renderGuide,
  renderPlaces,
});
