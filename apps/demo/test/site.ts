import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { describeInBrowser, launchBrowser, serveSite } from "@puzzlewerk/tooling/testing/browser";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const FOLDER = "some/sub-path/";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export type Open = (hash?: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * Runs tests on the built site, served from a sub-path, by default without cross-origin isolation.
 * A test fails if its page logs an error or asks for anything outside that folder.
 */
export function describeSite(title: string, body: (open: Open) => void, isolations = [false]) {
  describeInBrowser(title, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchBrowser();
      return () => browser.close();
    });
    describe.each(isolations)("isolated: %s", (isolated) => {
      let site: Awaited<ReturnType<typeof serveSite>>;
      beforeAll(async () => {
        site = await serveSite({ files: builtFiles(), isolated });
      });
      afterAll(() => site.close());
      body(async (hash = "", options = {}) => {
        const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", ...options });
        const page = await context.newPage();
        const problems = watch(page, site.url + FOLDER);
        onTestFinished(async () => {
          await context.close();
          expect(problems).toEqual([]);
        });
        await page.goto(site.url + FOLDER + hash);
        expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
        return page;
      });
    });
  });
}

export const builtFile = (url: string) => readFileSync(join(DIST, url.split(FOLDER)[1]));

function builtFiles() {
  const entries = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  const address = (path: string) => `/${FOLDER}${relative(DIST, path).replaceAll("\\", "/")}`;
  return Object.fromEntries(paths.map((path) => [address(path), readFileSync(path)]));
}

function watch(page: Page, home: string) {
  const problems: string[] = [];
  page.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT ?? 60_000));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(home)) problems.push(`asked for ${request.url()}`);
  });
  return problems;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const press = (page: Page, name: string | RegExp) => button(page, name).click();

/** Waits until the text is on the page. */
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const alerts = (page: Page, text: string | RegExp) =>
  page.getByRole("alert").filter({ hasText: text }).waitFor();

/** Waits until all of an element is on the screen, with no scrolling by the test. */
export const inSight = (element: Locator) =>
  expect
    .poll(
      () =>
        element.evaluate((shown) => {
          const { top, bottom } = shown.getBoundingClientRect();
          return top >= -1 && bottom <= innerHeight + 1;
        }),
      { timeout: 30_000 },
    )
    .toBe(true);

export const undo = (page: Page) => page.keyboard.press("Control+z");

export async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export interface Upload {
  name: string;
  buffer: Buffer;
}

export async function browse(page: Page, buttonName: string, files: Upload[]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, buttonName)]);
  await chooser.setFiles(files.map((file) => ({ ...file, mimeType: "application/octet-stream" })));
}

/** Drops or pastes files, or pastes text. */
export function deliver(page: Page, how: "drop" | "paste", content: Upload[] | string) {
  const items =
    typeof content === "string" ? content : content.map((file) => [file.name, file.buffer.toString("base64")]);
  return page.evaluate(
    ({ how, items }) => {
      const data = new DataTransfer();
      if (typeof items === "string") data.setData("text/plain", items);
      else {
        for (const [name, base64] of items) {
          data.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
        }
      }
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, items },
  );
}
