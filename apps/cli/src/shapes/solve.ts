import { type Layout, render, renderGuide, renderProblems, type SolveOptions, solve } from "@puzzlewerk/shapes";
import { inFlags } from "../shared/flags.js";
import { checkDistinct, counted, freshName, tell } from "../shared/outputs.js";
import { listed, readPictures } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";

export interface SolveFlags extends Omit<SolveOptions, "signal" | "onProgress"> {
  output?: string;
  guide?: string;
  problems?: string;
  layout?: string;
  json?: boolean;
  quiet?: boolean;
}

export async function runSolve(paths: string[], flags: SolveFlags): Promise<void> {
  const onlyNamed = flags.json || flags.layout !== undefined;
  const output = flags.output ?? (onlyNamed ? undefined : freshName(paths, "solved"));
  const destinations = { "--output": output, "--guide": flags.guide, "--problems": flags.problems };
  checkDistinct({ ...destinations, "--layout": flags.layout, "--json": flags.json ? "-" : undefined });
  const checkOutputs = (inputs: string[]): void => {
    for (const path of Object.values(destinations)) if (path !== undefined) checkPictureOutput(path, { inputs });
    if (flags.layout !== undefined) checkOutput(flags.layout, { inputs });
  };
  checkOutputs(paths);

  const bar = await progressBar({ quiet: flags.quiet });
  const onNote = (message: string): void => {
    bar.stop();
    if (!flags.quiet) tell(message);
  };
  try {
    const files = await readPictures(paths, { onNote, onProgress: bar.update });
    const inputs = files.map(({ path }) => path);
    const pictures = files.map(({ picture }) => picture);
    checkOutputs(inputs);
    const { shapeOnly, grid, turns, workers, seed } = flags;
    const layout = await solve(pictures, { shapeOnly, grid, turns, workers, seed, onProgress: bar.update });
    bar.stop();
    addFileNames(layout, inputs);
    for (const { message } of layout.notes ?? []) tell(`Warning: ${inFlags(message)}`);

    const written: string[] = [];
    const draw = async (path: string | undefined, drawing: typeof renderGuide): Promise<void> => {
      if (path === undefined) return;
      await writePicture(path, { picture: drawing(pictures, layout), profile: files[0].profile }, { inputs, onNote });
      written.push(path);
    };
    await draw(output, render);
    await draw(flags.guide, renderGuide);
    const unasked = layout.problems.length > 0 && !onlyNamed && flags.guide === undefined && output !== "-";
    await draw(flags.problems ?? (unasked ? freshName(paths, "problems") : undefined), renderProblems);
    if (flags.layout !== undefined) {
      await writeOutput(flags.layout, `${JSON.stringify(layout)}\n`, { inputs });
      written.push(flags.layout);
    }
    if (flags.json) await writeOutput("-", `${JSON.stringify(layout)}\n`);
    else if (!flags.quiet && !written.includes("-"))
      await writeOutput("-", `${summaryOf(layout)}: ${written.join(", ")}\n`);
  } finally {
    bar.stop();
  }
}

function addFileNames(layout: Layout, paths: string[]): void {
  for (const [index, picture] of layout.pictures.entries()) picture.file = paths[index];
  const files = layout.pieces.map(({ picture }) => paths[picture]);
  if (new Set(files).size === files.length) layout.files = files;
}

function summaryOf({ puzzles, pieces, unplaced }: Layout): string {
  const grids = listed(puzzles.map(({ cols, rows }) => `${cols}x${rows}`));
  const where = puzzles.length === 1 ? `a ${grids} grid` : `${puzzles.length} groups${grids && ` (${grids})`}`;
  const rest = unplaced.length > 0 ? `, leaving ${unplaced.length} unplaced` : "";
  return `Placed ${counted(pieces.length - unplaced.length, "piece")} in ${where}${rest}`;
}
