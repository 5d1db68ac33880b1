import { advice } from "./coach.js";
import { enter, erase, pencil, position, selected, typing } from "./game.js";
import { sizeOf } from "./moves.js";

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Keys act on the selected cell wherever the focus is, unless the focused control has its own use for them. */
export function pressKey(event: KeyboardEvent): void {
  const [grid, cell, target] = [position.value, selected.value, event.target as Element];
  if (!grid || event.altKey || event.ctrlKey || event.metaKey || advice.value?.kind === "solution") return;
  const size = sizeOf(grid);
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // With Shift the key is "!", and only its code tells the digit. AZERTY keyboards need Shift for the digit itself.
  const symbol = /^[\dA-Z]$/.test(key) ? key : (/^Digit(\d)$/.exec(event.code)?.[1] ?? "");
  const asMark = pencil.value || (event.shiftKey && !/^\d$/.test(key));
  const digit = Number.parseInt(symbol, 36);
  // On a large grid, a 2 typed over a 1 makes 12.
  const joined = 10 * grid.digits[cell] + digit;
  const joins = digit < 10 && joined <= size && !asMark && !typing.value;
  if (target.matches("select, input") && !/\d/.test(symbol)) return;
  if (MOVES[key]) {
    const [row, column] = [Math.floor(cell / size) + MOVES[key][0], cell + MOVES[key][1]];
    selected.value = size * ((row + size) % size) + ((column + size) % size);
  } else if (digit <= size) enter(joins ? joined : digit, asMark);
  else if (typing.value && (key === "." || (key === " " && !target.matches(".button, a")))) enter(0);
  else if (key === "Backspace" || key === "Delete") erase();
  else if (key === "P") pencil.value = !pencil.value;
  else return;
  event.preventDefault();
}
