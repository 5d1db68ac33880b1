import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { score, shuffle } from "@puzzlewerk/jigsaw";
import { latin, printedPage, shredded } from "@puzzlewerk/tooling/testing/printed-page";
import { zipSync } from "fflate";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { onGround } from "../../../packages/jigsaw/test/shreds/scanner.js";
import {
  cat,
  coffee,
  drop,
  imageOf,
  keys,
  layoutOn,
  pngOf,
  raw,
  redraws,
  scrambled,
  solveAs,
  tileFiles,
  turned,
} from "./jigsaw-page.js";
import { alerts, browse, deliver, describeSite, downloadFrom, inSight, PHONE, press, sees } from "./site.js";

const NOTES = { name: "<img src=x>.png", buffer: Buffer.from("no picture") };

describeSite("opening pictures", (open) => {
  test("solves a scramble in PNG, TIFF or PPM, and gives the original's pixels back", async () => {
    const page = await open();
    const rgb = await imageOf(scrambled.picture).removeAlpha().raw().toBuffer();
    const files = [
      await pngOf("<i>cat.png", scrambled.picture),
      {
        name: "scan.tif",
        buffer: await imageOf(scrambled.picture).removeAlpha().tiff({ compression: "lzw" }).toBuffer(),
      },
      { name: "cat.ppm", buffer: Buffer.concat([Buffer.from("P6\n450 300\n255\n"), rgb]) },
    ];
    for (const file of files) {
      await drop(page, [file], "scrambled tiles");
      await solveAs(page);
      const { buffer } = await downloadFrom(page, "Picture");
      expect((await sharp(buffer).ensureAlpha().raw().toBuffer()).equals(cat)).toBe(true);
    }
    const cmyk = await imageOf(scrambled.picture)
      .removeAlpha()
      .toColourspace("cmyk")
      .tiff({ compression: "lzw" })
      .toBuffer();
    await drop(page, [{ name: "print.tif", buffer: cmyk }], "scrambled tiles");
    await page.getByLabel("Tile size").fill("big");
    await press(page, "Solve");
    await alerts(page, "“big” is no tile size");
    await page.getByLabel("Tile size").fill("5000");
    await press(page, "Solve");
    await alerts(page, "5000");
    expect(await page.getByRole("alert").innerText()).not.toContain("`");
  });

  test("tells a 3x3 and a resized scramble from a photo, and scores neither", async () => {
    const page = await open();
    const few = shuffle({ ...raw, data: cat }, { tile: { width: 150, height: 100 } });
    const resized = await imageOf(scrambled.picture).resize(413).png().toBuffer();
    for (const file of [await pngOf("few.png", few.picture), { name: "resized.png", buffer: resized }]) {
      await drop(page, [file], "scrambled tiles");
      await solveAs(page);
      await sees(page, file.name === "few.png" ? "Placed 9 tiles" : "Placed 54 tiles");
      expect(await page.locator(".figures").count()).toBe(0);
    }
    // A second solve that moves nothing says what the first did.
    const first = await layoutOn(page);
    await keys(page, "ArrowRight", "l");
    await solveAs(page, "Solve the rest");
    expect(await layoutOn(page)).toEqual(first);
  });

  test("doubts a wrong result, and offers the cure as a button", async () => {
    const page = await open("", PHONE);
    await drop(page, [await pngOf("turned.png", turned.picture)], "scrambled tiles");
    await page.getByLabel("Turned tiles").selectOption("no");
    await solveAs(page);
    expect(await page.locator(".verdict").innerText()).toMatch(/^(Doubtful|Failed)\./);
    await inSight(page.locator(".verdict"));
    await press(page, "Try with turned tiles");
    await sees(page, "Sure.");
  });

  test("puts a page together from two scans of shreds, of unlike sizes, and shows where it doubts", async () => {
    const page = await open();
    const strips = shredded(printedPage(440, 1400, 3, latin), 44, 4);
    const sheets = [
      [7, 2, 9, 0, 4, 5, 1],
      [8, 3, 6],
    ].map((some, at) =>
      pngOf(
        `scan${at}.png`,
        onGround(
          some.map((strip) => strips[strip]),
          [0, 0, 0],
        ),
      ),
    );
    await drop(page, await Promise.all(sheets), "scrambled tiles or strips");
    await solveAs(page);
    await sees(page, "Placed 10 strips");
    const { puzzles } = await layoutOn(page);
    expect(puzzles[0].cells.map((cell) => cell?.piece)).toEqual([3, 6, 1, 8, 4, 5, 9, 0, 7, 2]);
    await redraws(page, () => page.getByLabel("Heat map").check());
    await redraws(page, () => press(page, "Turn the picture"));
  });

  test("scrambles a pasted photo, and says when it was scaled down", async () => {
    const page = await open();
    await sees(page, "ready to solve");
    await deliver(page, "paste", [
      { name: "mine.jpg", buffer: await imageOf(coffee).resize(2100, 600).jpeg().toBuffer() },
    ]);
    await sees(page, "“mine.jpg” looks like an ordinary photo");
    await sees(page, "scaled down from 2100 × 600 to 2048 × 586");
  });

  test("opens tiles from a folder or a zip, and adds more", async () => {
    const page = await open();
    const tiles = await tileFiles(scrambled.picture, 50);
    const folder = mkdtempSync(join(tmpdir(), "tiles-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const { name, buffer } of [...tiles, { ...NOTES, name: "notes.txt" }])
      writeFileSync(join(folder, name), buffer);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "A folder")]);
    await chooser.setFiles(folder);
    await sees(page, "Left out notes.txt: not a picture");
    await sees(page, "54 tiles, ready");

    const zipped = zipSync(Object.fromEntries(tiles.slice(0, 50).map(({ name, buffer }) => [`tiles/${name}`, buffer])));
    await browse(page, "Open pictures", [{ name: "tiles.zip", buffer: Buffer.from(zipped) }]);
    await sees(page, "50 tiles, ready");
    await browse(page, "Add more pictures", tiles.slice(50));
    await sees(page, "54 tiles, ready");
    await solveAs(page);
    const layout = await layoutOn(page);
    expect(layout.files).toHaveLength(54);
    expect(score(layout, scrambled.truth).perfect).toBe(true);
  });

  test("names what it cannot open, where a phone shows it, and keeps what was there", async () => {
    const page = await open("", PHONE);
    await sees(page, "ready to solve");
    const floats = await imageOf(coffee)
      .toColourspace("scrgb")
      .tiff({ compression: "lzw", predictor: "float" })
      .toBuffer();
    const refusals = [
      [NOTES, "“<img src=x>.png” is not a picture"],
      [{ name: "phone.jpg", buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic") }, "is a HEIC photo"],
      [{ name: "cut.tif", buffer: Buffer.from("II*\0\x08\0\0\0") }, "a TIFF file that is damaged"],
      [{ name: "floats.tif", buffer: floats }, "of a kind that the page cannot open"],
      [{ name: "huge.ppm", buffer: Buffer.from("P6 90000 90000 255 ") }, "million pixels"],
    ] as const;
    for (const [file, message] of refusals) {
      await page.evaluate(() => scrollTo(0, 0));
      await deliver(page, "drop", [file]);
      await alerts(page, message);
      await inSight(page.getByRole("alert"));
    }
    await sees(page, "coffee.png in");
  });
});
