import type { Point } from "../geometry/curve.js";
import { clamp } from "../numbers.js";
import type { Colour, Picture, Size } from "../pixels/picture.js";
import { stroke } from "./paint.js";

/** Each glyph is strokes on a grid 4 wide and 8 tall. A stroke is its points, as one digit of x and one of y. */
const GLYPHS: Record<string, string> = {
  "0": "103041473818070110",
  "1": "022028 0848",
  "2": "011030414307 070848",
  "3": "01103041433424 344547381807",
  "4": "38300646",
  "5": "400003334447381807",
  "6": "30100107183847443303",
  "7": "004018",
  "8": "14030110304143341405071838474534",
  "9": "18384741301001041545",
  ",": "272819",
  ":": "2323 2727",
  "?": "01103041422425 2828",
  ".": "2828",
  "-": "1535",
  _: "0949",
  "#": "1117 3137 0343 0545",
  A: "0802204248 0545",
  B: "3404 08003041433445473808",
  C: "4130100107183847",
  D: "08002042462808",
  E: "40000848 0434",
  F: "400008 0434",
  G: "41301001071838474525",
  H: "0008 4048 0444",
  I: "2028 1030 1838",
  J: "4047381807",
  K: "0008 4005 1448",
  L: "000848",
  M: "0800254048",
  N: "08004840",
  O: "103041473818070110",
  P: "08003041443505",
  Q: "103041473818070110 2649",
  R: "08003041433404 2448",
  S: "413010010314344547381807",
  T: "0040 2028",
  U: "000718384740",
  V: "002840",
  W: "0018233840",
  X: "0048 4008",
  Y: "002440 2428",
  Z: "00400848",
};
const ADVANCE = 6.2;
const INK: Colour = [255, 255, 255];

/** The size of the lozenge that `drawLabel` draws. */
export const labelSize = (text: string, height: number): Size => ({
  width: ((text.length - 1) * ADVANCE + 14) * (height / 8),
  height: 14 * (height / 8),
});

/** Writes digits and Latin capitals in white on a coloured lozenge, centred on a point but kept inside the picture. */
export function drawLabel(target: Picture, text: string, centre: Point, height: number, colour: Colour): void {
  const unit = height / 8;
  const half = ((text.length - 1) * ADVANCE + 4) * (unit / 2);
  const x = clamp(centre.x, half + 5 * unit, target.width - half - 5 * unit);
  const y = clamp(centre.y, 7 * unit, target.height - 7 * unit);
  stroke(target, [x - half + 2 * unit, y, x + half - 2 * unit, y], 14 * unit, colour);
  for (const [index, character] of [...text].entries()) {
    const origin = [x - half + index * ADVANCE * unit, y - 4 * unit];
    for (const line of GLYPHS[character]?.split(" ") ?? []) {
      const points = [...line].map((digit, at) => origin[at & 1] + Number(digit) * unit);
      stroke(target, points, 1.15 * unit, INK);
    }
  }
}
