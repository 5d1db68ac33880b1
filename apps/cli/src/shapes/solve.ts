import {
  type Layout,
  type Note,
  render,
  renderGuide,
  renderPlaces,
  renderProblems,
  type SolveOptions,
  solve,
} from "@puzzlewerk/shapes";
import { EXIT, UsageError } from "../shared/exit.js";
import { checkDistinct, counted, freshName, tell } from "../shared/outputs.js";
import { listed, readPicture, readPictures } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";

export interface SolveFlags extends Omit<SolveOptions, "reference" | "signal" | "onProgress"> {
  reference?: string;
  places?: string;
  strict?: boolean;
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
  if (flags.places !== undefined && flags.reference === undefined)
    throw new UsageError("--places needs the box picture; give --reference");
  const destinations = {
    "--output": output,
    "--guide": flags.guide,
    "--places": flags.places,
    "--problems": flags.problems,
  };
  checkDistinct({ ...destinations, "--layout": flags.layout, "--json": flags.json ? "-" : undefined });
  const checkOutputs = (given: string[]): string[] => {
    const inputs = flags.reference === undefined ? given : [...given, flags.reference];
    for (const path of Object.values(destinations)) if (path !== undefined) checkPictureOutput(path, { inputs });
    if (flags.layout !== undefined) checkOutput(flags.layout, { inputs });
    return inputs;
  };
  checkOutputs(paths);

  const bar = await progressBar({ quiet: flags.quiet });
  const onNote = (message: string): void => {
    bar.stop();
    if (!flags.quiet) tell(message);
  };
  try {
    const reference =
      flags.reference === undefined ? undefined : (await readPicture(flags.reference, { onNote })).picture;
    const files = await readPictures(paths, { onNote, onProgress: bar.update });
    const inputs = checkOutputs(files.map(({ path }) => path));
    const pictures = files.map(({ picture }) => picture);
    const { shapeOnly, grid, turns, workers, seed } = flags;
    const layout = await solve(pictures, { shapeOnly, reference, grid, turns, workers, seed, onProgress: bar.update });
    bar.stop();
    addFileNames(layout, inputs);
    for (const note of layout.notes ?? []) (note.level === "warning" ? tell : onNote)(inWords(note));

    const written: string[] = [];
    const draw = async (path: string | undefined, drawing: typeof renderGuide): Promise<void> => {
      if (path === undefined) return;
      await writePicture(path, { picture: drawing(pictures, layout), profile: files[0].profile }, { inputs, onNote });
      written.push(path);
    };
    await draw(output, render);
    await draw(flags.guide, renderGuide);
    if (reference && layout.reference) await draw(flags.places, () => renderPlaces(pictures, layout, reference));
    const unasked = layout.problems.length > 0 && !onlyNamed && flags.guide === undefined && output !== "-";
    await draw(flags.problems ?? (unasked ? freshName(paths, "problems") : undefined), renderProblems);
    if (flags.layout !== undefined) {
      await writeOutput(flags.layout, `${JSON.stringify(layout)}\n`, { inputs });
      written.push(flags.layout);
    }
    if (flags.json) await writeOutput("-", `${JSON.stringify(layout)}\n`);
    else if (!flags.quiet && !written.includes("-"))
      await writeOutput("-", `${summaryOf(layout)}: ${written.join(", ")}\n`);
    if (flags.strict && layout.verdict?.level !== "sure") process.exitCode = EXIT.no;
  } finally {
    bar.stop();
  }
}

function addFileNames(layout: Layout, paths: string[]): void {
  for (const [index, picture] of layout.pictures.entries()) picture.file = paths[index];
  const files = layout.pieces.map(({ picture }) => paths[picture]);
  if (new Set(files).size === files.length) layout.files = files;
}

function inWords({ level, message, advice = {} }: Note): string {
  const flags = [
    advice.shapeOnly === false && "--shape-only",
    advice.grid === null && "--grid",
    advice.reference === null && "--reference",
  ].filter(Boolean);
  return `${level === "warning" ? "Warning: " : ""}${message}${flags.length > 0 ? ` Try leaving out ${flags.join(" and ")}.` : ""}`;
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
