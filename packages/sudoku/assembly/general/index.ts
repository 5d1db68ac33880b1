// Depth-first search under any rules: propagate, then split on one candidate, which is either the cell's digit or not.
import { blame, chooseCell, forgetBlame } from "./blame";
import { cellsOf, EXTRA_PEERS, forgetChanges, MASKS, narrow, PREFERRED } from "./layout";
import { usePeers } from "./peers";
import { culprit, propagate, useConstraints } from "./propagate";

export { EXTRA_PEERS, MASKS, PREFERRED, useConstraints, usePeers };
/** Where the description of the rules may start. */
export const FREE = (__heap_base + 15) & ~15;

/** Is told of each solution, which stands in `MASKS`. Returns whether to go on. */
declare function found(): bool;

/** The failures before the search first starts afresh, with the blame that it has learnt. Each later run is twice as long. */
const FIRST_RUN: f64 = 100;

function copy(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/**
 * Finds the solutions of `MASKS`, and returns false if that takes more than so many guesses. For each open guess,
 * `stack` holds the position before it, its cell, and the cell's other candidates.
 */
export function search(cells: u32, stack: usize, guesses: f64): bool {
  const bytes: usize = (4 * cells + 15) & ~15;
  const frameBytes = bytes + 16;
  forgetBlame(bytes);
  forgetChanges();
  for (let cell: usize = 0; cell < bytes; cell += 4) {
    const mask = load<u32>(cell, MASKS);
    store<u32>(cell, 0, MASKS);
    if (cell < 4 * cells) narrow(cell, mask);
  }

  let top = stack;
  let run = FIRST_RUN;
  let failuresLeft = run;
  while (true) {
    if (propagate()) {
      const cell = chooseCell(bytes);
      if (cell >= 0) {
        if (guesses-- <= 0) return false;
        const mask = load<u32>(cell, MASKS);
        const preferred = mask & load<u32>(cell, PREFERRED);
        const guess = preferred ? preferred : mask & -mask;
        copy(top, MASKS, bytes);
        store<u32>(top + bytes, cell);
        store<u32>(top + bytes, mask & ~guess, 4);
        top += frameBytes;
        narrow(cell, guess);
        continue;
      }
      if (!found()) return true;
      // Another start would meet this solution again.
      failuresLeft = Infinity;
    } else {
      blame(cellsOf(culprit), bytes);
      if (--failuresLeft < 0 && top > stack) {
        run *= 2;
        failuresLeft = run;
        top = stack;
        copy(MASKS, stack, bytes);
        continue;
      }
    }
    if (top === stack) return true;
    top -= frameBytes;
    copy(MASKS, top, bytes);
    narrow(load<u32>(top + bytes), load<u32>(top + bytes, 4));
  }
}
