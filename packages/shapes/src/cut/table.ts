import {
  blankPicture,
  type Colour,
  type Drawing,
  fillOutline,
  fitHomography,
  type Homography,
  invertHomography,
  type Picture,
  pointsOf,
  project,
  sample,
  stroke,
} from "@puzzlewerk/imaging";

/** The table shows round the sheet by this share of the sheet's size. */
export const SURROUND = 0.12;
/** The most by which the far edge is shorter than the near one at each end, and each corner strays, as shares. */
const KEYSTONE = 0.07;
const PLAY = 0.015;
const WOOD: Colour = [120, 82, 50];

/** A phone's photo of a sheet on a wooden table: from an angle, lit from one side, with a pencil and a cup beside it. */
export function photograph(sheet: Picture, random: () => number): { picture: Drawing; toPhoto: Homography } {
  const [width, height] = [sheet.width, sheet.height].map((length) => Math.round(length * (1 + 2 * SURROUND)));
  const picture = blankPicture({ width, height });
  const corners = [0, 0, 1, 0, 1, 1, 0, 1];
  const lean = KEYSTONE * (0.3 + 0.7 * random());
  const toPhoto = fitHomography(
    pointsOf(corners).map(({ x, y }) => ({ x: x * sheet.width, y: y * sheet.height })),
    pointsOf(corners).map(({ x, y }) => ({
      x: sheet.width * (SURROUND + x + (y === 0 ? lean * (1 - 2 * x) : 0) + PLAY * (2 * random() - 1)),
      y: sheet.height * (SURROUND + y + (y === 0 ? 1.5 * lean : 0) + PLAY * (2 * random() - 1)),
    })),
  );
  const back = invertHomography(toPhoto);
  const lamp = { x: random(), y: random() };
  const colour = new Float64Array(4);
  for (let row = 0, at = 0; row < height; row++) {
    for (let col = 0; col < width; col++, at += 4) {
      const { x, y } = project(back, { x: col + 0.5, y: row + 0.5 });
      if (x >= 0 && y >= 0 && x <= sheet.width && y <= sheet.height) sample(sheet, x, y, colour);
      else {
        const grain = 1 + 0.12 * Math.sin(y / 3 + 4 * Math.sin(x / 90 + y / 40));
        for (let k = 0; k < 3; k++) colour[k] = grain * WOOD[k];
      }
      const away = (col / width - lamp.x) ** 2 + (row / height - lamp.y) ** 2;
      for (let k = 0; k < 3; k++) picture.data[at + k] = (0.92 * colour[k]) / (1 + 0.45 * away) + 18 / (1 + 40 * away);
      picture.data[at + 3] = 255;
    }
  }
  addClutter(picture, random);
  return { picture, toPhoto };
}

function addClutter(picture: Drawing, random: () => number): void {
  const { width, height } = picture;
  const margin = 0.07 * Math.min(width, height);
  const start = width * (0.1 + 0.4 * random());
  stroke(
    picture,
    [start, height - 0.3 * margin, start + 0.3 * width, height - 0.7 * margin],
    0.2 * margin,
    [225, 185, 30],
  );
  const cup = { x: random() < 0.5 ? 0.6 * margin : width - 0.6 * margin, y: height * (0.1 + 0.4 * random()) };
  const disc = (radius: number): number[] =>
    Array.from({ length: 48 }, (_, k) => [
      cup.x + radius * Math.cos((k * Math.PI) / 24),
      cup.y + radius * Math.sin((k * Math.PI) / 24),
    ]).flat();
  fillOutline(picture, disc(0.7 * margin), [235, 235, 228]);
  fillOutline(picture, disc(0.55 * margin), [60, 35, 20]);
}
