// The size of the first screen, and the longest main-thread task while the page solves 3,300 tiles.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import sharp from "sharp";

const [COLS, ROWS, TILE] = [66, 50, 28];
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Node 20 cannot import TypeScript.
const helpers = here("../node_modules/.cache/browser.mjs");
const entryPoints = [here("../../../tooling/testing/browser.ts")];
await build({ entryPoints, outfile: helpers, bundle: true, format: "esm", packages: "external", platform: "node" });
const { launchBrowser, serveSite } = await import(helpers);

/** The four sample photos, enlarged to fill a quarter each. */
async function largePhoto() {
  const [width, height] = [(COLS * TILE) / 2, (ROWS * TILE) / 2];
  const quarters = ["coffee.png", "chelsea.png", "ihc.png", "rocket.jpg"].map(async (file, index) => ({
    input: await sharp(here(`../dist/photos/${file}`))
      .resize(width, height)
      .png()
      .toBuffer(),
    left: (index % 2) * width,
    top: Math.floor(index / 2) * height,
  }));
  const create = { width: 2 * width, height: 2 * height, channels: 3, background: "#000" };
  return sharp({ create })
    .composite(await Promise.all(quarters))
    .png()
    .toBuffer();
}

async function solve(page) {
  await page.getByRole("button", { name: /^Solve/ }).click();
  await page.getByText(/^Placed/).waitFor();
}

async function reportSize(page) {
  const scripts = new Set();
  page.context().on("request", (request) => /^http.*\.(js|wasm)$/.test(request.url()) && scripts.add(request.url()));
  const size = (url) => gzipSync(readFileSync(here(`../dist${new URL(url).pathname}`))).length;
  const kilobytes = () => ([...scripts].reduce((sum, url) => sum + size(url), 0) / 1000).toFixed(1);
  await page.goto(site.url);
  await page.getByText("ready to solve").waitFor();
  const atFirst = kilobytes();
  await solve(page);
  console.log(`First screen: ${atFirst} kB of gzipped script and wasm (budget 150), ${kilobytes()} kB once solved`);
}

async function reportLongestTask(page, method) {
  await page.getByLabel("Method").selectOption(method);
  // A trace, since the page's own observer hears only of tasks past 50 ms.
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await solve(page);
  // Until the last tile has landed.
  await page.waitForTimeout(1600);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  const longest = (field) => Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  const status = await page.locator(".status p").innerText();
  console.log(
    `${method}: longest task ${longest("dur")} ms (budget 100); most CPU in one task ${longest("tdur")} ms. ${status}`,
  );
}

const site = await serveSite({ root: here("../dist") });
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await reportSize(page);
  await page.setInputFiles("[type=file][multiple]", {
    name: "large.png",
    mimeType: "image/png",
    buffer: await largePhoto(),
  });
  // Four photos in a square may well pass for a scramble.
  const reading = page.locator(".reading button");
  if ((await reading.innerText()).includes("cut it up")) await reading.click();
  await page.getByText("large.png in").waitFor();
  await page.getByLabel("Tile size").fill(`${TILE}`);
  await page.getByText("in 3,300 tiles").waitFor();
  for (const method of process.argv.length > 2 ? process.argv.slice(2) : ["auto"])
    await reportLongestTask(page, method);
} finally {
  await browser.close();
  await site.close();
}
