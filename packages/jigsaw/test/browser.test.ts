import { createRequire } from "node:module";
import { type Layout, score, shuffle, solve } from "@puzzlewerk/jigsaw";
import {
  bundleForBrowser,
  describeInBrowser,
  launchBrowser,
  openPage,
  type SiteOptions,
  serveSite,
} from "@puzzlewerk/tooling/testing/browser";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const TILE = 28;
const WORKERS = 2;
const STRICT_POLICY = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const { resolve } = createRequire(import.meta.url);
const { picture, truth } = shuffle(await loadPhoto("coffee.png"), { tile: TILE, seed: 3 });

describeInBrowser("solve in Chromium", () => {
  let browser: Browser;
  let files: Record<string, string | Uint8Array>;
  beforeAll(async () => {
    browser = await launchBrowser();
    files = {
      "/jigsaw.js": await bundleForBrowser(resolve("@puzzlewerk/jigsaw")),
      "/worker.js": await bundleForBrowser(resolve("@puzzlewerk/jigsaw/worker")),
      "/pixels": new Uint8Array(picture.data),
    };
  });
  afterAll(() => browser?.close());

  /** Evaluates `code` in a fresh page that has `solve` and `picture`, and notes the workers that it starts. */
  async function inPage(siteOptions: SiteOptions, code: string) {
    const site = await serveSite({ ...siteOptions, files });
    const { page, errors } = await openPage(browser, site.url);
    const workers: string[] = [];
    page.on("worker", (worker) => workers.push(worker.url()));
    try {
      const result = await page.evaluate<Layout>(`(async () => {
        const { solve } = await import("/jigsaw.js");
        const pixels = new Uint8ClampedArray(await (await fetch("/pixels")).arrayBuffer());
        const picture = new ImageData(pixels, ${picture.width});
        const createWorker = () => new Worker("/worker.js", { type: "module" });
        return ${code};
      })()`);
      expect(workers.length).toBeLessThanOrEqual(WORKERS);
      const scripts = new Set(workers.map((url) => (url.startsWith("blob:") ? "blob" : url.replace(site.url, ""))));
      return { result, isolated: await page.evaluate("crossOriginIsolated"), scripts: [...scripts], errors };
    } finally {
      await page.close();
      await site.close();
    }
  }

  test("on 64 cores, many small solves in a row need two workers and a few WebAssembly memories", async () => {
    const counting = `let memories = 0;
      WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct: (real, args) => (memories++, new real(...args)) });`;
    const { result, errors } = await inPage(
      {},
      `(async () => {
        Object.defineProperty(navigator, "hardwareConcurrency", { value: 64 });
        ${counting}
        for (const workers of [undefined, 0]) for (let run = 0; run < 4; run++) await solve(picture, { tile: 40, workers });
        return memories;
      })()`,
    );
    expect(errors).toEqual([]);
    expect(result).toBeGreaterThan(0);
    expect(result).toBeLessThanOrEqual(4);
  });

  describe.each(["auto", "lp"] as const)("by %s", (method) => {
    const options = { tile: TILE, method, workers: WORKERS };
    let inNode: Layout;
    beforeAll(async () => {
      inNode = await solve(picture, options);
    });

    test.each([true, false])("gives Node's layout on real workers (isolated: %s)", async (isolated) => {
      const seen = await inPage({ isolated }, `solve(picture, ${JSON.stringify(options)})`);
      expect(seen).toEqual({ result: inNode, isolated, scripts: ["blob"], errors: [] });
      expect(score(seen.result, truth).neighbor).toBeGreaterThan(0.95);
    });

    test("runs on the caller's own workers under a strict policy, and reuses them", async () => {
      const call = `solve(picture, { ...${JSON.stringify(options)}, createWorker })`;
      const seen = await inPage({ headers: STRICT_POLICY }, `${call}.then(() => ${call})`);
      expect(seen).toEqual({ result: inNode, isolated: false, scripts: ["worker.js"], errors: [] });
    });
  });
});
