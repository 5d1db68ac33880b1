import type { Layout, Picture, Truth } from "../../src/index.js";

/** A picture whose pixel at (x, y) is `colourAt(x, y)`, opaque unless that gives an alpha. */
export function paint(width: number, height: number, colourAt: (x: number, y: number) => ArrayLike<number>) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colourAt(x, y), (y * width + x) * 4);
  }
  return { width, height, data };
}

/** A picture in which every pixel tells its own position. */
export const numbered = (width: number, height: number) => paint(width, height, (x, y) => [x, y, x ^ y, 255 - x]);

export const pixelAt = ({ data, width }: Picture, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

export const crop = (picture: Picture, left: number, top: number, width: number, height: number) =>
  paint(width, height, (x, y) => pixelAt(picture, left + x, top + y));

export const layoutOf = ({ tile, cols, rows, order, turns, mirrored }: Truth): Layout => ({
  version: 1,
  tile,
  puzzles: [
    {
      cols,
      rows,
      cells: order.map((piece, at) => ({ piece, turns: turns[at], mirrored: mirrored?.[at], confidence: 1 })),
    },
  ],
  unplaced: [],
});
