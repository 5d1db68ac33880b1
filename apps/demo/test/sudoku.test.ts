import { countSolutions, fillCandidates, generate, rate } from "@puzzlewerk/sudoku";
import { expect, test } from "vitest";
import { alerts, browse, button, deliver, describeSite, inSight, PHONE, press, sees } from "./site.js";
import { cell, FIRST, holds, LINK, PUZZLE, SOLUTION } from "./sudoku-page.js";

describeSite("the Sudoku tab", (open) => {
  test("plays by keyboard, with marks, undo, mistakes and a reload", async () => {
    const page = await open(LINK);
    await sees(page, `rated ${rate(PUZZLE).rating.toFixed(1)}`);
    await cell(page, FIRST).focus();
    await page.keyboard.press("Shift+Digit3");
    await page.keyboard.type("p7p");
    await holds(page, FIRST, "marks 3 7");
    const wrong = (SOLUTION[FIRST] % 9) + 1;
    await page.keyboard.type(`${wrong}`);
    await press(page, "Find mistakes");
    await sees(page, `The ${wrong} in r1c${FIRST + 1} is wrong.`);
    await cell(page, FIRST).press("Control+z");
    await holds(page, FIRST, "marks 3 7");
    await page.keyboard.type(`${SOLUTION[FIRST]}`);

    await page.reload();
    await holds(page, FIRST, `${SOLUTION[FIRST]}`);
    await cell(page, 0).click();
    for (const [index, digit] of SOLUTION.entries()) {
      if (index !== FIRST && PUZZLE[index] === "0") await page.keyboard.press(`${digit}`);
      await page.keyboard.press("ArrowRight");
      if (index % 9 === 8) await page.keyboard.press("ArrowDown");
    }
    await sees(page, "Solved.");
  });

  test("gives graded hints and the whole solution, in two languages, by touch", async () => {
    const page = await open(LINK, PHONE);
    await sees(page, "rated");
    await cell(page, FIRST).tap();
    await button(page, `${SOLUTION[FIRST]}`).tap();
    await holds(page, FIRST, `${SOLUTION[FIRST]}`);

    await button(page, "Hint").tap();
    await sees(page, "Look at");
    expect(await page.locator(".sudoku-grid .look").count()).toBe(9);
    await inSight(page.locator(".advice"));
    await page.getByLabel("Deutsch").check();
    await sees(page, "Sieh dir");
    await button(page, "Welche Technik?").tap();
    await button(page, "Schritt zeigen").tap();
    await page.locator(".drawing .place").waitFor();
    await inSight(page.locator(".advice"));
    await inSight(page.locator(".sudoku-grid"));
    await button(page, "Zug ausführen").tap();
    await page.locator(".sudoku-grid .entry text").nth(1).waitFor();

    await button(page, "Lösung Schritt für Schritt").tap();
    await button(page, "Nächster Schritt").tap();
    await sees(page, /^2 von \d+$/);
    await page.getByRole("slider").press("End");
    await sees(page, "Das ist die Lösung.");
    expect(await page.locator(".sudoku-grid button[aria-label$=leer]").count()).toBe(0);

    await page.reload();
    await sees(page, "Wertung");
    const said = await page.locator("main").innerText();
    expect(said).toMatch(/Erzeugen/);
    expect(said).not.toMatch(/Hint|Generate|Medium|Easy|Print|Pencil|Restart|puzzle/);
  });

  test("takes a puzzle that is generated, pasted, opened or typed", async () => {
    const page = await open("#/sudoku");
    const linksTo = (line: string) => page.waitForURL((url) => url.hash.endsWith(line));
    await sees(page, "rated");
    await page.getByLabel("Level").selectOption("easy");
    await press(page, "Generate");
    await page.locator(".rating", { hasText: "Easy" }).waitFor();
    expect(countSolutions(page.url().slice(-81))).toBe(1);

    const [a, b, c] = [1, 2, 3].map((seed) => generate({ seed, level: "easy" }).digits.join(""));
    await deliver(page, "paste", a.replace(/.{9}/g, "$&\r\n"));
    await linksTo(a);
    await deliver(page, "paste", "<img src=x>");
    await alerts(page, "<img src=x>");
    await browse(page, "Open a file", [{ name: "two.sdm", buffer: Buffer.from(`${b}\n${PUZZLE}\n`) }]);
    await linksTo(b);
    await press(page, "Next puzzle");
    await linksTo(PUZZLE);

    await press(page, "Type it in");
    await press(page, "Start playing");
    await alerts(page, "more than one solution");
    await cell(page, 0).focus();
    await page.keyboard.type(c);
    await press(page, "Start playing");
    await linksTo(c);
  });

  test("makes a 6x6 killer, states its rule, hints at it, and links to it", async () => {
    const page = await open(LINK);
    await page.getByLabel("Size").selectOption("6");
    await page.getByLabel("Rules").selectOption("killer");
    await press(page, "Generate");
    await page.locator(".card .rules", { hasText: /cage/i }).waitFor();
    const drawing = await page.locator(".sudoku-grid .drawing").innerHTML();
    const other = await open(new URL(page.url()).hash);
    expect(await other.locator(".sudoku-grid .drawing").innerHTML()).toBe(drawing);
    expect(await other.locator(".sudoku-grid button").count()).toBe(36);
    for (const action of ["Hint", "Which technique?", "Show the step"]) await press(other, action);
    await other.locator(".advice strong").waitFor();
  });

  test("writes numbers past 9 on a 16x16, each in the cell that was clicked", async () => {
    const page = await open(LINK);
    const digits = Array.from({ length: 256 }, (_, at) =>
      at >= 254 ? 0 : ((4 * (at >> 4) + (at >> 6) + at) % 16) + 1,
    );
    await sees(page, "rated");
    await deliver(page, "paste", digits.join(" ").replace(/(\d+ ){16}/g, "$&\n"));
    await cell(page, 255).click();
    await page.keyboard.type("12");
    await button(page, /^Row 16, column 16: 12/).waitFor();
    await page.keyboard.type("g");
    const [drawn, under] = [page.locator(".sudoku-grid .entry text"), button(page, /^Row 16, column 16: 16/)];
    const middles = (await Promise.all([under.boundingBox(), drawn.boundingBox()])).map((box) =>
      box ? box.x + box.width / 2 : 0,
    );
    expect(Math.abs(middles[0] - middles[1])).toBeLessThan(2);
  });

  test("takes keys wherever the focus is", async () => {
    const page = await open(LINK);
    for (const action of ["Hint", "Restart", "Generate"]) {
      const before = page.url();
      await press(page, action);
      if (action === "Generate") await page.waitForURL((url) => url.href !== before);
      else if (action === "Hint") await sees(page, "Look at");
      await page.keyboard.press("5");
      await page.locator(".selected[aria-label*=': 5']").waitFor();
    }
  });

  test("brings back the marks that a wrong digit hid, and blames only that digit", async () => {
    const page = await open(LINK);
    const marks = fillCandidates(PUZZLE).candidates ?? [];
    const wrong = marks[FIRST].find((mark) => mark !== SOLUTION[FIRST]) ?? 0;
    const peer = SOLUTION.indexOf(wrong);
    await press(page, "Fill in marks");
    await page.keyboard.press(`${wrong}`);
    await holds(page, peer, `marks ${marks[peer].filter((mark) => mark !== wrong).join(" ")}`);
    await press(page, "Find mistakes");
    await sees(page, "is wrong.");
    expect(await page.locator(".faults li").count()).toBe(1);

    await page.reload();
    await cell(page, FIRST).press(`${SOLUTION[FIRST]}`);
    await holds(page, peer, `marks ${marks[peer].filter((mark) => mark !== SOLUTION[FIRST]).join(" ")}`);
    await press(page, "Find mistakes");
    await sees(page, "No mistakes so far.");
  });

  test("prints a blank copy or the game, and never a hint", async () => {
    const page = await open(LINK);
    await cell(page, FIRST).press(`${SOLUTION[FIRST]}`);
    for (const action of ["Hint", "Which technique?", "Show the step"]) await press(page, action);
    await page.locator(".drawing .place").waitFor();
    await page.evaluate(() => {
      const entries = () => document.querySelectorAll(".printout .entry text").length;
      window.print = () => document.body.append(`printed ${entries()} moves`);
    });
    await press(page, "Print blank");
    await sees(page, "printed 0 moves");
    await press(page, "Print my game");
    await sees(page, "printed 1 moves");
    await page.emulateMedia({ media: "print" });
    const shown = [".printout", ".place", ".keypad", ".cards"].map((part) => page.locator(part).first().isVisible());
    expect(await Promise.all(shown)).toEqual([true, false, false, false]);
  });

  test("on a phone, shows a new grid, errors and the win, and a double click generates once", async () => {
    const page = await open(LINK, PHONE);
    await button(page, "Generate").dblclick();
    await page.waitForURL((url) => !url.hash.endsWith(PUZZLE));
    await inSight(page.locator(".sudoku-grid"));
    expect(await page.locator(".recent li").count()).toBe(1);
    await browse(page, "Open a file", [{ name: "a.txt", buffer: Buffer.from("no puzzle") }]);
    await inSight(page.getByRole("alert"));
    await deliver(page, "paste", SOLUTION.with(0, 0).join(""));
    await holds(page, 0, "empty");
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press(`${SOLUTION[0]}`);
    await inSight(page.getByText("Solved."));
  });
});
