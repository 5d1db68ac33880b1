import * as fragments from "@puzzlewerk/fragments";
import * as shapes from "@puzzlewerk/shapes";
import sharp from "sharp";
import { expect, test } from "vitest";
import { cat, coffee, drop, pngOf, raw, solveAs } from "./jigsaw-page.js";
import { browse, describeSite, downloadFrom, press, sees, undo } from "./site.js";

describeSite("loose pieces", (open) => {
  test.each([
    ["interlocking", "Pieces", "24 pieces"],
    ["fragments", "Fragments", "8 fragments"],
  ])("#/%s cuts a photo, solves it, and draws a guide", async (kind, slider, pieces) => {
    const page = await open(`#/${kind}`);
    await sees(page, "ready to solve");
    await page.getByRole("slider", { name: slider }).fill(`${Number.parseInt(pieces, 10)}`);
    await sees(page, `in ${pieces}, ready`);
    await solveAs(page);
    await sees(page, `Placed ${pieces}`);
    await sees(page, "Sure.");
    expect(await page.locator(".figures dd").allTextContents()).toEqual(["100%", "100%"]);
    await page.getByRole("radio", { name: "Guide" }).check();
    await sees(page, "Its arrow points");
    const { width, height } = await sharp((await downloadFrom(page, "Picture")).buffer).metadata();
    expect(width).toBeGreaterThan(height);
    expect((await sharp((await downloadFrom(page, "Guide")).buffer).metadata()).format).toBe("png");
  });

  test("knows a scan of jigsaw pieces, takes a box picture, and adds a second scan", async () => {
    const page = await open();
    const { picture, truth } = await shapes.cut(coffee, { grid: { cols: 4, rows: 3 }, workers: 0 });
    const layoutOn = async () => shapes.parseLayout(`${(await downloadFrom(page, "Layout")).buffer}`);
    await drop(page, [await pngOf("scan.png", picture)], "loose jigsaw pieces");
    expect(page.url()).toContain("#/interlocking");
    // The box lies on its side, and so must the result.
    const box = await sharp(coffee.data, { raw: { ...coffee, channels: 4 } })
      .rotate(90)
      .png()
      .toBuffer();
    await browse(page, "Box picture", [{ name: "box.png", buffer: box }]);
    await sees(page, "box.png");
    await solveAs(page);
    const layout = await layoutOn();
    expect(layout.puzzles[0]).toMatchObject({ cols: 3, rows: 4 });
    expect(shapes.score(layout, truth).perfect).toBe(true);
    await page.getByRole("radio", { name: "On the box" }).check();
    await page.getByRole("application", { name: "The pieces with their places" }).waitFor();

    await browse(page, "Add more pictures", [await pngOf("second.png", picture)]);
    await sees(page, "2 pictures, ready");
    await undo(page);
    await sees(page, "Placed 12 pieces");
  });

  test("knows fragments, and turns them as a whole", async () => {
    const page = await open();
    const { picture, truth } = await fragments.cut({ ...raw, data: cat }, { pieces: 6, workers: 0 });
    await drop(page, [await pngOf("torn.png", picture)], "loose fragments");
    await solveAs(page);
    await press(page, "Turn the picture");
    const layout = fragments.parseLayout(`${(await downloadFrom(page, "Layout")).buffer}`);
    expect(fragments.score(layout, truth).perfect).toBe(true);
  });
});
