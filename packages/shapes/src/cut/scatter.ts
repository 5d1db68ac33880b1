import {
  blankPicture,
  type Colour,
  type Drawing,
  distance,
  motionBetween,
  moveCurve,
  type Picture,
  pasteOutline,
  pointsOf,
  rounded,
  type Size,
  toDegrees,
} from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { randomLcg } from "d3-random";
import { checkPixelCount } from "../checks.js";
import type { Truth } from "../truth.js";
import { makeDie } from "./die.js";
import { addNoise, blur } from "./wear.js";

/** A puzzle and its key. */
export interface Scattered {
  /** The pieces, lying apart on a plain background. */
  picture: Drawing;
  truth: Truth;
}

export interface CutJob {
  picture: Picture;
  grid: Grid;
  pieceSize: number;
  rotate: boolean;
  blur: number;
  noise: number;
  seed: number;
}

/** Backgrounds in order of preference: white, charcoal, and felts of green, blue and magenta. */
const BACKGROUNDS: Colour[] = [
  [255, 255, 255],
  [24, 24, 24],
  [20, 130, 70],
  [30, 70, 190],
  [200, 30, 170],
  [0, 230, 60],
];

/** Cuts the largest middle part of a picture that has the grid's shape, and lays the pieces out in random order. */
export function scatter(job: CutJob, report: (done: number, total: number) => void): Scattered {
  const { grid, pieceSize } = job;
  const source = flattened(job.picture);
  const random = randomLcg(Math.imul(job.seed, 0x9e3779b1) >>> 0);
  const cell = cellOf(source, grid, pieceSize);
  const stamps = makeDie(grid, cell, random);
  const radii = stamps.map(({ outline, centre }) => Math.max(...pointsOf(outline).map((at) => distance(at, centre))));
  const pitch = Math.ceil(2 * Math.max(...radii) + 4 + 4 * job.blur);
  const slotCols = Math.min(stamps.length, Math.ceil(Math.sqrt(1.4 * stamps.length)));
  const [width, height] = [slotCols * pitch + 8, Math.ceil(stamps.length / slotCols) * pitch + 8];
  checkPixelCount(width * height, "the scattered puzzle", "ask for fewer or smaller pieces");
  const picture = blankPicture({ width, height }, backgroundFor(source));

  const shrink = Math.min(source.width / (grid.cols * cell.width), source.height / (grid.rows * cell.height));
  const middle = { x: (grid.cols * cell.width) / 2, y: (grid.rows * cell.height) / 2 };
  const toSource = motionBetween(middle, { x: source.width / 2, y: source.height / 2 }, 0, shrink);
  const order = stamps.map((_, index) => ({ index, key: random() })).sort((a, b) => a.key - b.key);
  const cells = stamps.map(({ outline, centre }, index) => {
    if (index % 16 === 0) report(index, stamps.length);
    const slot = order[index].index;
    const place = (line: number): number =>
      4 + (line + 0.5) * pitch + (2 * random() - 1) * (pitch / 2 - radii[index] - 2 - 2 * job.blur);
    const to = { x: place(slot % slotCols), y: place(Math.floor(slot / slotCols)) };
    const angle = job.rotate ? Math.PI * (2 * random() - 1) : 0;
    const [x, y] = moveCurve(toSource, [centre.x, centre.y]);
    pasteOutline(picture, source, moveCurve(toSource, outline), motionBetween({ x, y }, to, -angle, 1 / shrink));
    return { x: rounded(to.x, 2), y: rounded(to.y, 2), angle: rounded(toDegrees(angle), 2) };
  });
  if (job.blur > 0) blur(picture, job.blur);
  if (job.noise > 0) addNoise(picture.data, job.noise, random);
  report(stamps.length, stamps.length);
  return { picture, truth: { version: 1, cols: grid.cols, rows: grid.rows, cells } };
}

/** A cell of the asked area, shaped to cover the picture, but never more oblong than real pieces are. */
function cellOf(picture: Size, { cols, rows }: Grid, pieceSize: number): Size {
  const aspect = Math.min(Math.max(picture.width / cols / (picture.height / rows), 3 / 4), 4 / 3);
  return { width: pieceSize * Math.sqrt(aspect), height: pieceSize / Math.sqrt(aspect) };
}

/** The picture printed on white card. */
function flattened({ width, height, data }: Picture): Picture {
  const flat = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at++) {
    flat[at] = (at & 3) === 3 ? 255 : 255 + ((data[at] - 255) * data[at | 3]) / 255;
  }
  return { width, height, data: flat };
}

/** The background that the fewest of the picture's pixels come close to. */
function backgroundFor({ data }: Picture): Colour {
  const stride = 4 * Math.ceil(data.length / 200_000);
  const clashes = BACKGROUNDS.map(([red, green, blue]) => {
    let clash = 0;
    for (let at = 0; at < data.length; at += stride) {
      clash += Math.max(0, 1 - Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) / 90) ** 2;
    }
    return clash;
  });
  return BACKGROUNDS[clashes.indexOf(Math.min(...clashes))];
}
