import type { Worker } from "node:worker_threads";
import { afterEach, expect, test, vi } from "vitest";
import { closeWorkers, solve } from "../dist/index.js";
import { alone, torn } from "./scenes.js";

vi.setConfig({ testTimeout: 120_000 });
afterEach(closeWorkers);

test("a few fragments start two workers, however many are allowed", async () => {
  const { picture, truth } = await torn("coffee.png", { pieces: 6 });
  const files = truth.pieces.map((piece, index) => alone(picture, piece, index).picture);
  const started: Worker[] = [];
  const count = (worker: Worker) => started.push(worker);
  process.on("worker", count);
  const layout = await solve(files, { workers: 16 }).finally(() => process.off("worker", count));
  expect(layout.verdict.level).toBe("sure");
  expect(started).toHaveLength(2);
});
