import { readFileSync } from "node:fs";
import { solve } from "@puzzlewerk/sudoku";
import type { Page } from "playwright-core";
import { button } from "./site.js";

// The link and the saved game of version 1, which every later page must open.
export const STORED = JSON.parse(readFileSync(new URL("fixtures/sudoku-v1.json", import.meta.url), "utf8"));
export const LINK: string = STORED.link;
export const PUZZLE = LINK.slice(-81);
export const SOLUTION = solve(PUZZLE).digits;
export const FIRST = PUZZLE.indexOf("0");

export const cell = (page: Page, index: number) => page.locator(".sudoku-grid button").nth(index);
export const holds = (page: Page, index: number, content: string) =>
  button(page, `Row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}: ${content}`).waitFor();
