import type { Advice, Layout, Note } from "@puzzlewerk/jigsaw";
import { counted } from "../shared/outputs.js";
import { listed } from "../shared/pictures/read.js";

/** A note with its advice as flags. */
export function noteInWords({ code, message, advice }: Note): string {
  if (code === "no-seams") return `${message} If it is scrambled, give --tile or --grid.`;
  const tries = Object.entries(advice ?? {}).map(([option, value]) => flagOf(option, value));
  return tries.length > 0 ? `${message} Try ${tries.join(" ")}.` : message;
}

function flagOf(option: string, value: Advice[keyof Advice]): string {
  if (value === null) return `leaving out --${option}`;
  if (typeof value === "boolean") return value ? `--${option}` : `--no-${option}`;
  return `--${option} ${typeof value === "object" ? Object.values(value).join("x") : value}`;
}

export function summaryOf({ puzzles, unplaced, tile, verdict, notes }: Layout): string {
  const cells = puzzles.flatMap((puzzle) => puzzle.cells);
  if (cells.length === 1 && notes?.some(({ code }) => code === "no-seams" || code === "noise"))
    return "Left the picture as it is";
  const placed = cells.filter((cell) => cell !== null);
  const grids = listed(puzzles.map(({ cols, rows }) => `${cols}x${rows}`));
  return [
    `Placed ${counted(placed.length, "tile")} of ${tile.width}x${tile.height} pixels`,
    puzzles.length === 1 ? ` in a ${grids} grid` : ` in ${puzzles.length} puzzles${grids && ` (${grids})`}`,
    cells.length > placed.length ? `, with ${counted(cells.length - placed.length, "hole")}` : "",
    unplaced.length > 0 ? `, leaving ${unplaced.length} unplaced` : "",
    verdict ? `, verdict ${verdict.level}` : "",
  ].join("");
}
