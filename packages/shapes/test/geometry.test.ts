import { areaOf, blankPicture, fillOutline, inverse, motionBetween, moveCurve, reversed } from "@puzzlewerk/imaging";
import { randomLcg } from "d3-random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { likelyGrids } from "../src/arrange/grids.js";
import { makeDie } from "../src/cut/die.js";
import { findShapes } from "../src/find/shapes.js";
import { fitSides, profileOf } from "../src/match/fit.js";
import { sketchDistance, sketchesOf } from "../src/match/sketch.js";

const settings = { seed: 1, numRuns: 25 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const die = (seed: number) => makeDie({ cols: 3, rows: 3 }, { width: 70, height: 60 }, randomLcg(seed));

/** The middle piece of a die, or another, drawn alone. */
function drawn(seed: number, angle: number, cell = 4) {
  const { outline, centre } = die(seed)[cell];
  const picture = blankPicture({ width: 150, height: 150 }, [250, 250, 250]);
  fillOutline(picture, moveCurve(motionBetween(centre, { x: 75, y: 75 }, angle), outline), [30, 60, 90]);
  return { picture, outline };
}

test("a die's pieces fill its rectangle exactly", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(die(seed).reduce((sum, { outline }) => sum + areaOf(outline), 0)).toBeCloseTo(210 * 180, 6);
    }),
    settings,
  );
});

test("a motion's inverse undoes it", () => {
  fc.assert(
    fc.property(between(-4, 4), between(0.5, 2), between(-99, 99), (angle, scale, shift) => {
      const motion = motionBetween({ x: 3, y: 4 }, { x: shift, y: 1 }, angle, scale);
      const [x, y] = moveCurve(inverse(motion), moveCurve(motion, [5, -7]));
      expect(Math.hypot(x - 5, y + 7)).toBeLessThan(1e-9);
    }),
    settings,
  );
});

test("a piece at any angle is traced to a fraction of a pixel, with its corners", () => {
  fc.assert(
    fc.property(fc.nat(), between(-4, 4), (seed, angle) => {
      const { picture, outline } = drawn(seed, angle);
      const [shape, ...others] = findShapes(picture);
      expect(others).toEqual([]);
      // The outline is some 400 pixels long, so this is a twentieth of a pixel.
      expect(Math.abs(shape.area - areaOf(outline))).toBeLessThan(20);
      const mean = (axis: number) => (shape.sides ?? []).reduce((sum, { points }) => sum + points[axis] / 4, 0);
      expect(Math.hypot(mean(0) - 75, mean(1) - 75)).toBeLessThan(0.5);
    }),
    settings,
  );
});

test("a side fits its own mould at any angle and scale, and the fit finds the scale", () => {
  fc.assert(
    fc.property(fc.nat(), between(-4, 4), between(0.9, 1.1), (seed, angle, scale) => {
      const [side] = findShapes(drawn(seed, 0).picture)[0].sides ?? [];
      const points = reversed(moveCurve(motionBetween({ x: 0, y: 0 }, { x: 9, y: 9 }, angle, scale), side.points));
      const [tab, blank] = [profileOf({ ...side, kind: "tab" }), profileOf({ ...side, kind: "blank", points })];
      const fit = fitSides(tab, blank, { gap: 0, noise: 0.1 });
      expect(sketchDistance(sketchesOf([tab, blank]), 0, 1)).toBeLessThan(1e-6);
      expect(fit.outline + fit.corners).toBeLessThan(1e-9);
      expect(fit.stretch).toBeCloseTo(-Math.log(scale), 6);
    }),
    settings,
  );
});

test("the counts of a whole puzzle give its grid first, and those of one with a lost piece give it too", () => {
  const side = fc.integer({ min: 3, max: 60 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 0, max: 2 }), (a, b, lostFlats) => {
      const grid = { cols: Math.max(a, b), rows: Math.min(a, b) };
      expect(likelyGrids({ pieces: a * b, flats: 2 * (a + b), hidden: 0 })[0]).toEqual(grid);
      expect(likelyGrids({ pieces: a * b - 1, flats: 2 * (a + b) - lostFlats, hidden: 1 })).toContainEqual(grid);
    }),
    { ...settings, numRuns: 200 },
  );
});
