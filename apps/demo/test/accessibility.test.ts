import { generate } from "@puzzlewerk/sudoku";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { pngOf, turned } from "./jigsaw-page.js";
import { deliver, describeSite, PHONE, press, sees } from "./site.js";

async function audit(page: Page) {
  if (await page.evaluate(() => !("axe" in globalThis))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

/** Presses Tab until the control has the focus, then Enter. */
async function tabTo(page: Page, text: string) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement?.textContent === wanted, text)) {
      return page.keyboard.press("Enter");
    }
  }
  throw new Error(`Tab never reaches "${text}".`);
}

describeSite("accessibility", (open) => {
  test.each([
    ["a desktop", {}],
    ["a small phone", { ...PHONE, viewport: { width: 360, height: 740 } }],
  ])("on %s, every screen is reached by keyboard, fits, and passes axe in light and dark", async (_, device) => {
    const page = await open("", device);
    await sees(page, "ready to solve");
    await audit(page);
    await tabTo(page, "Solve");
    await sees(page, "Placed");
    await page.getByRole("radio", { name: "Before and after" }).check();
    await audit(page);

    await page.getByRole("radio", { name: "Tiles" }).press("ArrowRight");
    await sees(page, "pieces, ready to solve");
    await audit(page);
    await deliver(page, "drop", [await pngOf("mine.png", turned.picture)]);
    await sees(page, "looks like");
    await page.getByLabel("Turned tiles").selectOption("no");
    await press(page, "Solve");
    await sees(page, "Try with");
    await audit(page);

    // Left alone, the page would generate a puzzle at random.
    const last = JSON.stringify({ version: 1, puzzle: generate({ seed: 1, level: "medium" }).digits.join("") });
    await page.evaluate((entry) => localStorage.setItem("puzzlewerk.sudoku.last", entry), last);
    await tabTo(page, "Sudoku");
    await sees(page, "rated");
    await tabTo(page, "Hint");
    await sees(page, "Look at");
    await press(page, "Restart");
    await sees(page, "Recent games");
    await audit(page);

    await tabTo(page, "Magic squares");
    await sees(page, "adds up to 505");
    await press(page, "Previous block");
    await audit(page);
  });
});
