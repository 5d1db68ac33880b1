// Playwright drives only its own build of Firefox, so these tests use Puppeteer over WebDriver BiDi.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { env } from "node:process";
import { serveSite } from "@puzzlewerk/tooling/testing/browser";
import { type Browser, launch, type Page } from "puppeteer-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DIST } from "./site.js";
import { FIRST, LINK, SOLUTION } from "./sudoku-page.js";

const onPath = (env.PATH ?? "")
  .split(delimiter)
  .flatMap((dir) => ["firefox-esr", "firefox"].map((name) => join(dir, name)));
const executablePath = env.PUZZLEWERK_FIREFOX || onPath.find((path) => existsSync(path));

function describeInFirefox(title: string, settings: object, body: (open: (hash: string) => Promise<Page>) => void) {
  describe.runIf(executablePath || env.PUZZLEWERK_REQUIRE_BROWSER)(title, () => {
    let browser: Browser;
    let site: Awaited<ReturnType<typeof serveSite>>;
    beforeAll(async () => {
      if (!executablePath) throw new Error("No Firefox found: install it, or set PUZZLEWERK_FIREFOX to its path.");
      site = await serveSite({ root: DIST });
      const extraPrefsFirefox = { "ui.prefersReducedMotion": 1, ...settings };
      browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 120_000 });
      return () => Promise.all([browser.close(), site.close()]);
    });
    body(async (hash) => {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.setDefaultTimeout(90_000);
      page.on("pageerror", (error) => errors.push(error));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      await page.goto(site.url + hash);
      return page;
    });
  });
}

const sees = (page: Page, text: string) =>
  page.waitForFunction((wanted) => document.body.textContent.includes(wanted), { polling: 200 }, text);

async function press(page: Page, name: string) {
  await (
    await page.waitForSelector(`xpath///button[normalize-space()="${name}" and not(@aria-disabled="true")]`)
  )?.click();
}

describeInFirefox("in Firefox", {}, (open) => {
  test.each(["jigsaw", "interlocking", "fragments"])("#/%s cuts up the sample and solves it", async (kind) => {
    const page = await open(`#/${kind}`);
    await sees(page, "ready to solve");
    await press(page, "Solve");
    await sees(page, "Placed");
    expect(await page.$eval(".figures dd", (figure) => Number.parseFloat(figure.textContent))).toBeGreaterThan(90);
  });

  test("Sudoku takes a move, keeps it over a reload, and gives a hint", async () => {
    const page = await open(LINK);
    await sees(page, "rated");
    await page.keyboard.type(`${SOLUTION[FIRST]}`);
    await page.reload();
    await press(page, "Hint");
    await sees(page, "Look at");
    expect(await page.$eval(".sudoku-grid .entry", (entries) => entries.textContent.trim())).toBe(`${SOLUTION[FIRST]}`);
  });

  test("a magic square is built, and another checked", async () => {
    const page = await open("#/magic");
    await sees(page, "adds up to 505");
    await press(page, "Watch it being built");
    await sees(page, "has the letter");
    await page.click(".segments label:last-child");
    await (await page.waitForSelector("textarea"))?.type("8 1 6\n3 5 7\n4 9 2");
    await sees(page, "adds up to 15");
    expect(await page.$$(".numbers text")).toHaveLength(9);
  });
});

describeInFirefox("in Firefox, resisting fingerprinting", { "privacy.resistFingerprinting": true }, (open) => {
  test("the page says why it cannot read a picture", async () => {
    const page = await open("");
    const alert = await page.waitForSelector("[role=alert]");
    expect(await alert?.evaluate((shown) => shown.textContent)).toContain("privacy.resistFingerprinting");
  });
});
