import { formatGrid, generate, parseGrid } from "@puzzlewerk/sudoku";
import { expect, test } from "vitest";
import { alerts, browse, deliver, describeSite, press, sees, undo } from "./site.js";
import { cell, FIRST, holds, LINK, PUZZLE, SOLUTION, STORED } from "./sudoku-page.js";

const SECOND = PUZZLE.indexOf("0", FIRST + 1);
const [ONE, TWO] = [`${SOLUTION[FIRST]}`, `${SOLUTION[SECOND]}`];

describeSite("Sudoku's saved games", (open) => {
  test("opens a game that version 1 saved, and keeps it beside later ones", async () => {
    const page = await open("#/magic");
    await page.evaluate((entries) => {
      for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
      localStorage.setItem("puzzlewerk.sudoku.damaged", '{"version":2,"game":{}}');
    }, STORED.localStorage);
    await page.getByRole("link", { name: "Sudoku" }).click();
    await holds(page, FIRST, ONE);
    await holds(page, PUZZLE.lastIndexOf("0"), "marks 1 2");
    expect(page.url()).toContain(LINK);

    await deliver(page, "paste", generate({ seed: 1, level: "easy" }).digits.join(""));
    await page.waitForURL((url) => !url.hash.endsWith(PUZZLE));
    await page.reload();
    await sees(page, "rated");
    await deliver(page, "paste", PUZZLE);
    await holds(page, PUZZLE.lastIndexOf("0"), "marks 1 2");
    expect(await page.locator(".recent li").count()).toBe(1);
  });

  test("two tabs play one game, and neither overwrites the other", async () => {
    const first = await open(LINK);
    await holds(first, FIRST, "empty");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await holds(second, FIRST, "empty");
    await cell(first, FIRST).press(ONE);
    await holds(second, FIRST, ONE);
    await cell(second, SECOND).click();
    await second.keyboard.press(TWO);
    await first.reload();
    await holds(first, FIRST, ONE);
    await holds(first, SECOND, TWO);

    // The first tab leaves the game, and undoes its way back after the second has played on.
    await press(first, "Restart");
    await cell(second, PUZZLE.lastIndexOf("0")).click();
    await second.keyboard.press("9");
    await second.close();
    await sees(first, "3 of 57 filled");
    await undo(first);
    await holds(first, SECOND, TWO);
    await sees(first, "3 of 57 filled");
  });

  test("Generate and Restart can be undone, and leave the game among the recent ones", async () => {
    const page = await open(LINK);
    await cell(page, FIRST).press(ONE);
    await press(page, "Generate");
    await page.waitForURL((url) => !url.hash.endsWith(PUZZLE));
    await undo(page);
    await holds(page, FIRST, ONE);
    expect(page.url()).toContain(LINK);

    await press(page, "Restart");
    await page.reload();
    await holds(page, FIRST, "empty");
    await press(page, /^1 of 57 filled/);
    await holds(page, FIRST, ONE);
  });

  test("a file that is opened again goes on with the later moves", async () => {
    const page = await open("#/sudoku");
    const puzzle = parseGrid(PUZZLE);
    const begun = formatGrid({ ...puzzle, digits: puzzle.digits.with(FIRST, Number(ONE)) }, { format: "sdx" });
    const file = { name: "game.sdx", buffer: Buffer.from(begun) };
    await sees(page, "rated");
    await browse(page, "Open a file", [file]);
    await holds(page, FIRST, ONE);
    await page.keyboard.press(TWO);
    await press(page, "Restart");
    await browse(page, "Open a file", [file]);
    await holds(page, SECOND, TWO);
  });

  test("a half-typed puzzle outlasts a reload, and a started one can be corrected", async () => {
    const page = await open(LINK);
    await press(page, "Type it in");
    await page.keyboard.type(PUZZLE.slice(0, 40));
    await page.reload();
    await holds(page, 2, "5, given");
    await cell(page, 40).click();
    await page.keyboard.type(PUZZLE.slice(40));
    await press(page, "Start playing");
    await sees(page, "rated");
    await page.keyboard.press(ONE);

    await press(page, "Correct the givens");
    await cell(page, SECOND).click();
    await page.keyboard.press(TWO);
    await press(page, "Start playing");
    await holds(page, FIRST, ONE);
    await holds(page, SECOND, `${TWO}, given`);
  });

  test("a pasted puzzle with a slip can be corrected", async () => {
    const page = await open(LINK);
    await sees(page, "rated");
    await deliver(page, "paste", SOLUTION.with(0, 0).with(1, SOLUTION[2]).join(""));
    await page.getByRole("alert").waitFor();
    await cell(page, 1).click();
    await page.keyboard.press(`${SOLUTION[1]}`);
    await press(page, "Start playing");
    await page.waitForURL((url) => url.hash.endsWith(SOLUTION.with(0, 0).join("")));
  });

  test("a Sukaku's link holds its marks, and its mistakes are found", async () => {
    const page = await open(LINK);
    // Each cell may hold its digit or a 9. Only one 9 is certain.
    const pairs = SOLUTION.map((digit, at) => (at === SOLUTION.indexOf(9) ? "9" : `${digit % 9 || 1}9`));
    const marks = pairs.map((pair) => "123456789".replace(RegExp(`[^${pair}]`, "g"), "."));
    await sees(page, "rated");
    await deliver(page, "paste", marks.join(""));
    await holds(page, 0, "marks 7 9");
    const other = await open(new URL(page.url()).hash);
    await holds(other, 0, "marks 7 9");
    await cell(other, FIRST).click();
    await other.keyboard.press(`${(SOLUTION[FIRST] % 9) + 1}`);
    await press(other, "Find mistakes");
    await sees(other, `in r1c${FIRST + 1} is wrong.`);
  });

  test.each([16, 0])("a link cut off after %i digits says so, and the last game goes on", async (digits) => {
    const page = await open(LINK);
    await cell(page, FIRST).press(ONE);
    const link = page.url().slice(0, digits - 81);
    await page.goto("about:blank");
    await page.goto(link);
    await alerts(page, "This link is cut off");
    await holds(page, FIRST, ONE);
  });
});
