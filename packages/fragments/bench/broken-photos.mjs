// Accuracy on each kind of generated break, and how often a wrong result is called sure.
//   node broken-photos.mjs [--shape-only] [PHOTO...]     by default, two of the sample photos
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { score, solve } from "../dist/index.js";
import { KINDS, named, shatter } from "./breaks.mjs";

const PIECES = 20;
const SAMPLES = ["coffee.png", "chelsea.png"].map((name) =>
  fileURLToPath(new URL(`../../../assets/photos/${name}`, import.meta.url)),
);

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "shape-only": { type: "boolean" } } });
const photos = await Promise.all(
  (positionals.length > 0 ? positionals : SAMPLES).map(async (path) => {
    const { data, info } = await sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  }),
);

let seed = 0;
for (const [name, kind] of Object.entries(KINDS)) {
  const results = [];
  for (const photo of photos) {
    const { pictures, truth } = shatter(photo, kind, { pieces: PIECES, seed: ++seed });
    const layout = await solve(pictures, { shapeOnly: values["shape-only"] });
    results.push({ ...score(named(layout), truth), isSure: layout.verdict.level === "sure" });
  }
  const percent = (key) => ((100 * results.reduce((sum, each) => sum + each[key], 0)) / results.length).toFixed(0);
  const sure = results.filter(({ isSure }) => isSure);
  console.log(
    `${name}: recall ${percent("recall")}, precision ${percent("precision")};`,
    `${sure.length} of ${results.length} sure, ${sure.filter(({ perfect }) => !perfect).length} of them not perfect`,
  );
}
