import { type Layout, type Note, render, renderGuide, type SolveOptions, solve } from "@puzzlewerk/fragments";
import { EXIT } from "../shared/exit.js";
import { checkDistinct, counted, freshName, tell } from "../shared/outputs.js";
import { readPicture, readPictures } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";

export interface SolveFlags extends Pick<SolveOptions, "shapeOnly" | "turns" | "workers" | "seed"> {
  reference?: string;
  output?: string;
  guide?: string;
  layout?: string;
  json?: boolean;
  strict?: boolean;
  quiet?: boolean;
}

export async function runSolve(paths: string[], flags: SolveFlags): Promise<void> {
  const output = flags.output ?? (flags.json || flags.layout !== undefined ? undefined : freshName(paths, "solved"));
  const destinations = { "--output": output, "--guide": flags.guide };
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
    const { shapeOnly, turns, workers, seed } = flags;
    const layout = await solve(pictures, { shapeOnly, reference, turns, workers, seed, onProgress: bar.update });
    bar.stop();
    for (const [index, picture] of layout.pictures.entries()) picture.file = files[index].path;
    for (const note of layout.notes) (note.level === "warning" ? tell : onNote)(inWords(note));

    const written: string[] = [];
    for (const [path, draw] of [
      [output, render],
      [flags.guide, renderGuide],
    ] as const) {
      if (path === undefined) continue;
      await writePicture(path, { picture: draw(pictures, layout), profile: files[0].profile }, { inputs, onNote });
      written.push(path);
    }
    if (flags.layout !== undefined) {
      await writeOutput(flags.layout, `${JSON.stringify(layout)}\n`, { inputs });
      written.push(flags.layout);
    }
    if (flags.json) await writeOutput("-", `${JSON.stringify(layout)}\n`);
    else if (!flags.quiet && !written.includes("-"))
      await writeOutput("-", `${summaryOf(layout)}: ${written.join(", ")}\n`);
    if (flags.strict && layout.verdict.level !== "sure") process.exitCode = EXIT.no;
  } finally {
    bar.stop();
  }
}

function inWords({ level, message, advice }: Note): string {
  const cure = advice?.shapeOnly === false ? " If the fragments have a picture, try without --shape-only." : "";
  return `${level === "warning" ? "Warning: " : ""}${message}${cure}`;
}

function summaryOf({ pieces, groups, verdict }: Layout): string {
  const placed = pieces.filter(({ matrix }) => matrix).length;
  return `Placed ${placed} of ${counted(pieces.length, "fragment")} in ${counted(groups.length, "group")} (${verdict.level})`;
}
