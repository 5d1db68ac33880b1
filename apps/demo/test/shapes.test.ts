import { cut, parseLayout, score } from "@puzzlewerk/shapes";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import sharp from "sharp";
import { expect, test } from "vitest";
import { alerts, browse, deliver, describeSite, downloadFrom, press, sees } from "./site.js";

describeSite("interlocking pieces", (open) => {
  test("cuts a photo and solves it, then solves a dropped scan", async () => {
    const page = await open();
    await page.getByRole("radio", { name: "Jigsaw pieces" }).click();
    await sees(page, "pieces, ready to solve");
    await page.getByRole("slider", { name: "Pieces" }).fill("24");
    await sees(page, "in 24 pieces, ready");
    await press(page, "Solve");
    await sees(page, "Placed 24 pieces");
    expect(await page.locator(".figures dd").allTextContents()).toEqual(["100%", "100%"]);
    await page.getByRole("radio", { name: "Guide" }).check();
    await sees(page, "Each piece shows its row");
    for (const name of ["Picture", "Guide"]) {
      expect((await sharp((await downloadFrom(page, name)).buffer).metadata()).format).toBe("png");
    }

    await browse(page, "Your own photo", [{ name: "notes.txt", buffer: Buffer.from("no picture") }]);
    await alerts(page, "is not a picture");
    const { picture, truth } = await cut(await loadPhoto("coffee.png"), { grid: { cols: 4, rows: 3 }, workers: 0 });
    const raw = { width: picture.width, height: picture.height, channels: 4 } as const;
    await deliver(page, "drop", [{ name: "scan.png", buffer: await sharp(picture.data, { raw }).png().toBuffer() }]);
    await sees(page, /scan.png in \d+ pieces/);
    await page.getByLabel("Scans of real pieces").check();
    await sees(page, "scan.png, ready");
    await page.getByLabel("By shape alone").check();
    await press(page, "Solve");
    await press(page, "Turn the picture");
    const layout = parseLayout(`${(await downloadFrom(page, "Layout")).buffer}`);
    expect(layout.puzzles[0]).toMatchObject({ cols: 3, rows: 4 });
    expect(score(layout, truth).perfect).toBe(true);
  });
});
