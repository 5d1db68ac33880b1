// Pages of print, drawn here so that no test depends on the machine's fonts.
import { type Random, seededRandom } from "../../packages/placement/src/model/random.js";

interface Page {
  width: number;
  height: number;
  data: Uint8Array;
}

export const PITCH = 26;
const MARGIN = 14;
const GLYPH = { width: 12, height: 20 };

export const blankPage = (width: number, height: number): Page => ({
  width,
  height,
  data: new Uint8Array(width * height * 4).fill(255),
});

/** Darkness by rows. A stroke is a curve's start, control point and end. */
function glyphOf(strokes: number[][][]): Float32Array {
  const darkness = new Float32Array(GLYPH.width * GLYPH.height);
  for (const [from, via, to] of strokes) {
    for (let t = 0; t <= 1; t += 0.02) {
      const [x, y] = [0, 1].map((axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * via[axis] + t * t * to[axis]);
      darkness.forEach((before, at) => {
        const distance = Math.hypot((at % GLYPH.width) - x, Math.floor(at / GLYPH.width) - y);
        darkness[at] = Math.max(before, Math.min(1, 1.4 - distance));
      });
    }
  }
  return darkness;
}

/** Letters of a stem or two and some curves, mostly between two common heights. */
function invented(random: Random): Float32Array[] {
  const point = () => [
    [1, 1, 4, 7, 10, 10][Math.floor(random() * 6)],
    [6, 6, 10, 15, 15, 1.5, 18][Math.floor(random() * (random() < 0.7 ? 5 : 7))],
  ];
  return Array.from({ length: 24 }, () => glyphOf([0, 1, 2].map(() => [point(), point(), point()])));
}

/** The letters o, c, e, n, h, r, u, d, b, t, l and v, for tests in which print has a right way up. Hex digits are x and y. */
export function latin(): Float32Array[] {
  const [left, right, arch] = ["66262a 2a2f6f", "66a6aa aaaf6f", "2974a8 a8abaf"];
  const [c, n] = [`${left} 6696a8 6f9fad`, `262a2f ${arch}`];
  const e = `${left} 66a6aa 2a6aaa 6f9fad`;
  const letters = [`${left} ${right}`, c, e, e, n, n, `21282f ${arch}`, "363a3f 3a55a6", "26292d 2d5fac a6aaaf"];
  letters.push(
    `${c} a1a8af`,
    `${right} 21282f 283666 2d3f6f`,
    "42484c 4c4f9f 165696",
    "61686f 3f6f9f",
    "264a6f 6f8aa6",
  );
  const pointOf = (pair: string): number[] => [...pair].map((digit) => Number.parseInt(digit, 16));
  return letters.map((letter) => glyphOf(letter.split(" ").map((stroke) => (stroke.match(/../g) ?? []).map(pointOf))));
}

export function printedPage(width: number, height: number, seed: number, script = invented): Page {
  const random = seededRandom(seed);
  const glyphs = script(random);
  const page = blankPage(width, height);
  for (let top = MARGIN; top + GLYPH.height < height - MARGIN; top += PITCH) {
    for (let left = MARGIN; left + GLYPH.width < width - MARGIN; left += GLYPH.width + (random() < 0.2 ? 7 : 0)) {
      glyphs[Math.floor(random() * glyphs.length)].forEach((darkness, at) => {
        const pixel = 4 * ((top + Math.floor(at / GLYPH.width)) * width + left + (at % GLYPH.width));
        page.data.fill(255 * (1 - darkness), pixel, pixel + 3);
      });
    }
  }
  return page;
}

/** Strips that have each lost a column, have a ragged rim, and are shifted and stretched along their length. */
export function shredded(page: Page, pitch: number, seed: number): Page[] {
  const random = seededRandom(seed);
  return Array.from({ length: Math.floor(page.width / pitch) }, (_, index) => {
    const strip = blankPage(pitch - 1, page.height);
    const [shift, stretch] = [8 * random() - 4, 1 + (random() - 0.5) / 200];
    for (let y = 0; y < page.height; y++) {
      const row = Math.min(page.height - 1, Math.max(0, Math.round(y * stretch + shift)));
      const [first, last] = [Math.round(random()), strip.width - Math.round(random())];
      const start = row * page.width + index * pitch;
      strip.data.set(page.data.subarray(4 * (start + first), 4 * (start + last)), 4 * (y * strip.width + first));
    }
    return strip;
  });
}
