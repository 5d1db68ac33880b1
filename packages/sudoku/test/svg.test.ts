import sharp from "sharp";
import { expect, test } from "vitest";
import { drawGrid, drawSheets, hint, parseGrid } from "../src/index.js";
import { PUZZLE, thrown } from "./samples.js";

const count = (svg: string, part: string) => svg.split(part).length - 1;

async function colourAt(svg: string, x: number, y: number) {
  const { data, info } = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return data.toString("hex", 3 * (y * info.width + x), 3 * (y * info.width + x + 1));
}

test("a grid shows its givens, the player's digits and the pencil marks apart", () => {
  const grid = parseGrid(PUZZLE);
  const svg = drawGrid({ ...grid, digits: grid.digits.with(2, 4), candidates: Array(81).fill([]).with(3, [2, 6]) });
  const shown = (name: string) => new RegExp(`<g class="${name}".*?</g>`).exec(svg)[0].replace(/<.*?>/g, "");
  expect(["given", "entry", "mark"].map(shown)).toEqual([PUZZLE.replaceAll(".", ""), "4", "26"]);
});

test("a step tints the cell that it fills", async () => {
  const { step } = hint(PUZZLE);
  const [{ cell }] = step.place;
  const [x, y] = [60 * (cell % 9) + 32, 60 * Math.floor(cell / 9) + 5];
  expect(await colourAt(drawGrid(PUZZLE, { step }), x - 9, y)).toBe("dcf7e3");
  expect(await colourAt(drawGrid(PUZZLE), x - 9, y)).toBe("ffffff");
});

test("weak links are dashed, and removals struck out", () => {
  const [a, b, c] = [2, 11, 18].map((cell) => [{ cell, digit: 2 }]);
  const links = [
    { from: a, to: b, strong: true },
    { from: b, to: c, strong: false },
  ];
  const svg = drawGrid(PUZZLE, { step: { ...hint(PUZZLE).step, links, eliminate: c } });
  expect([count(svg, "Q"), count(svg, "dasharray"), count(svg, '"strike"'), count(svg, "NaN")]).toEqual([2, 1, 1, 0]);
});

test("sheets hold every grid, on paper of the right size", () => {
  const pages = drawSheets(Array(9).fill(PUZZLE), { perPage: 4, paper: "letter" });
  expect(pages.map((page) => count(page, '"box-rule"'))).toEqual([4, 4, 1]);
  expect(pages[2]).toMatch(/width="215.9mm".*class="caption"[^>]*>9</);
  expect(thrown(() => drawSheets([PUZZLE], { perPage: 13 }))).toMatchObject({ code: "bad-option" });
});

test("a title or caption stays text", async () => {
  const text = '</text><script>alert("&")</script>\u0000';
  const [page] = drawSheets([PUZZLE], { title: text, captions: [text] });
  expect(page).not.toContain("<script");
  expect((await sharp(Buffer.from(page)).metadata()).format).toBe("svg");
});

test("diagonals, clones and extra regions can be told apart", () => {
  const clones = [
    { cells: [1], copy: [14] },
    { cells: [2], copy: [13] },
  ];
  const rules = {
    size: 4,
    diagonal: "rising",
    clones,
    extraRegions: [
      [4, 5],
      [5, 6],
    ],
  };
  const svg = drawGrid({ digits: new Array(16).fill(0), givens: new Array(16).fill(false), rules });
  const labels = [...svg.matchAll(/clue-label"[^>]*>([^<]*)/g)].map(([, text]) => text);
  expect(labels).toEqual(["#1", "#1 #2", "#2", "1a", "1b", "2a", "2b"]);
  expect(svg).toContain('d="M240 0L0 240"');
});
