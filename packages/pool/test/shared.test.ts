import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createInlinePool, createPool, createSharedPool, whenDropped } from "@puzzlewerk/pool";
import { expect, onTestFinished, test } from "vitest";
import { source } from "./bundle-worker.js";

function counting(options) {
  const workers = [];
  const factory = () => () => workers[workers.push(new Worker(source, { eval: true })) - 1];
  const shared = createSharedPool(options);
  onTestFinished(shared.close);
  const doubles = (script, size, count = 1) =>
    shared.use({ script, size }, (pool) => Promise.all(Array.from({ length: count }, () => pool.run("double", 2))));
  const living = () => workers.filter((worker) => worker.threadId >= 0).length;
  return { shared, workers, factory, script: factory(), doubles, living };
}

test("jobs of every size share one set of workers, and start no more than their calls need", async () => {
  const { workers, script, doubles } = counting();
  expect(await doubles(script, 64)).toEqual([4]);
  expect(workers).toHaveLength(1);
  for (const size of [1, 2, 3, 2]) await doubles(script, size, 8);
  expect(workers).toHaveLength(3);
});

test("idle workers end, and the next job starts new ones", async () => {
  const { workers, script, doubles, living } = counting({ idleMilliseconds: 20 });
  await doubles(script, 2, 2);
  await expect.poll(living, { timeout: 20_000 }).toBe(0);
  expect(await doubles(script, 2)).toEqual([4]);
  expect(workers).toHaveLength(3);
});

test("a stream of small jobs does not keep the workers of a large one", async () => {
  const { shared, script, doubles, living } = counting({ idleMilliseconds: 50 });
  await shared.use({ script, size: 1 }, async () => {
    await doubles(script, 3, 3);
    await expect.poll(() => doubles(script, 1).then(living), { interval: 1, timeout: 20_000 }).toBe(1);
  });
});

test("a later job's script is used, and the earlier one's workers end", async () => {
  const { workers, factory, doubles, living } = counting();
  for (let job = 0; job < 3; job++) await doubles(factory(), 1);
  expect(workers).toHaveLength(3);
  await expect.poll(living, { timeout: 20_000 }).toBe(1);
});

test("close lets a job under way finish", async () => {
  const { shared, workers, script } = counting();
  const result = await shared.use({ script, size: 1 }, async (pool) => {
    const half = await pool.run("double", 1);
    shared.close();
    return pool.run("double", half);
  });
  expect([result, workers.length]).toEqual([4, 1]);
  await once(workers[0], "exit");
});

test("a failed job's calls do not hold up the next", async () => {
  const { shared, script, doubles } = counting();
  const failing = shared.use({ script, size: 2 }, (pool) => Promise.all([pool.run("spin"), pool.run("nothing")]));
  await expect(failing).rejects.toMatchObject({ code: "unknown-task" });
  expect(await doubles(script, 1)).toEqual([4]);
});

test("a task hears when its kept value is dropped", async () => {
  const events = [];
  const pool = createInlinePool({ derive: (value) => whenDropped(value, () => events.push("dropped")) });
  const kept = pool.keep({});
  await pool.run("derive", kept);
  expect(events).toEqual([]);
  kept.dispose();
  expect(events).toEqual(["dropped"]);
});

test("a small Buffer may be listed for transfer, and its slab stays usable", async () => {
  const pool = createPool({ source }, { size: 1 });
  onTestFinished(() => pool.close());
  const [bytes, neighbour] = [Buffer.from("abc"), Buffer.from("def")];
  expect([...(await pool.run("echo", bytes, { transfer: [bytes] }))]).toEqual([97, 98, 99]);
  expect(neighbour.toString()).toBe("def");
});
