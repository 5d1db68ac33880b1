import { type Layout, type Note, render, renderGuide, type SolveOptions, solve } from "@puzzlewerk/fragments";
import { counted } from "../shared/outputs.js";
import { type FileFlags, solveFiles } from "../shared/solve-files.js";

export type SolveFlags = FileFlags & Pick<SolveOptions, "shapeOnly" | "turns" | "workers" | "seed">;

export function runSolve(paths: string[], flags: SolveFlags): Promise<void> {
  const { shapeOnly, turns, workers, seed } = flags;
  return solveFiles(paths, flags, {}, async ({ pictures, files, reference, output, onProgress }) => {
    const layout = await solve(pictures, { shapeOnly, reference, turns, workers, seed, onProgress });
    for (const [index, picture] of layout.pictures.entries()) picture.file = files[index];
    return {
      layout,
      notes: layout.notes.map(withCure),
      drawings: [
        [output, () => render(pictures, layout)],
        [flags.guide, () => renderGuide(pictures, layout)],
      ],
      summary: summaryOf(layout),
    };
  });
}

function withCure(note: Note): Note {
  if (note.advice?.shapeOnly !== false) return note;
  return { ...note, message: `${note.message} If the fragments have a picture, try without --shape-only.` };
}

function summaryOf({ pieces, groups, verdict }: Layout): string {
  const placed = pieces.filter(({ matrix }) => matrix).length;
  return `Placed ${placed} of ${counted(pieces.length, "fragment")} in ${counted(groups.length, "group")} (${verdict.level})`;
}
