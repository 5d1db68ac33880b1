const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const HOUSES_OF = CELLS.map((cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
]);
const HOUSES = Array.from({ length: 27 }, (_, house) => CELLS.filter((cell) => HOUSES_OF[cell].includes(house)));
const ALL_DIGITS = 0x1ff;
const digitsOf = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & (1 << (digit - 1)));

/** The plain twin of the search kernel: backtracking on the cell, or digit of a house, with the fewest choices. */
export function plainSearch(start, limit, marks) {
  const digits = new Uint8Array(81);
  const solution = new Uint8Array(81);
  const used = new Uint16Array(27);
  let count = 0;
  const allowed = (cell) =>
    digits[cell]
      ? 0
      : HOUSES_OF[cell].reduce((mask, house) => mask & ~used[house], marks && !start[cell] ? marks[cell] : ALL_DIGITS);
  function toggle(cell, digit) {
    digits[cell] ^= digit;
    for (const house of HOUSES_OF[cell]) used[house] ^= 1 << (digit - 1);
  }
  function fewestChoices() {
    const masks = Array.from(digits, (_, cell) => allowed(cell));
    let best;
    for (let cell = 0; cell < 81; cell++) {
      if (digits[cell]) continue;
      const choices = digitsOf(masks[cell]);
      if (!best || choices.length < best.length) best = choices.map((digit) => [cell, digit]);
      if (best.length < 2) return best;
    }
    for (let house = 0; best && house < 27; house++) {
      for (const digit of digitsOf(~used[house])) {
        const places = HOUSES[house].filter((cell) => masks[cell] & (1 << (digit - 1)));
        if (places.length < best.length) best = places.map((cell) => [cell, digit]);
      }
    }
    return best;
  }
  function descend() {
    const choices = fewestChoices();
    if (!choices && count++ === 0) solution.set(digits);
    for (const [cell, digit] of choices ?? []) {
      if (count >= limit) return;
      toggle(cell, digit);
      descend();
      toggle(cell, digit);
    }
  }
  for (let cell = 0; cell < 81; cell++) {
    if (!start[cell]) continue;
    if (!(allowed(cell) & (1 << (start[cell] - 1)))) return { count, solution };
    toggle(cell, start[cell]);
  }
  descend();
  return { count, solution };
}
