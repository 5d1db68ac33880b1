import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("on 64 cores, small solves share two workers whatever `workers` says, until closeWorkers", () => {
  const program = `
    import { once } from "node:events";
    import { syncBuiltinESMExports } from "node:module";
    import os from "node:os";
    os.availableParallelism = () => 64;
    syncBuiltinESMExports();
    const { closeWorkers, solve, startWorkers } = await import("${new URL("../dist/index.js", import.meta.url)}");
    const started = [];
    process.on("worker", (worker) => started.push(worker));
    const picture = { width: 96, height: 64, data: new Uint8Array(96 * 64 * 4).map((_, at) => at / 97) };
    startWorkers();
    for (const workers of [undefined, 3, 8, 64]) await solve(picture, { tile: 16, workers });
    closeWorkers();
    for (const worker of started) worker.ref();
    await Promise.all(started.map((worker) => once(worker, "exit")));
    console.log(started.length);`;
  const args = ["--input-type=module", "--eval", program];
  expect(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 100_000 })).toBe("2\n");
});
