// The puzzles that the verdict is fitted on: every kind that arrives, from easy to hopeless.
import type { SolveOptions } from "../../packages/jigsaw/src/model/options.js";
import { permutation, type Random } from "../../packages/placement/src/model/random.js";
import { printedPage } from "../testing/printed-page.js";
import {
  drawn,
  filled,
  flattened,
  framed,
  inLines,
  inWindow,
  type Picture,
  part,
  resized,
  type Scramble,
  savedAsJpeg,
  sheetOf,
  tilesOf,
  withGutters,
} from "../testing/scrambles.js";

export type Case = Scramble & { options?: SolveOptions };

/** Draws the choices that make one puzzle. */
export class Dice {
  constructor(
    private readonly photos: readonly Picture[],
    readonly random: Random,
  ) {}

  between(low: number, high: number): number {
    return low + Math.floor(this.random() * (high - low + 1));
  }

  oneOf<Item>(...items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** Part of a photo, at any scale, and now and then in a cartoon's flat colours or under a poster's print. */
  async photo(width: number, height: number, posters = 0.2): Promise<Picture> {
    const whole = this.oneOf(...this.photos);
    const zoom = Math.min(whole.width / width, whole.height / height) * (0.45 + 0.55 * this.random());
    const [across, down] = [Math.floor(width * zoom), Math.floor(height * zoom)];
    const view = part(whole, this.between(0, whole.width - across), this.between(0, whole.height - down), across, down);
    const photo = await resized(view, width, height);
    const style = this.random();
    return style < 0.15 ? flattened(photo) : style < 0.15 + posters ? this.poster(photo) : photo;
  }

  /** Panels and lettering, whose sharp edges may fall right on a true seam. */
  private async poster(photo: Picture): Promise<Picture> {
    const { width, height } = photo;
    const colour = (low: number, high: number): [number, number, number] => [
      this.between(low, high),
      this.between(low, high),
      this.between(low, high),
    ];
    for (let panels = this.between(0, 3); panels > 0; panels--) {
      const panel = filled(this.between(1, width), this.between(1, height >> 1), colour(150, 255));
      drawn(photo, panel, this.between(0, width >> 1), this.between(0, height));
    }
    const [zoom, ink] = [1 + 2 * this.random(), colour(0, 90)];
    const page = await resized(printedPage(480, 480, this.between(1, 1e6)), 480 * zoom, 480 * zoom);
    const print = filled(page.width, page.height, ink);
    for (let at = 0; at < print.data.length; at += 4) print.data[at + 3] = 255 - page.data[at];
    return drawn(photo, print, -this.between(0, 60), -this.between(0, 60));
  }

  /** A shuffled board, by default of 4 to 12 tiles a side. */
  async sheet(tile: number, options = {}, [least, most] = [4, 12]): Promise<ReturnType<typeof sheetOf>> {
    const photo = await this.photo(tile * this.between(least, most), tile * this.between(least, most));
    return sheetOf(photo, { tile, seed: this.between(1, 1e6), ...options });
  }
}

const asJpeg = async (scramble: Case & { input: Picture }, quality: number): Promise<Case> => ({
  ...scramble,
  input: await savedAsJpeg(scramble.input, quality),
});

export const TILE_CASES: ((dice: Dice) => Promise<Case>)[] = [
  // Clean, in any poses.
  (dice) => dice.sheet(dice.between(24, 64), dice.oneOf({}, { rotate: true }, { rotate: true, mirror: true })),
  // Small tiles, whose size is given.
  async (dice) => {
    const tile = dice.between(6, 20);
    return { ...(await dice.sheet(tile, {}, [6, 18])), options: { tile, rotate: false } };
  },
  // Noisy or worn.
  async (dice) => {
    const [tile, erode, noise] = [dice.between(20, 40), dice.oneOf(0, 1, 2, 3), dice.oneOf(0, 4, 10, 20)];
    const options = { tile: tile - 2 * erode, gap: dice.oneOf(undefined, 2 * erode), rotate: false };
    return { ...(await dice.sheet(tile, { erode, noise }, [5, 14])), options };
  },
  // Saved as a JPEG.
  async (dice) => asJpeg(await dice.sheet(dice.between(22, 64)), dice.between(25, 90)),
  // Scaled, and perhaps in a window.
  async (dice) => {
    const [sheet, factor] = [await dice.sheet(dice.between(28, 60), {}, [4, 10]), 0.6 + 0.9 * dice.random()];
    const input = await resized(sheet.input, factor * sheet.input.width, factor * sheet.input.height);
    return dice.random() < 0.5 ? asJpeg({ ...sheet, input }, 85) : { ...sheet, input: inWindow(input, 50, 60) };
  },
  // A few tiles.
  async (dice) => {
    const count = dice.between(2, 4);
    const sheet = await dice.sheet(dice.between(40, 110), { rotate: dice.random() < 0.2 }, [count, count]);
    return dice.random() < 0.3 ? sheet : asJpeg(sheet, dice.between(60, 95));
  },
  // A list of two to six tiles, now and then with a stranger.
  async (dice) => {
    const [tile, [cols, rows]] = [dice.between(30, 110), dice.oneOf([2, 1], [1, 2], [3, 1], [1, 3], [3, 2])];
    const photo = await dice.photo(4 * tile, 4 * tile);
    const sheet = sheetOf(part(photo, tile, tile, cols * tile, rows * tile), { tile, seed: dice.between(1, 1e6) });
    if (dice.random() < 0.75) return { ...sheet, input: tilesOf(sheet) };
    return { cols, rows, input: tilesOf(sheet).with(0, await dice.photo(tile, tile, 0)) };
  },
  // A sliding puzzle.
  async (dice) => {
    const [tile, count] = [dice.between(50, 110), dice.between(3, 5)];
    const photo = await dice.photo(tile * count, tile * count);
    drawn(photo, filled(tile, tile, [255, 255, 255]), tile * (count - 1), tile * (count - 1));
    const sheet = sheetOf(photo, { tile, seed: dice.between(1, 1e6) });
    return { ...sheet, input: withGutters(tilesOf(sheet), count, [dice.between(2, 5)], [50, 50, 50]) };
  },
  // A plain border.
  async (dice) => {
    const tile = dice.between(30, 64);
    const photo = await dice.photo(tile * dice.between(4, 10), tile * dice.between(4, 8));
    return sheetOf(framed(photo, dice.between(3, 24), dice.oneOf([0, 0, 0], [255, 255, 255])), { tile });
  },
  // Tiles of several photos, of which none or some belong together.
  async (dice) => {
    const [tile, count, each] = [dice.between(30, 64), dice.between(2, 6), dice.oneOf(1, 1, 2, 4)];
    const tiles: Picture[] = [];
    while (tiles.length < count * count) {
      const photo = await dice.photo(8 * tile, 6 * tile);
      const left = dice.between(0, 8 - each) * tile;
      for (let at = 0; at < each; at++) tiles.push(part(photo, left + at * tile, 3 * tile, tile, tile));
    }
    const mixed = Array.from(permutation(count * count, dice.random), (at) => tiles[at]);
    return { input: withGutters(mixed, count, [0], [0, 0, 0]), cols: count, rows: count };
  },
];

/** Shuffled lines of one pixel, some too short or too damaged to be ordered. */
export async function lineCase(dice: Dice): Promise<Case> {
  const [width, height] = [dice.between(80, 800), dice.oneOf(12, 40, 150, 300, 400, 600)];
  const expected = await dice.photo(width, height, 0);
  const lines = inLines(expected, "columns", dice.random);
  const input = dice.random() < 0.75 ? lines : await savedAsJpeg(lines, dice.between(30, 98));
  return { input, expected, cols: 12, rows: Math.min(9, height >> 2), options: { tile: { width: 1, height } } };
}
