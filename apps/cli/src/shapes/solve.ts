import {
  type Layout,
  type Note,
  type Picture,
  render,
  renderGuide,
  renderPlaces,
  renderProblems,
  type SolveOptions,
  solve,
} from "@puzzlewerk/shapes";
import { UsageError } from "../shared/exit.js";
import { counted, freshName } from "../shared/outputs.js";
import { listed } from "../shared/pictures/read.js";
import { type FileFlags, solveFiles } from "../shared/solve-files.js";

export interface SolveFlags extends FileFlags, Omit<SolveOptions, "reference" | "signal" | "onProgress"> {
  places?: string;
  problems?: string;
}

export async function runSolve(paths: string[], flags: SolveFlags): Promise<void> {
  if (flags.places !== undefined && flags.reference === undefined)
    throw new UsageError("--places needs the box picture; give --reference");
  const { shapeOnly, grid, turns, workers, seed } = flags;
  const others = { "--places": flags.places, "--problems": flags.problems };
  return solveFiles(paths, flags, others, async ({ pictures, files, reference, output, onProgress }) => {
    const layout = await solve(pictures, { shapeOnly, reference, grid, turns, workers, seed, onProgress });
    addFileNames(layout, files);
    const onlyNamed = flags.json || flags.layout !== undefined;
    const unasked = layout.problems.length > 0 && !onlyNamed && flags.guide === undefined && output !== "-";
    return {
      layout,
      notes: (layout.notes ?? []).map((note) => ({ ...note, message: inWords(note) })),
      drawings: [
        [output, () => render(pictures, layout)],
        [flags.guide, () => renderGuide(pictures, layout)],
        [layout.reference && flags.places, () => renderPlaces(pictures, layout, reference as Picture)],
        [
          flags.problems ?? (unasked ? freshName(paths, "problems") : undefined),
          () => renderProblems(pictures, layout),
        ],
      ],
      summary: summaryOf(layout),
    };
  });
}

function addFileNames(layout: Layout, paths: string[]): void {
  for (const [index, picture] of layout.pictures.entries()) picture.file = paths[index];
  const files = layout.pieces.map(({ picture }) => paths[picture]);
  if (new Set(files).size === files.length) layout.files = files;
}

function inWords({ message, advice = {} }: Note): string {
  const flags = [
    advice.shapeOnly === false && "--shape-only",
    advice.grid === null && "--grid",
    advice.reference === null && "--reference",
  ].filter(Boolean);
  return `${message}${flags.length > 0 ? ` Try leaving out ${flags.join(" and ")}.` : ""}`;
}

function summaryOf({ puzzles, pieces, unplaced, reference, verdict }: Layout): string {
  const grids = listed(puzzles.map(({ cols, rows }) => `${cols}x${rows}`));
  const where = puzzles.length === 1 ? `a ${grids} grid` : `${puzzles.length} groups (${grids})`;
  const located = pieces.filter(({ places }) => (places?.[0]?.chance ?? 0) >= 0.5).length;
  return [
    puzzles.length > 0
      ? `Placed ${counted(pieces.length - unplaced.length, "piece")} in ${where}`
      : `Found ${counted(pieces.length, "piece")}, and joined none`,
    puzzles.length > 0 && unplaced.length > 0 ? `, leaving ${unplaced.length} unplaced` : "",
    reference ? `; located ${located} on the reference` : "",
    verdict && verdict.level !== "sure" ? ` (${verdict.level})` : "",
  ].join("");
}
