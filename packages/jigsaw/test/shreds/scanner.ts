// What people do to strips between the shredder and the solver.
import { blankPicture, blockOf, clamp, pasteBlock, turnedSize } from "@puzzlewerk/imaging";

export function turned(picture, turns) {
  const result = blankPicture(turnedSize(picture, turns));
  pasteBlock(blockOf(picture), turns, blockOf(result), 0, 0);
  return result;
}

/** Lays strips side by side on a ground, each bowed, tilted and at its own height. No colour is a transparent ground. */
export function onGround(strips, colour) {
  const pitch = strips[0].width + 36;
  const sheet = blankPicture({ width: pitch * strips.length + 10, height: strips[0].height + 60 }, colour);
  strips.forEach(({ width, height, data }, at) => {
    const bowAt = (y) => 7 * Math.sin((5 * y) / height + at) + 12 * ((at % 3) - 1) * (y / height - 0.5);
    for (let y = 0; y < height; y++) {
      const start = (y + 10 + ((17 * at) % 40)) * sheet.width + at * pitch + 23 + Math.round(bowAt(y));
      for (let x = 0; x < width; x++) {
        // Paper bends, so its lines of print stay square to its edges.
        const row = clamp(Math.round(y + (bowAt(y + 1) - bowAt(y)) * (x - width / 2)), 0, height - 1);
        sheet.data.set(data.subarray(4 * (row * width + x), 4 * (row * width + x + 1)), 4 * (start + x));
      }
    }
  });
  return sheet;
}
