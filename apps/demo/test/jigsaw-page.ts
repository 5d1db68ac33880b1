import { type Layout, type Picture, parseLayout, shuffle } from "@puzzlewerk/jigsaw";
import { loadPhoto, photoPath } from "@puzzlewerk/tooling/testing/photos";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect } from "vitest";
import { deliver, downloadFrom, press, sees, type Upload } from "./site.js";

export const raw = { width: 450, height: 300, channels: 4 } as const;
export const cat = await sharp(photoPath("chelsea.png"))
  .extract({ left: 0, top: 0, ...raw })
  .ensureAlpha()
  .raw()
  .toBuffer();
export const coffee = await loadPhoto("coffee.png");
export const scrambled = shuffle({ ...raw, data: cat }, { tile: 50 });
export const turned = shuffle({ ...raw, data: cat }, { tile: 50, rotate: true });

export const imageOf = ({ width, height, data }: Picture) => sharp(data, { raw: { width, height, channels: 4 } });
export const pngOf = async (name: string, picture: Picture): Promise<Upload> => ({
  name,
  buffer: await imageOf(picture).png().toBuffer(),
});

/** A picture's tiles, a file each. */
export function tileFiles(picture: Picture, size: number, stem = "") {
  const cols = Math.floor(picture.width / size);
  const files = Array.from({ length: cols * Math.floor(picture.height / size) }, async (_, piece) => {
    const area = { left: size * (piece % cols), top: size * Math.floor(piece / cols), width: size, height: size };
    return { name: `${stem}${piece}.png`, buffer: await imageOf(picture).extract(area).png().toBuffer() };
  });
  return Promise.all(files);
}

export const layoutOn = async (page: Page): Promise<Layout> =>
  parseLayout(`${(await downloadFrom(page, "Layout")).buffer}`);
export const cellsOn = async (page: Page) => (await layoutOn(page)).puzzles[0].cells;
export const stage = (page: Page) => page.getByRole("application");

export async function keys(page: Page, ...names: string[]) {
  for (const name of names) await stage(page).press(name);
}

export async function setTile(page: Page, size: number, tiles: string) {
  await sees(page, "ready to solve");
  await page.getByLabel("Tile size").fill(`${size}`);
  await sees(page, `in ${tiles} tiles, ready`);
}

export async function solveAs(page: Page, action = "Solve") {
  await press(page, action);
  await sees(page, /^Placed [\d,]+ \w+ in/);
}

/** Drops files, and waits until the page says what they look like. */
export async function drop(page: Page, files: Upload[], looksLike: string) {
  await page.locator("[aria-label=Solver]").waitFor();
  await deliver(page, "drop", files);
  await sees(page, `${files.length > 1 ? "pictures look" : `“${files[0].name}” looks`} like ${looksLike}`);
}

/** The stage's picture, once any frame that is due has been painted. */
const drawn = (page: Page) =>
  stage(page).evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

/** Does something, and waits until the stage shows another picture. */
export async function redraws(page: Page, action: () => Promise<unknown>) {
  const before = await drawn(page);
  await action();
  await expect.poll(async () => (await drawn(page)) !== before, { timeout: 30_000 }).toBe(true);
}
