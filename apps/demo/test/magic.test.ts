import { magicSquare, parseSquare } from "@puzzlewerk/lux";
import { expect, test } from "vitest";
import {
  alerts,
  browse,
  button,
  deliver,
  describeSite,
  downloadFrom,
  inSight,
  PHONE,
  press,
  sees,
  undo,
} from "./site.js";

describeSite("the magic-square tab", (open) => {
  test("builds LUX block by block, and exports", async () => {
    const page = await open("#/magic");
    const texts = (selector: string) => page.locator(`.square-board ${selector}`).allTextContents();
    await page.getByLabel("Order", { exact: true }).fill("6");
    await sees(page, "adds up to 111");
    expect(await texts(".sums text")).toEqual(new Array(14).fill("111"));

    await page.getByRole("slider").fill("0");
    await press(page, "Next block");
    await sees(page, "Block 1 has the letter L");
    expect(await texts(".numbers text")).toEqual(["4", "1", "2", "3"]);
    expect(await texts(".letter")).toHaveLength(8);
    expect(await texts("polyline")).toHaveLength(1);
    await page.getByRole("slider").fill("8");
    await press(page, "Play");
    await sees(page, "9 of 9");

    expect(`${(await downloadFrom(page, "Download")).buffer}`).toContain("<polyline");
    await page.getByLabel("Method").selectOption("matlab");
    await page.getByLabel("Format").selectOption("csv");
    const { name, buffer } = await downloadFrom(page, "Download");
    expect([name, parseSquare(`${buffer}`)]).toEqual(["square-6.csv", magicSquare(6, { method: "matlab" })]);

    await page.getByLabel("Method").selectOption("siamese");
    await alerts(page, "needs an odd order");
  });

  test("checks a pasted or opened square, and shows pasted text as text", async () => {
    const page = await open("#/magic");
    await sees(page, "adds up to 505");
    await deliver(page, "paste", "8\t1\t6\n3\t5\t9\n4\t9\t2");
    await sees(page, "Row 2 has 2 too many");
    await page.locator("textarea").fill("8 1 6\n3 <b>5</b> 7\n4 9 2");
    await alerts(page, 'Row 2, column 2: "<b>5</b>" is not a number');
    await browse(page, "Open a file", [{ name: "a.txt", buffer: Buffer.from("\ufeff2 7 6\n9 5 1\n4 3 8", "utf16le") }]);
    await sees(page, "Every line adds up to 15");
    expect(await page.locator(".properties .holds").allTextContents()).toContain("Associative: yes");
  });

  test("keeps a paste apart from the example, the export format, and only the latest error", async () => {
    const page = await open("#/magic", { permissions: ["clipboard-read", "clipboard-write"] });
    const order = page.getByLabel("Order", { exact: true });
    await page.getByLabel("Format").selectOption("latex");
    await order.clear();
    await order.pressSequentially("20");
    expect((await downloadFrom(page, "Download")).name).toBe("square-20.tex");

    await page.getByLabel("Check yours").check();
    await sees(page, "The example: Magic.");
    await page.evaluate(() => navigator.clipboard.writeText("8 1 6\n3 5 7\n4 9 2"));
    await page.locator("textarea").press("Control+v");
    await sees(page, "Every line adds up to 15");
    await browse(page, "Open a file", [{ name: "a.txt", buffer: Buffer.from("1 2\n3 4") }]);
    await sees(page, "Not magic.");
    await undo(page);
    await sees(page, "Every line adds up to 15");

    await browse(page, "Open a file", [{ name: "a.bin", buffer: Buffer.from([0, 1, 2]) }]);
    await alerts(page, "is not a text file");
    await page.getByLabel("Build one").check();
    await order.fill("0");
    await alerts(page, "Choose an order");
  });

  test("on a phone, plays LUX beside its board, and enlarges order 50 until it can be read", async () => {
    const page = await open("#/magic", PHONE);
    await press(page, "Watch it being built");
    await inSight(page.locator(".sheet"));
    await inSight(button(page, "Pause"));

    await page.getByLabel("Order", { exact: true }).fill("50");
    await sees(page, "adds up to 62525");
    for (let presses = 0; presses < 5; presses++) await press(page, "Zoom in");
    expect((await page.locator(".numbers text").first().boundingBox())?.height).toBeGreaterThan(12);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
