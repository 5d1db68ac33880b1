import { interpret } from "../../src/hypotheses/interpret.js";
import { cutTiles as cutBy } from "../../src/input/cut.js";
import { checkPictures } from "../../src/model/checks.js";
import { factsOf } from "../../src/model/hypothesis.js";
import { picturesOf } from "../../src/model/input.js";

/** The tiles that a published method would match, with their sheet and notes. */
export function cutTiles(given, options = {}) {
  const input = picturesOf(given);
  if (Array.isArray(input)) checkPictures(input);
  const [{ cut, notes }] = interpret(input, factsOf({ ...options, method: "mst" }), true).hypotheses;
  const { tiles, notes: more } = cutBy(input, cut);
  return { tiles, sheet: cut.sheet, notes: [...more, ...notes] };
}
