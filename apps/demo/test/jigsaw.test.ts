import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cellsOn, keys, layoutOn, redraws, setTile, solveAs, stage } from "./jigsaw-page.js";
import { builtFile, button, describeSite, inSight, PHONE, press, sees } from "./site.js";

/** Starts a solve, and presses a button once matching shows progress. The page presses it, so no solve ends first. */
async function interrupt(page: Page, name: string) {
  const pressed = await page.evaluateHandle((name) => {
    const named = (button: HTMLElement) => [button.textContent, button.title].includes(name);
    const done = new Promise<void>((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector<HTMLProgressElement>("progress[aria-label=Match]")?.value) return;
        observer.disconnect();
        [...document.querySelectorAll("button")].find(named)?.click();
        resolve();
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    return { done };
  }, name);
  await press(page, "Solve");
  await pressed.evaluate(({ done }) => done);
}

describeSite(
  "the first screen",
  (open) => {
    test("needs less than 150 kB of gzipped script, and solves the sample with one press", async () => {
      const page = await open("", { reducedMotion: "no-preference" });
      await sees(page, "ready to solve");
      const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const scripts = [...new Set(loaded)].filter((url) => /^http.*\.(js|wasm)$/.test(url));
      expect(scripts.length).toBeGreaterThan(1);
      expect(scripts.reduce((bytes, url) => bytes + gzipSync(builtFile(url)).length, 0)).toBeLessThan(150_000);

      await redraws(page, () => solveAs(page));
      expect(await page.locator(".verdict").innerText()).toMatch(/^Sure\./);
      expect(Number.parseFloat(await page.locator(".figures dd").first().innerText())).toBeGreaterThan(95);
      expect(await page.locator(".phases").innerText()).toMatch(/Match\s+[\d.]+ m?s\s+Assemble\s+[\d.]+ m?s/);
    });
  },
  [false, true],
);

describeSite("solving tiles", (open) => {
  test("has a confidence overlay, a before-and-after view and zoom", async () => {
    const page = await open();
    await setTile(page, 50, "96");
    await redraws(page, () => solveAs(page));
    await redraws(page, () => page.getByLabel("Confidence").check());
    await redraws(page, () => page.getByRole("radio", { name: "Before and after" }).check());
    await redraws(page, () => page.getByLabel("Line between before and after").press("Home"));
    await redraws(page, () => press(page, "Zoom in"));
    await redraws(page, () => press(page, "Show all"));
  });

  test("cancels, and starts again in mid-solve", async () => {
    const page = await open();
    await setTile(page, 8, "3,750");
    await page.getByLabel("Method").selectOption("genetic");
    await interrupt(page, "Cancel");
    await sees(page, "Cancelled.");

    await interrupt(page, "Cat");
    await sees(page, "chelsea.png in");
    await page.getByLabel("Method").selectOption("auto");
    await page.getByLabel("Noise").fill("2");
    await setTile(page, 50, "54");
    await solveAs(page);
    expect(await cellsOn(page)).toHaveLength(54);
  });

  test("steps through the LP's rounds, and compares the methods", async () => {
    const page = await open();
    await setTile(page, 50, "96");
    await page.getByLabel("Method").selectOption("lp");
    await solveAs(page);
    await redraws(page, () => page.getByRole("slider", { name: "Round" }).fill("0"));
    await sees(page, /[1-9][\d,]* kept.*\d rejected/);
    await press(page, "Next round");

    await press(page, "Compare all methods");
    await sees(page, "All methods have run.");
    expect(await page.getByText(/% of neighbours/).count()).toBe(6);
    await press(page, /^Greedy/);
    await sees(page, "Placed 96 tiles");
  });

  test("keeps tiles that were swapped and turned by hand, and solves the rest", async () => {
    const page = await open();
    await setTile(page, 50, "96");
    await page.getByLabel("Turn the tiles too").check();
    await solveAs(page);
    const before = await cellsOn(page);
    await keys(page, "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter", "r");
    await sees(page, /Row 1, column 3: tile \d+, locked/);
    const edited = await cellsOn(page);
    expect(edited[0]?.piece).toBe(before[2]?.piece);
    const placed = { piece: before[0]?.piece, turns: ((before[0]?.turns ?? 0) + 1) % 4 };
    expect(edited[2]).toMatchObject(placed);

    await stage(page).click();
    await press(page, "Lock");
    await button(page, "Unlock 2 tiles").waitFor();
    await solveAs(page, "Solve the rest");
    expect((await cellsOn(page))[2]).toMatchObject(placed);

    await press(page, "Turn the picture");
    const { cols, cells } = (await layoutOn(page)).puzzles[0];
    expect(cells[3 * cols - 1]).toMatchObject({ ...placed, turns: (placed.turns + 1) % 4 });
  });

  test("on a phone, a double click solves, no button covers a tile, and the comparison is in sight", async () => {
    const page = await open("", PHONE);
    await setTile(page, 50, "96");
    await button(page, "Solve").dblclick();
    await sees(page, "Placed 96 tiles");
    const [canvas, zoom] = [await stage(page).boundingBox(), await button(page, "Zoom in").boundingBox()];
    expect(zoom?.y).toBeGreaterThanOrEqual((canvas?.y ?? 0) + (canvas?.height ?? 0));
    await page.evaluate(() => scrollTo(0, 600));
    await press(page, "Compare all methods");
    await inSight(button(page, /^Automatic/));
  });

  test("solves 50 times in a row on 64 cores", async () => {
    const page = await open("#/magic");
    await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 64 }));
    await page.getByRole("link", { name: "Jigsaw" }).click();
    await setTile(page, 25, "384");
    // The page presses the button itself, which spares 50 round trips.
    const outcomes = await page.locator("[aria-label=Solver]").evaluate(async (card) => {
      const said = () => card.querySelector("[role=alert], .verdict strong")?.textContent;
      const until = (holds: () => unknown) =>
        new Promise<void>((resolve) => {
          new MutationObserver((_, observer) => {
            if (!holds()) return;
            observer.disconnect();
            resolve();
          }).observe(card, { subtree: true, childList: true });
        });
      const outcomes = [];
      while (outcomes.length < 50) {
        card.querySelector("button")?.click();
        await until(() => !said());
        await until(said);
        outcomes.push(said());
      }
      return outcomes;
    });
    expect(outcomes).toEqual(new Array(50).fill("Sure."));
  });

  test("says in plain words that a worker failed", async () => {
    const page = await open("#/magic");
    await page.route("**/workers/jigsaw.js", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: "setTimeout(() => { throw new Error('out of memory'); })",
      }),
    );
    page.removeAllListeners("pageerror");
    await page.getByRole("link", { name: "Jigsaw" }).click();
    expect(await page.getByRole("alert").innerText()).toMatch(/^The browser stopped this work/);
    await page.unrouteAll();
    await press(page, "Cat");
    await sees(page, "ready to solve");
  });
});
