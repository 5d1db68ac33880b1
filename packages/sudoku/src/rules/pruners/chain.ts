import { BROKEN, type Pruner } from "../../model/constraint.js";
import type { Geometry } from "../../model/geometry.js";
import { lowestBit, maskOf } from "../../model/masks.js";

function partnersOf(mask: number, partners: Int32Array): number {
  let all = 0;
  for (let rest = mask; rest; rest &= rest - 1) all |= partners[lowestBit(rest)];
  return all;
}

/** Makes pruners for lines of cells, on which each digit and the next pass a test. A pair is the shortest line. */
export function chainsOf(
  { digits }: Geometry,
  fits: (digit: number, next: number) => boolean,
): (line: readonly number[]) => Pruner {
  const after = Int32Array.from(digits, (digit) => maskOf(digits.filter((next) => fits(digit, next))));
  const before = Int32Array.from(digits, (next) => maskOf(digits.filter((digit) => fits(digit, next))));
  return (line) => ({
    cells: [...new Set(line)],
    prune(masks) {
      for (let at = 1; at < line.length; at++) masks[line[at]] &= partnersOf(masks[line[at - 1]], after);
      for (let at = line.length - 1; at > 0; at--) masks[line[at - 1]] &= partnersOf(masks[line[at]], before);
      return masks[line[0]] ? 0 : BROKEN;
    },
  });
}

/** Each two cells that share a side, less the `marked` pairs. */
export function neighbourPairs(geometry: Geometry, marked: readonly (readonly number[])[]): number[][] {
  const taken = new Set(marked.map(([a, b]) => `${Math.min(a, b)} ${Math.max(a, b)}`));
  return geometry.cells.flatMap((a) =>
    geometry.neighbours(a).flatMap((b) => (a < b && !taken.has(`${a} ${b}`) ? [[a, b]] : [])),
  );
}
