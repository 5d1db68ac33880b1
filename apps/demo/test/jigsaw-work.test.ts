import { expect, test } from "vitest";
import {
  cat,
  cellsOn,
  coffee,
  drop,
  keys,
  layoutOn,
  pngOf,
  raw,
  scrambled,
  setTile,
  solveAs,
  tileFiles,
} from "./jigsaw-page.js";
import { alerts, button, describeSite, press, sees, undo } from "./site.js";

const SWAP_FIRST_TWO = ["ArrowRight", "Enter", "ArrowRight", "Enter"];

describeSite("work on a jigsaw", (open) => {
  test("a swap leaves the displaced tile unsure, and never moves a locked one", async () => {
    const page = await open();
    await setTile(page, 50, "96");
    await solveAs(page);
    const solved = await cellsOn(page);
    await keys(page, ...SWAP_FIRST_TWO);
    await sees(page, "Changed by hand");
    expect(await page.locator(".verdict").count()).toBe(0);
    await press(page, "Lock the sure tiles");
    await keys(page, "ArrowLeft");
    await sees(page, /^Row 1, column 1: tile \d+$/);

    const swapped = await cellsOn(page);
    await keys(page, "Enter", "ArrowRight", "Enter");
    await alerts(page, "That tile is locked");
    expect(await cellsOn(page)).toEqual(swapped);
    await undo(page);
    await undo(page);
    expect(await cellsOn(page)).toEqual(solved);
    await page.keyboard.press("Control+y");
    expect(await cellsOn(page)).toEqual(swapped);

    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.dismiss();
  });

  test("the comparison keeps to the locks, and so does the result that is chosen", async () => {
    const page = await open();
    await setTile(page, 100, "24");
    await solveAs(page);
    await keys(page, ...SWAP_FIRST_TWO);
    const placed = (await cellsOn(page))[1]?.piece;
    await press(page, "Compare all methods");
    await sees(page, "All methods have run.");
    await press(page, /^Spanning tree/);
    await button(page, "Unlock 1 tile").waitFor();
    expect((await cellsOn(page))[1]?.piece).toBe(placed);
  });

  test("another way in, description or picture sets the work aside, and it comes back", async () => {
    const page = await open();
    const isBack = () => button(page, "Unlock 1 tile").waitFor();
    await drop(page, [await pngOf("mine.png", scrambled.picture)], "scrambled tiles");
    await solveAs(page);
    await keys(page, ...SWAP_FIRST_TWO);
    const edited = await cellsOn(page);

    await press(page, "It is a photo: cut it up");
    await press(page, "It is a puzzle already");
    await isBack();
    await page.getByRole("radio", { name: "Jigsaw pieces" }).click();
    await sees(page, "is taken as loose jigsaw pieces");
    await page.getByRole("radio", { name: "Tiles" }).click();
    await isBack();

    await page.getByLabel("Tile size").fill("150");
    await page.getByLabel("Turned tiles").selectOption("yes");
    await sees(page, "Undo brings your work back.");
    await solveAs(page);
    await sees(page, "Placed 6 tiles");
    for (let steps = 0; steps < 3; steps++) await undo(page);
    await isBack();

    await press(page, "Rocket");
    await sees(page, "rocket.jpg in");
    await press(page, "Undo");
    expect(await cellsOn(page)).toEqual(edited);
  });

  test("solving the rest leaves a second picture whole", async () => {
    const page = await open();
    const files = [...(await tileFiles(coffee, 50, "coffee")), ...(await tileFiles({ ...raw, data: cat }, 50, "cat"))];
    await drop(page, files, "scrambled tiles");
    await page.getByLabel("from several pictures").check();
    await solveAs(page);
    const before = await layoutOn(page);
    expect(before.puzzles[1].cells.length).toBeGreaterThan(20);
    await keys(page, "ArrowRight", "l");
    await solveAs(page, "Solve the rest");
    const after = await layoutOn(page);
    expect(after.puzzles.slice(1)).toEqual(before.puzzles.slice(1));
    expect(after.puzzles[0].cells[0]?.piece).toBe(before.puzzles[0].cells[0]?.piece);
  });
});
