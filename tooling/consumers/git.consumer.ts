import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { libraries } from "../release/packages.mjs";
import { compileApp, expectSuccess, runAppInNode, writeApp } from "./app.js";
import { expectCommandToWork } from "./command.js";
import { copyRepository, npmInstall, useFolder } from "./project.js";

describe("installed from git", () => {
  const repository = useFolder();
  const folder = useFolder();
  beforeAll(async () => {
    await copyRepository(repository);
    await npmInstall(folder, `git+${pathToFileURL(repository)}`);
    await writeApp(folder, libraries(), "puzzlewerk/");
  });

  test("gives a working command", () => expectCommandToWork(folder));

  test("gives every library as a typed import", async () => {
    await compileApp(folder, "bundler");
    await compileApp(folder, "nodenext");
    expectSuccess(await runAppInNode(folder), libraries());
  });

  test("carries the licences of what it holds", () => {
    const read = (path: string): string => readFileSync(join(folder, "node_modules/puzzlewerk", path), "utf8");
    expect(read("LICENSE")).toContain("MIT License");
    expect(read("apps/cli/dist/THIRD-PARTY-NOTICES.md")).toContain("## commander");
    expect(read("dist/node_modules/@puzzlewerk/placement/dist/THIRD-PARTY-NOTICES.md")).toContain("HiGHS");
    expect(read("dist/node_modules/comlink/LICENSE")).toContain("Apache License");
  });
});
