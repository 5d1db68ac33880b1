import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { photoPath } from "@puzzlewerk/tooling/testing/photos";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCli } from "./run-cli.js";

const cwd = mkdtempSync(join(tmpdir(), "puzzlewerk-fragments-"));
const fragments = (line: string, input?: string) => runCli(["fragments", ...line.split(" ")], { cwd, input });
const tear = (photo: string, flags: string) =>
  runCli(["fragments", "cut", photoPath(photo), ...flags.split(" ")], { cwd });
afterAll(() => rmSync(cwd, { recursive: true }));

beforeAll(() => {
  const { stdout } = tear("coffee.png", "--pieces 4 --piece-size 64 --erode 1 --truth truth.json");
  expect(stdout).toBe("Tore 4 fragments: coffee-fragments.png\n");
});

test("a torn photo is solved, drawn and scored", () => {
  const solved = fragments("solve coffee-fragments.png --strict --json -o solved.png --guide guide.png");
  expect(solved).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(solved.stdout).pictures[0].file).toBe("coffee-fragments.png");
  expect(fragments("score - truth.json", solved.stdout).stdout).toMatch(
    /recall +100.00%\nprecision +100.00%\nperfect +yes/,
  );
  expect(["solved.png", "guide.png"].every((name) => existsSync(join(cwd, name)))).toBe(true);
}, 120_000);

test("a result that is not sure has a warning, and status 1 under --strict", () => {
  tear("rocket.jpg", "--pieces 2 --piece-size 64 --seed 2 -o rocket.png");
  const { status, stdout, stderr } = fragments("solve coffee-fragments.png rocket.png --strict");
  expect(stderr).toMatch(/^Warning: .* 2 of the 6 fragments/);
  expect(stdout).toBe("Placed 6 of 6 fragments in 2 groups (doubtful): puzzle-solved.png\n");
  expect(status).toBe(1);
}, 120_000);

test.each([
  ["solve coffee-fragments.png --reference none.jpg", /none\.jpg/],
  ["solve coffee-fragments.png --turns 7", /turns/],
  ["score truth.json truth.json", /pictures is missing/],
])("%s is refused in one line", (line, message) => {
  const { status, stderr } = fragments(line);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd()).not.toContain("\n");
});
