// What a shredder and a scanner do to a page. Pages are at 300 dpi, and strips come out at the network's 150.
import type { Ink } from "../../../packages/jigsaw/src/shreds/band.js";
import type { Draws } from "./draws.js";

type Treatment = Record<
  "scale" | "stretch" | "skew" | "width" | "contrast" | "noise" | "loss" | "overlap" | "fray" | "bend" | "rim",
  number
>;

/** Noise from -1 to 1, read from a random place for each row. */
const GRAIN = Float32Array.from({ length: 1 << 12 }, (_, at) => (Math.sin(at * at) * 1e4) % 1);

/** What the strips of one page have in common. */
export function treatmentOf({ between, chance, whole }: Draws): Treatment {
  const isClean = chance(0.12);
  return {
    scale: chance(0.8) ? between(0.75, 1.15) : between(0.55, 1.4),
    stretch: between(0.9, 1.1),
    skew: chance(0.5) ? 0 : between(-1, 1) * (chance(0.6) ? 0.012 : 0.035),
    width: chance(0.8) ? whole(34, 48) : whole(16, 34),
    contrast: chance(0.85) ? between(0.85, 1.15) : between(0.5, 0.9),
    noise: chance(0.5) ? 0 : between(0, 14),
    /** How much paper is lost at each side or shows twice, how deep its ink is torn off, and how far it is bent. */
    loss: isClean ? 0 : between(0, 3.5),
    overlap: isClean || chance(0.65) ? 0 : between(0, 4),
    fray: isClean ? 0 : between(0, 3.5),
    bend: isClean || chance(0.5) ? 0 : between(0, 1),
    /** The share of strips whose rim keeps some of the ground, or a shadow. */
    rim: isClean || chance(0.6) ? 0 : between(0, 0.6),
  };
}

/** The strip on one hand of a cut at `x`: -1 for its left, 1 for its right. It starts at the page's row `top`. */
export function stripBeside(
  page: Ink,
  x: number,
  hand: number,
  top: number,
  height: number,
  treatment: Treatment,
  draws: Draws,
): Ink {
  const { between, chance, random, normal } = draws;
  const { scale, stretch, skew, width, noise, bend } = treatment;
  const contrast = treatment.contrast * between(0.92, 1.05);
  const loss = treatment.loss * (chance(0.1) ? between(-1.5, 2.5) : between(-0.3, 1.2)) - treatment.overlap * random();
  const fray = treatment.fray * between(0.3, 1.2);
  const spared = between(0, 0.4);
  // The rows of a bite out of the edge.
  const [bite, biteRows] = [between(0, height), chance(0.25 * bend) ? between(10, 50) : 0];
  const rim = chance(treatment.rim) ? between(20, 200) : 0;
  const shade = noise * between(-1, 1);
  const shear = skew + 0.025 * bend * normal();
  // Sides are aligned only to the nearest step, which is four of the page's rows.
  const offset = between(-1.3, 1.3) + 0.5 * bend * normal();
  const [phase, waves] = [between(0, 7), between(0.01, 0.06)];

  const data = new Uint8ClampedArray(width * height);
  const [stepX, stepY] = [2 * hand * scale * stretch, -2 * hand * shear];
  const { width: stride, height: lines, data: pixels } = page;
  for (let row = 0; row < height; row++) {
    const wave = Math.sin(phase + 2 * waves * row);
    const cut = row * width + (hand > 0 ? 0 : width - 1);
    const bitten = (biteRows / 2 - Math.abs(row - bite)) / 4;
    let grain = Math.floor(random() * (GRAIN.length - width));
    // Each pixel is the mean of four of the page's, about this point.
    let pageX = x + 2 * skew * row + hand * (loss + 1.3 * bend * wave) + stepX / 2;
    let pageY = top + (2 * row + 1 + offset) * scale;
    for (let depth = 0; depth < width; depth++, pageX += stepX, pageY += stepY) {
      let sum = 0;
      if (depth >= bitten && pageX >= 1 && pageX < stride - 1 && pageY >= 1 && pageY < lines - 1) {
        const at = ((pageY - 0.5) | 0) * stride + ((pageX - 0.5) | 0);
        if (depth > 2) sum = pixels[at] + pixels[at + 1] + pixels[at + stride] + pixels[at + stride + 1];
        else {
          for (let part = 0; part < 4; part++) {
            const inward = 2 * depth + 0.5 + (hand > 0 ? part & 1 : 1 - (part & 1));
            const isKept = inward > fray * (0.5 + random()) || random() < spared;
            if (isKept) sum += pixels[at + (part & 1) + (part >> 1) * stride];
          }
        }
      }
      const shadow = depth === 0 && rim > 0 && wave > 2 * random() - 1 ? rim / 2 : 0;
      data[cut + hand * depth] = (contrast * sum) / 4 + shadow + shade + noise * GRAIN[grain++];
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}
