import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { publishedPackages } from "../release/packages.mjs";
import { photoPath } from "../testing/photos.js";
import { run, runNode } from "./project.js";

const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** Uses each group of the `puzzlewerk` command that is installed in a project. */
export async function expectCommandToWork(folder: string): Promise<void> {
  const { version } = publishedPackages().find(({ name }) => name === "@puzzlewerk/cli");
  expect(await run(folder, "node_modules/.bin/puzzlewerk", "--version")).toBe(`${version}\n`);

  const puzzlewerk = (...args: string[]): Promise<string> => runNode(folder, "node_modules/.bin/puzzlewerk", ...args);
  await puzzlewerk(
    "jigsaw",
    "shuffle",
    photoPath("chelsea.png"),
    "--tile",
    "56",
    "-o",
    "in.png",
    "--truth",
    "truth.json",
  );
  for (const method of ["auto", "lp"]) {
    const args = ["in.png", "--tile", "56", "--method", method, "--workers", "2", "-o", `${method}.png`, "--json"];
    writeFileSync(join(folder, "layout.json"), await puzzlewerk("jigsaw", "solve", ...args));
    expect(JSON.parse(await puzzlewerk("jigsaw", "score", "layout.json", "truth.json", "--json")).perfect).toBe(true);
  }
  expect(await puzzlewerk("sudoku", "solve", SUDOKU)).toMatch(/^534678912\d{72}\n$/);
  expect(JSON.parse(await puzzlewerk("magic", "make", "6", "--json")).constant).toBe(111);
  expect(await puzzlewerk("shapes", "solve", "--help")).toContain("--shape-only");
  await puzzlewerk("fragments", "cut", photoPath("chelsea.png"), "--pieces", "6", "-o", "torn.png");
  expect(await puzzlewerk("fragments", "solve", "torn.png", "--strict")).toContain("Placed 6 of 6 fragments");
}
