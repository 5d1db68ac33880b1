// Accuracy on the cutter's puzzles, and how the time of a solve grows with the number of fragments.
//   node torn-photos.mjs [CASE...]     cases count from 1; by default all are run
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { cut, score, solve } from "../dist/index.js";

const CASES = [
  { photos: ["coffee.png"], pieces: 100, erode: 1 },
  { photos: ["coffee.png"], pieces: 400, erode: 1 },
  { photos: ["coffee.png"], pieces: 1000, erode: 1 },
  { photos: ["coffee.png", "chelsea.png", "rocket.jpg"], pieces: 50, erode: 1 },
  { photos: ["rocket.jpg"], pieces: 100, erode: 3 },
  { photos: ["chelsea.png"], pieces: 100, erode: 1, shapeOnly: true },
];

async function load(name) {
  const path = fileURLToPath(new URL(`../../../assets/photos/${name}`, import.meta.url));
  const { data, info } = await sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

const percent = (share) => (100 * share).toFixed(1);
const chosen = process.argv.slice(2).map((word) => CASES[Number(word) - 1]);
let firstPerPiece;
for (const { photos, shapeOnly, ...options } of chosen.length > 0 ? chosen : CASES) {
  const sheets = await Promise.all(photos.map(async (name, k) => cut(await load(name), { ...options, seed: k + 1 })));
  const pieces = sheets.flatMap(({ truth }, k) => truth.pieces.map((piece) => ({ ...piece, picture: k, group: k })));
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const layout = await solve(
    sheets.map(({ picture }) => picture),
    { shapeOnly },
  );
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(usage);
  const { recall, precision } = score(layout, { version: 1, pieces });
  firstPerPiece ??= seconds / pieces.length;
  console.log(
    `${photos.length} x ${options.pieces} fragments, ${options.erode} px worn${shapeOnly ? ", by shape alone" : ""}:`,
    `recall ${percent(recall)}, precision ${percent(precision)}, groups ${layout.groups.length}, ${layout.verdict.level};`,
    `${seconds.toFixed(1)} s (processor ${((user + system) / 1e6).toFixed(1)} s),`,
    `ratio for each fragment ${(seconds / pieces.length / firstPerPiece).toFixed(2)},`,
    `peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
}
