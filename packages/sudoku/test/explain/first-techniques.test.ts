import { describe, expect, test } from "vitest";
import { find, hint } from "../../src/index.js";
import { movesOf, position } from "./positions.js";

const GERMAN = { language: "de", notation: "e1" };

function expectStep(setup, technique, { moves, variant, en, de }) {
  const grid = position(setup);
  const [english, german] = [{}, GERMAN].map((options) =>
    find(grid, technique, options).find((step) => movesOf(step) === moves),
  );
  expect(english.variant).toBe(variant);
  expect(`${english.name}: ${english.text}`).toBe(en);
  expect(`${german.name}: ${german.text}`).toBe(de);
  expect(hint(grid)).toBeDefined();
}

describe("the nine techniques that a learner meets first", () => {
  test("scanning in one direction", () => {
    expectStep({ givens: "r2c1=9 r3c8=9 r1c4=1 r1c6=2" }, "hidden-single", {
      moves: "r1c5=9",
      variant: "scan-one-direction",
      en: "Scanning in one direction: Box 2 needs its 9. There is already one in row 2 and row 3 (r2c1 and r3c8), which leaves only r1c5. So r1c5 is 9.",
      de: "In eine Richtung überfliegen: In Box 2 fehlt die 9. Sie steht schon in Zeile 2 und Zeile 3 (a2 und h3), sodass nur e1 bleibt. Also gehört die 9 in e1.",
    });
  });

  test("scanning in two directions", () => {
    expectStep({ givens: "r1c1=1 r2c4=1 r4c7=1 r3c8=5" }, "hidden-single", {
      moves: "r3c9=1",
      variant: "scan-two-directions",
      en: "Scanning in two directions: Box 3 needs its 1. There is already one in row 1, row 2 and column 7 (r1c1, r2c4 and r4c7), which leaves only r3c9. So r3c9 is 1.",
      de: "In zwei Richtungen überfliegen: In Box 3 fehlt die 1. Sie steht schon in Zeile 1, Zeile 2 und Spalte g (a1, d2 und g4), sodass nur i3 bleibt. Also gehört die 1 in i3.",
    });
  });

  test("the single candidate", () => {
    expectStep({ givens: "r5c1=3 r5c3=4 r6c1=7 r6c3=8 r4c5=1 r4c8=6 r1c2=5 r9c2=9" }, "naked-single", {
      moves: "r4c2=2",
      en: "Single candidate: The row, column and box of r4c2 already hold 1, 3, 4, 5, 6, 7, 8 and 9. So r4c2 is 2.",
      de: "Eindeutiger Kandidat: In Zeile, Spalte und Box von b4 stehen schon 1, 3, 4, 5, 6, 7, 8 und 9. Also gehört die 2 in b4.",
    });
  });

  test("eliminating through a box", () => {
    expectStep({ givens: "r8c3=1 r7c4=2 r9c4=3 r7c6=4 r9c6=5 r1c4=6 r3c4=7 r5c6=1" }, "direct-pointing", {
      moves: "r2c4=1",
      en: "Direct pointing: In box 8, the 1 can only go in r7c5 or r9c5. Wherever it goes, it is also the 1 of column 5. That leaves only r2c4 for the 1 of box 2. So r2c4 is 1.",
      de: "Direktes Ausschließen durch eine Box: In Box 8 passt die 1 nur in e7 oder e9. In jedem Fall ist sie zugleich die 1 von Spalte e. Für die 1 in Box 2 bleibt damit nur d2. Also gehört die 1 in d2.",
    });
    expectStep({ givens: "r2c1=2 r2c2=3 r2c3=4", only: { 1: ["r1c1 r1c2"] } }, "claiming", {
      moves: "r3c1-1 r3c2-1 r3c3-1",
      en: "Claiming: In row 1, the 1 can only go in r1c1 or r1c2. Wherever it goes, it is also the 1 of box 1. So remove 1 from r3c1, r3c2 and r3c3.",
      de: "Ausschließen durch eine Zeile oder Spalte: In Zeile 1 passt die 1 nur in a1 oder b1. In jedem Fall ist sie zugleich die 1 von Box 1. Streiche also 1 in a3, b3 und c3.",
    });
  });

  test("the missing digits of a line", () => {
    expectStep({ givens: "r6c1=1 r6c3=2 r6c4=3 r6c5=4 r6c6=5 r6c7=8 r6c9=9 r2c8=6" }, "hidden-single", {
      moves: "r6c2=6",
      variant: "missing-digits",
      en: "Missing digits of a line: Row 6 still lacks 6 and 7. The 6 cannot go in r6c8, because of the 6 in r2c8. So r6c2 is 6.",
      de: "Fehlende Zahlen suchen: In Zeile 6 fehlen noch 6 und 7. Wegen der 6 in h2 passt die 6 nicht in h6. Also gehört die 6 in b6.",
    });
  });

  test("a naked pair in a box", () => {
    expectStep({ givens: "r7c1=1 r8c1=2 r9c1=3 r7c2=5 r8c3=7 r9c3=8", marks: "r7c3=49 r8c2=49" }, "naked-pair", {
      moves: "r9c2-4 r9c2-9",
      variant: "box",
      en: "Naked pair in a box: r7c3 and r8c2 can only hold 4 and 9. In whichever order, they use up these digits for box 7. So remove 4 and 9 from r9c2.",
      de: "Nacktes Paar in einer Box: In c7 und b8 passen nur 4 und 9. Egal in welcher Reihenfolge: Für Box 7 sind diese Zahlen damit vergeben. Streiche also 4 und 9 in b9.",
    });
  });

  test("a naked pair in a line", () => {
    expectStep({ givens: "r9c2=3 r9c5=4 r9c6=5 r9c8=9 r9c9=1", marks: "r9c4=27 r9c7=27" }, "naked-pair", {
      moves: "r9c1-2 r9c1-7 r9c3-2 r9c3-7",
      variant: "line",
      en: "Naked pair in a line: r9c4 and r9c7 can only hold 2 and 7. In whichever order, they use up these digits for row 9. So remove 2 and 7 from r9c1 and r9c3.",
      de: "Nacktes Paar in einer Zeile oder Spalte: In d9 und g9 passen nur 2 und 7. Egal in welcher Reihenfolge: Für Zeile 9 sind diese Zahlen damit vergeben. Streiche also 2 und 7 in a9 und c9.",
    });
  });

  test("a hidden pair", () => {
    expectStep({ marks: "r7c6=147 r7c7=1457", only: { 1: ["r7c6 r7c7"], 4: ["r7c6 r7c7"] } }, "hidden-pair", {
      moves: "r7c6-7 r7c7-5 r7c7-7",
      en: "Hidden pair: In row 7, the digits 1 and 4 fit only in r7c6 and r7c7, so these cells have no room for any other. So remove 5 from r7c7; 7 from r7c6 and r7c7.",
      de: "Verstecktes Paar: In Zeile 7 passen die Zahlen 1 und 4 nur in f7 und g7; für andere ist in diesen Feldern kein Platz. Streiche also 5 in g7; 7 in f7 und g7.",
    });
  });

  test("the X-Wing", () => {
    const only = { 4: ["r2c1 r9c1", "r2c9 r9c9", "r2c1 r2c3 r2c9", "r9c1 r9c9"] };
    expectStep({ only }, "x-wing", {
      moves: "r2c3-4",
      en: "X-Wing: In column 1 and column 9, the 4 fits only in row 2 and row 9. However it is arranged, that leaves no room for another 4 there. So remove 4 from r2c3.",
      de: "X-Wing (X-Methode): In Spalte a und Spalte i passt die 4 nur in Zeile 2 und Zeile 9. Wie sie auch verteilt ist: Für eine weitere 4 bleibt dort kein Platz. Streiche also 4 in c2.",
    });
  });
});
