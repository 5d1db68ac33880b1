import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), "puzzlewerk-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries({ "apps/cli/src/main.ts": "", ...files })) {
    mkdirSync(join(cwd, dirname(path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const script = fileURLToPath(new URL("check.mjs", import.meta.url));
  return spawnSync(process.execPath, [script], { cwd, encoding: "utf8" });
}

const oneWay = {
  "packages/new/src/a/x.ts": 'export * from "../b/deep/y.js";',
  "packages/new/src/b/deep/y.ts": 'import "@puzzlewerk/pool/worker";',
  "packages/pool/package.json": "{}",
};

test("imports that point one way pass", () => {
  expect(check(oneWay)).toMatchObject({ status: 0, stderr: "" });
});

test("a type-only cycle through subfolders, and each import against the layers, is named", () => {
  const { status, stderr } = check({
    ...oneWay,
    "packages/new/src/b/z.ts": 'import type { X } from "../a/x.js";',
    "packages/lux/src/index.ts": 'import type { Pool } from "@puzzlewerk/pool";',
    "packages/placement/src/model/pose.ts": 'export const later = () => import("../refine/swap.js");',
    "packages/placement/src/refine/swap.ts": "",
    "apps/cli/src/shapes/solve.ts": 'import "../jigsaw/flags.js";',
    "apps/cli/src/jigsaw/flags.ts": "",
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/each other:\n.*b\/z\.ts -> .*x\.ts\n.*a\/x\.ts -> .*y\.ts/);
  expect(stderr).toMatch(/no other of ours:\n.*lux/);
  expect(stderr).toMatch(/lower layers:\n.*model\/pose/);
  expect(stderr).toMatch(/through shared\/:\n.*shapes\/solve/);
});
