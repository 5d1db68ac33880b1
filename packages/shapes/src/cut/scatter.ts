import {
  angleOf,
  blankPicture,
  type Colour,
  type Drawing,
  distance,
  fillOutline,
  linearAt,
  motionBetween,
  moveCurve,
  movePoint,
  NO_PERSPECTIVE,
  type Picture,
  pasteOutline,
  pointsOf,
  project,
  rounded,
  type Size,
  toDegrees,
} from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { randomLcg } from "d3-random";
import { checkPixelCount } from "../checks.js";
import type { Truth } from "../truth.js";
import { makeDie } from "./die.js";
import { outlineAt, pushTogether, type Spot } from "./spots.js";
import { photograph, SURROUND } from "./table.js";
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
  table: boolean;
  touching: number;
  missing: number;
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

/** A soft shadow is a few faint copies of the piece, at these shares of its width. */
const SHADOW = { reaches: [0.015, 0.03, 0.045], opacity: 0.07 };

/** Cuts the largest middle part of a picture that has the grid's shape, and lays the pieces out in random order. */
export function scatter(job: CutJob, report: (done: number, total: number) => void): Scattered {
  const { grid, pieceSize } = job;
  const source = flattened(job.picture);
  const random = randomLcg(Math.imul(job.seed, 0x9e3779b1) >>> 0);
  const cell = cellOf(source, grid, pieceSize);
  const stamps = makeDie(grid, cell, random);
  const radii = stamps.map(({ outline, centre }) => Math.max(...pointsOf(outline).map((at) => distance(at, centre))));
  const pitch = Math.ceil(2 * Math.max(...radii) + 4 + 4 * job.blur);
  const count = stamps.length - job.missing;
  const slotCols = Math.min(count, Math.ceil(Math.sqrt(1.4 * count)));
  const margin = job.table ? Math.round(pitch / 4) : 4;
  const [width, height] = [slotCols, Math.ceil(count / slotCols)].map((slots) => slots * pitch + 2 * margin);
  checkPixelCount(
    Math.round(width * height * (job.table ? (1 + 2 * SURROUND) ** 2 : 1)),
    "the scattered puzzle",
    "ask for fewer or smaller pieces",
  );
  const sheet = blankPicture({ width, height }, backgroundFor(source));

  // Choose each piece's spot. Those whose slots lie beyond the last are left out.
  const order = stamps.map((_, index) => ({ index, key: random() })).sort((a, b) => a.key - b.key);
  const spots = stamps.flatMap((stamp, index): Spot | [] => {
    const slot = order[index].index;
    const place = (line: number): number =>
      margin + (line + 0.5) * pitch + (2 * random() - 1) * (pitch / 2 - radii[index] - 2 - 2 * job.blur);
    const to = { x: place(slot % slotCols), y: place(Math.floor(slot / slotCols)) };
    const angle = job.rotate ? Math.PI * (2 * random() - 1) : 0;
    return slot < count ? { stamp, index, slot, to, angle } : [];
  });
  pushTogether(spots, slotCols, job.touching);

  // Draw them.
  const shrink = Math.min(source.width / (grid.cols * cell.width), source.height / (grid.rows * cell.height));
  const middle = { x: (grid.cols * cell.width) / 2, y: (grid.rows * cell.height) / 2 };
  const toSource = motionBetween(middle, { x: source.width / 2, y: source.height / 2 }, 0, shrink);
  for (const spot of job.table ? spots : []) {
    for (const reach of SHADOW.reaches) {
      fillOutline(
        sheet,
        outlineAt(spot).map((value) => value + reach * pieceSize),
        [0, 0, 0],
        SHADOW.opacity,
      );
    }
  }
  for (const [done, { stamp, to, angle }] of spots.entries()) {
    if (done % 16 === 0) report(done, count);
    const from = movePoint(toSource, stamp.centre);
    pasteOutline(sheet, source, moveCurve(toSource, stamp.outline), motionBetween(from, to, -angle, 1 / shrink));
  }
  const { picture, toPhoto } = job.table ? photograph(sheet, random) : { picture: sheet, toPhoto: NO_PERSPECTIVE };
  if (job.blur > 0) blur(picture, job.blur);
  if (job.noise > 0) addNoise(picture.data, job.noise, random);
  report(count, count);

  const cells: Truth["cells"] = stamps.map(() => ({ x: -1, y: -1, angle: 0, missing: true }));
  for (const { index, to, angle } of spots) {
    const { x, y } = project(toPhoto, to);
    cells[index] = {
      x: rounded(x, 2),
      y: rounded(y, 2),
      angle: rounded(toDegrees(angle - angleOf(linearAt(toPhoto, to))), 2),
    };
  }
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
