import { BROKEN, type Pruner } from "../../model/constraint.js";

/** One way to meet a rule. */
export interface Case {
  /** For each of the cells, the digits that it may hold. */
  readonly masks: readonly number[];
  /** What some of the cells must meet besides. */
  readonly also?: Pruner;
}

/** Keeps the candidates that fit at least one of the cases. A cell may be listed more than once. */
export function anyCase(cells: readonly number[], cases: readonly Case[]): Pruner {
  const [before, kept] = [new Int32Array(cells.length), new Int32Array(cells.length)];
  return {
    cells: [...new Set(cells)],
    prune(masks) {
      for (let at = 0; at < cells.length; at++) before[at] = masks[cells[at]];
      kept.fill(0);
      for (const { masks: limits, also } of cases) {
        let at = 0;
        while (at < cells.length && before[at] & limits[at]) at++;
        if (at < cells.length) continue;
        for (at = 0; at < cells.length; at++) masks[cells[at]] = before[at] & limits[at];
        if (also?.prune(masks) === BROKEN) continue;
        for (at = 0; at < cells.length; at++) kept[at] |= masks[cells[at]];
      }
      for (let at = 0; at < cells.length; at++) masks[cells[at]] = kept[at];
      return kept[0] ? 0 : BROKEN;
    },
  };
}

/** Keeps each of the cells to the same digits. */
export const limitedTo = (cells: readonly number[], mask: number): Pruner =>
  anyCase(cells, [{ masks: cells.map(() => mask) }]);
