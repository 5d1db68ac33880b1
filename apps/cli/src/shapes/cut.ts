import { type CutOptions, cut, type Grid } from "@puzzlewerk/shapes";
import { UsageError } from "../shared/exit.js";
import { checkDistinct, freshName, tell } from "../shared/outputs.js";
import { readPicture } from "../shared/pictures/read.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { progressBar } from "../shared/progress.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";

export interface CutFlags extends Omit<CutOptions, "grid"> {
  grid?: Grid | "unknown";
  output?: string;
  truth?: string;
}

export async function runCut(path: string, flags: CutFlags): Promise<void> {
  const { grid, pieces, pieceSize, rotate, table, touching, missing, blur, noise, seed } = flags;
  if (grid === "unknown") throw new UsageError("cut needs a known grid; give columns and rows, such as 8x6");
  const inputs = [path];
  const output = flags.output ?? freshName(inputs, "pieces");
  checkDistinct({ "--output": output, "--truth": flags.truth });
  checkPictureOutput(output, { inputs });
  if (flags.truth !== undefined) checkOutput(flags.truth, { inputs });

  const original = await readPicture(path, { onNote: tell });
  const bar = await progressBar();
  const options = {
    grid,
    pieces,
    pieceSize,
    rotate,
    table,
    touching,
    missing,
    blur,
    noise,
    seed,
    onProgress: bar.update,
  };
  const { picture, truth } = await cut(original.picture, options).finally(bar.stop);

  await writePicture(output, { picture, profile: original.profile }, { inputs, onNote: tell });
  if (flags.truth !== undefined) await writeOutput(flags.truth, `${JSON.stringify(truth)}\n`, { inputs });
  if (output === "-" || flags.truth === "-") return;
  console.log(
    `Cut ${truth.cells.length} pieces in a ${truth.cols}x${truth.rows} grid${missing ? `, and left out ${missing}` : ""}: ${output}`,
  );
}
