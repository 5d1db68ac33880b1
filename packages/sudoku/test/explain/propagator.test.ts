import fc from "fast-check";
import { expect, test } from "vitest";
import { boardOf } from "../../src/explain/position.js";
import { explain, generate } from "../../src/index.js";
import { classicGeometry } from "../../src/model/geometry.js";
import { on } from "../../src/techniques/forcing/incidence.js";
import { Propagator } from "../../src/techniques/forcing/propagator.js";

/** The plain twin: places singles until there are none. Returns the candidates left, or undefined on a contradiction. */
function followSingles({ digits, candidates }, cell, digit) {
  const marks = candidates.map((own, at) => (digits[at] ? [digits[at]] : own)).with(cell, [digit]);
  for (let before = ""; before !== JSON.stringify(marks); ) {
    before = JSON.stringify(marks);
    for (const [at, own] of marks.entries()) {
      if (own.length === 0) return undefined;
      if (own.length === 1)
        for (const peer of classicGeometry().peers[at]) marks[peer] = marks[peer].filter((other) => other !== own[0]);
    }
    for (const house of classicGeometry().houses) {
      for (let wanted = 1; wanted <= 9; wanted++) {
        const places = house.filter((at) => marks[at].includes(wanted));
        if (places.length === 0) return undefined;
        if (places.length === 1) marks[places[0]] = [wanted];
      }
    }
  }
  return marks.map((own, at) => (digits[at] ? 0 : own.reduce((mask, left) => mask | (1 << (left - 1)), 0)));
}

test("an assumption leads where its plain twin leads, and can be taken back", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const { grid } = explain(generate({ seed, level: "master" }), { techniques: ["hidden-single", "naked-single"] });
    const state = new Propagator(boardOf(grid));
    for (const [cell, marks] of grid.candidates.entries()) {
      for (const digit of marks) {
        state.assume(on(9 * cell + digit - 1), "net");
        expect(state.contradicted ? undefined : [...state.options.slice(0, 81)]).toEqual(
          followSingles(grid, cell, digit),
        );
        state.retract();
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 4 });
});
