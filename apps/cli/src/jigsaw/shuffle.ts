import { type ShuffleOptions, type Size, shuffle } from "@puzzlewerk/jigsaw";
import { checkDistinct, counted, freshName, tell } from "../shared/outputs.js";
import { readPicture } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";
import { withinTileLimit } from "./inputs.js";

export interface ShuffleFlags extends ShuffleOptions {
  tile: Size;
  output?: string;
  truth?: string;
}

export async function runShuffle(path: string, flags: ShuffleFlags): Promise<void> {
  const inputs = [path];
  const output = flags.output ?? freshName(inputs, "shuffled");
  checkDistinct({ "--output": output, "--truth": flags.truth });
  checkPictureOutput(output, { inputs });
  if (flags.truth !== undefined) checkOutput(flags.truth, { inputs });

  const original = await readPicture(path, { onNote: tell, select: (files) => withinTileLimit(files, flags.tile) });
  const { picture, truth } = shuffle(original.picture, flags);
  // The same seed moves the low bytes alike. Under noise they mean nothing.
  const lowBytes = original.lowBytes && !flags.noise ? shuffle(original.lowBytes, flags).picture : undefined;
  const [right, bottom] = [original.picture.width % flags.tile.width, original.picture.height % flags.tile.height];
  if (right + bottom > 0) tell(`Left out ${right} px at the right and ${bottom} px at the bottom, which fill no tile.`);
  if (flags.erode) tell(`Solve it with --gap ${2 * flags.erode}.`);

  await writePicture(output, { picture, lowBytes, profile: original.profile }, { inputs, onNote: tell });
  if (flags.truth !== undefined) await writeOutput(flags.truth, `${JSON.stringify(truth)}\n`, { inputs });
  if (output === "-" || flags.truth === "-") return;
  const { cols, rows, tile } = truth;
  console.log(
    `Shuffled ${counted(cols * rows, "tile")} of ${tile.width}x${tile.height} pixels in a ${cols}x${rows} grid: ${output}`,
  );
}
