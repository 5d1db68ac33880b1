// Scrambles as they reach people, with their answers, for the tests and for fitting the verdict.
import sharp, { type Sharp } from "sharp";
import { shuffle } from "../../packages/jigsaw/src/shuffle.js";
import { permutation, type Random } from "../../packages/placement/src/model/random.js";

export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Scramble {
  input: Picture | Picture[];
  /** The answer, which is judged in so many cells. There is none for strangers. */
  expected?: Picture;
  cols: number;
  rows: number;
}

type Colour = readonly [number, number, number];
type Sheet = Scramble & { input: Picture; expected: Picture };

const imageOf = ({ width, height, data }: Picture): Sharp => sharp(data, { raw: { width, height, channels: 4 } });

async function pixelsOf(image: Sharp): Promise<Picture> {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const resized = (picture: Picture, width: number, height: number): Promise<Picture> =>
  pixelsOf(imageOf(picture).resize(Math.round(width), Math.round(height), { fit: "fill" }));

export const savedAsJpeg = async (picture: Picture, quality: number): Promise<Picture> =>
  pixelsOf(sharp(await imageOf(picture).jpeg({ quality }).toBuffer()));

export function filled(width: number, height: number, colour: Colour): Picture {
  const data = new Uint8Array(4 * width * height);
  new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0]);
  return { width, height, data };
}

/** Draws a picture on another, at a place that may lie off it, and returns that other. Transparent pixels are left out. */
export function drawn(target: Picture, picture: Picture, left: number, top: number): Picture {
  for (let y = Math.max(0, top); y < Math.min(target.height, top + picture.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(target.width, left + picture.width); x++) {
      const from = 4 * ((y - top) * picture.width + x - left);
      const to = 4 * (y * target.width + x);
      const alpha = picture.data[from + 3] / 255;
      for (let k = 0; k < 3; k++)
        target.data[to + k] = Math.round(alpha * picture.data[from + k] + (1 - alpha) * target.data[to + k]);
    }
  }
  return target;
}

export const part = (picture: Picture, left: number, top: number, width: number, height: number): Picture =>
  drawn(filled(width, height, [0, 0, 0]), picture, -left, -top);

/** A photo's whole tiles, shuffled. */
export function sheetOf(photo: Picture, options: Parameters<typeof shuffle>[1]): Sheet {
  const { picture, truth } = shuffle(photo, options);
  const [{ cols, rows, tile }, worn] = [truth, 2 * (options.erode ?? 0)];
  return {
    input: picture,
    expected: part(photo, 0, 0, cols * (tile.width + worn), rows * (tile.height + worn)),
    cols,
    rows,
  };
}

export function tilesOf({ input, cols, rows }: Sheet): Picture[] {
  const [width, height] = [input.width / cols, input.height / rows];
  return Array.from({ length: cols * rows }, (_, at) =>
    part(input, (at % cols) * width, Math.floor(at / cols) * height, width, height),
  );
}

/** The photo within a plain border. */
export const framed = (photo: Picture, border: number, colour: Colour): Picture =>
  drawn(
    filled(photo.width, photo.height, colour),
    part(photo, border, border, photo.width - 2 * border, photo.height - 2 * border),
    border,
    border,
  );

/** The photo in a few flat colours, like a cartoon. */
export const flattened = async (photo: Picture): Promise<Picture> =>
  pixelsOf(sharp(await imageOf(photo).median(5).png({ colours: 16, dither: 0, effort: 1 }).toBuffer()));

/** A board in a window with a title bar and a list beside it. */
export function inWindow(board: Picture, left: number, top: number): Picture {
  const window = filled(left + board.width + 170, top + board.height + 45, [244, 244, 238]);
  drawn(window, filled(window.width, 28, [60, 90, 150]), 0, 0);
  for (let line = 0; line < 7; line++)
    drawn(window, filled(60 + ((line * 37) % 70), 10, [50, 50, 50]), left + board.width + 20, top + 26 * line);
  return drawn(window, board, left, top);
}

/** Tiles with gutters between them, whose widths take turns. */
export function withGutters(tiles: Picture[], cols: number, widths: readonly number[], colour: Colour): Picture {
  const startOf = (index: number, size: number): number =>
    Array.from({ length: index }, (_, at) => size + widths[at % widths.length]).reduce((a, b) => a + b, 0);
  const [{ width, height }, rows] = [tiles[0], tiles.length / cols];
  const board = filled(startOf(cols - 1, width) + width, startOf(rows - 1, height) + height, colour);
  for (const [at, tile] of tiles.entries())
    drawn(board, tile, startOf(at % cols, width), startOf(Math.floor(at / cols), height));
  return board;
}

/** Tiles lying apart, each tilted by up to some degrees. */
export async function scattered(tiles: Picture[], tilt: number, ground: Colour, random: Random): Promise<Picture> {
  const cols = Math.ceil(Math.sqrt(tiles.length));
  const pitch = Math.ceil((tilt > 0 ? 1.45 : 1) * Math.max(tiles[0].width, tiles[0].height)) + 24;
  const table = filled(cols * pitch, cols * pitch, ground);
  for (const [at, tile] of tiles.entries()) {
    const tilted = await pixelsOf(imageOf(tile).rotate((2 * random() - 1) * tilt, { background: "#0000" }));
    const [left, top] = [at % cols, Math.floor(at / cols)].map((cell) => cell * pitch + 3 + Math.floor(18 * random()));
    drawn(table, tilted, left, top);
  }
  return table;
}

/** The photo with its columns or rows of pixels shuffled, or each row rolled sideways. */
export function inLines(photo: Picture, kind: "columns" | "rows" | "both" | "shifted", random: Random): Picture {
  const { width, height } = photo;
  const xs = kind === "columns" || kind === "both" ? permutation(width, random) : undefined;
  const ys = kind === "rows" || kind === "both" ? permutation(height, random) : undefined;
  const data = new Uint8Array(photo.data.length);
  for (let y = 0; y < height; y++) {
    const shift = kind === "shifted" ? Math.floor(random() * width) : 0;
    for (let x = 0; x < width; x++) {
      const from = 4 * ((ys?.[y] ?? y) * width + (((xs?.[x] ?? x) + shift) % width));
      for (let k = 0; k < 4; k++) data[4 * (y * width + x) + k] = photo.data[from + k];
    }
  }
  return { width, height, data };
}

/** Each cell is compared as so many dots a side, and looks right within this root mean square, in levels. */
const DOTS = 4;
const ALIKE = 12;

/** The share of the answer's cells that a solved picture shows, under the best turn or mirroring of the whole. */
export async function likeness(solved: Picture, { expected, cols, rows }: Scramble): Promise<number> {
  if (!expected) return 0;
  const [width, height] = [DOTS * cols, DOTS * rows];
  const wanted = await resized(expected, width, height);
  let best = 0;
  for (const isTransposed of [false, true]) {
    const found = await (isTransposed ? resized(solved, height, width) : resized(solved, width, height));
    for (const flips of [0, 1, 2, 3]) {
      const squares = new Float64Array(cols * rows);
      for (let dot = 0; dot < width * height; dot++) {
        const [x, y] = [dot % width, Math.floor(dot / width)];
        const [u, v] = [flips & 1 ? width - 1 - x : x, flips & 2 ? height - 1 - y : y];
        const at = 4 * (isTransposed ? u * height + v : v * width + u);
        for (let k = 0; k < 3; k++)
          squares[Math.floor(y / DOTS) * cols + Math.floor(x / DOTS)] +=
            (wanted.data[4 * dot + k] - found.data[at + k]) ** 2;
      }
      best = Math.max(best, squares.filter((sum) => sum < 3 * (DOTS * ALIKE) ** 2).length / squares.length);
    }
  }
  return best;
}
