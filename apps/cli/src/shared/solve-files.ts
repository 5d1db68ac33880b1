import type { Picture } from "@puzzlewerk/imaging";
import { EXIT } from "./exit.js";
import { checkDistinct, freshName, tell } from "./outputs.js";
import { readPicture, readPictures } from "./pictures/read.js";
import { checkPictureOutput, writePicture } from "./pictures/write.js";
import { progressBar } from "./progress.js";
import { checkOutput, writeOutput } from "./write-file.js";

/** The flags of every command that joins loose pieces. */
export interface FileFlags {
  reference?: string;
  output?: string;
  guide?: string;
  layout?: string;
  json?: boolean;
  strict?: boolean;
  quiet?: boolean;
}

interface Input {
  pictures: Picture[];
  /** The file of each picture. */
  files: string[];
  reference: Picture | undefined;
  /** Where the assembled picture goes, if anywhere. */
  output: string | undefined;
  onProgress: Awaited<ReturnType<typeof progressBar>>["update"];
}

interface Solved {
  layout: { verdict?: { level: string } };
  notes: { level: string; message: string }[];
  /** Each is drawn only if it has a path. */
  drawings: [path: string | undefined, draw: () => Picture][];
  summary: string;
}

/**
 * Reads the pictures, has them solved, and writes what the flags ask for. Destinations are checked before any work,
 * those of further pictures too, which `others` gives by flag.
 */
export async function solveFiles(
  paths: string[],
  flags: FileFlags,
  others: Record<string, string | undefined>,
  solve: (input: Input) => Promise<Solved>,
): Promise<void> {
  const output = flags.output ?? (flags.json || flags.layout !== undefined ? undefined : freshName(paths, "solved"));
  const destinations = { "--output": output, "--guide": flags.guide, ...others };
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
    const read = await readPictures(paths, { onNote, onProgress: bar.update });
    const [pictures, files] = [read.map(({ picture }) => picture), read.map(({ path }) => path)];
    const inputs = checkOutputs(files);
    const solved = await solve({ pictures, files, reference, output, onProgress: bar.update });
    bar.stop();
    for (const { level, message } of solved.notes) {
      if (level === "warning") tell(`Warning: ${message}`);
      else onNote(message);
    }

    const written: string[] = [];
    for (const [path, draw] of solved.drawings) {
      if (path === undefined) continue;
      await writePicture(path, { picture: draw(), profile: read[0].profile }, { inputs, onNote });
      written.push(path);
    }
    if (flags.layout !== undefined) {
      await writeOutput(flags.layout, `${JSON.stringify(solved.layout)}\n`, { inputs });
      written.push(flags.layout);
    }
    if (flags.json) await writeOutput("-", `${JSON.stringify(solved.layout)}\n`);
    else if (!flags.quiet && !written.includes("-"))
      await writeOutput("-", `${solved.summary}: ${written.join(", ")}\n`);
    if (flags.strict && solved.layout.verdict?.level !== "sure") process.exitCode = EXIT.no;
  } finally {
    bar.stop();
  }
}
