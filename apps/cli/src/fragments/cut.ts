import { type CutOptions, cut } from "@puzzlewerk/fragments";
import { checkDistinct, freshName, tell } from "../shared/outputs.js";
import { readPicture } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";

export interface CutFlags extends CutOptions {
  output?: string;
  truth?: string;
}

export async function runCut(path: string, flags: CutFlags): Promise<void> {
  const { pieces, pieceSize, erode, seed } = flags;
  const inputs = [path];
  const output = flags.output ?? freshName(inputs, "fragments");
  checkDistinct({ "--output": output, "--truth": flags.truth });
  checkPictureOutput(output, { inputs });
  if (flags.truth !== undefined) checkOutput(flags.truth, { inputs });

  const original = await readPicture(path, { onNote: tell });
  const bar = await progressBar();
  const options = { pieces, pieceSize, erode, seed, onProgress: bar.update };
  const { picture, truth } = await cut(original.picture, options).finally(bar.stop);

  await writePicture(output, { picture, profile: original.profile }, { inputs, onNote: tell });
  if (flags.truth !== undefined) await writeOutput(flags.truth, `${JSON.stringify(truth)}\n`, { inputs });
  if (output === "-" || flags.truth === "-") return;
  console.log(`Tore ${truth.pieces.length} fragments: ${output}`);
}
