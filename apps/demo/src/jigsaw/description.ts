// What a person may say of their own puzzle, and what that is in the solver's options.
import type { Advice, SolveOptions } from "@puzzlewerk/jigsaw";
import { Refusal } from "../ui/job.js";

export type Answer = "auto" | "yes" | "no";

/** The texts are as typed. */
export interface Description {
  tile: string;
  grid: string;
  gap: string;
  rotate: Answer;
  mirror: Answer;
  incomplete: boolean;
}

export const UNDESCRIBED: Description = {
  tile: "",
  grid: "",
  gap: "",
  rotate: "auto",
  mirror: "auto",
  incomplete: false,
};

const ANSWERS = { auto: undefined, yes: true, no: false };

export function optionsOf({ tile, grid, gap, rotate, mirror, incomplete }: Description): SolveOptions {
  const size = parsePair(tile, "tile size. Write 28 or 64x48");
  const shape = parsePair(grid, "grid. Write columns x rows, such as 4x3");
  return {
    tile: size && { width: size[0], height: size[1] },
    grid: shape ? { cols: shape[0], rows: shape[1] } : incomplete ? "unknown" : undefined,
    gap: parsePair(gap, "number of pixels. Write a whole number", 0)?.[0],
    rotate: ANSWERS[rotate],
    mirror: ANSWERS[mirror],
  };
}

/** The solver's advice as changes to the description, each with its words. */
export function changesFor({ tile, grid, gap, rotate, mirror }: Advice): [Partial<Description>, string][] {
  const changes: [Partial<Description>, string][] = [];
  const size = tile ? `${tile.width}x${tile.height}` : "";
  const shape = grid && grid !== "unknown" ? `${grid.cols}x${grid.rows}` : "";
  if (tile !== undefined) changes.push([{ tile: size }, size ? `tiles of ${size}` : "no tile size"]);
  if (grid === "unknown") changes.push([{ grid: "", incomplete: true }, "missing tiles or several pictures"]);
  else if (grid !== undefined)
    changes.push([{ grid: shape, incomplete: false }, shape ? `a ${shape} grid` : "no grid"]);
  if (gap !== undefined) changes.push([{ gap: `${gap}` }, `${gap} px lost between tiles`]);
  if (rotate !== undefined)
    changes.push(rotate ? [{ rotate: "yes" }, "turned tiles"] : [{ rotate: "no" }, "upright tiles"]);
  if (mirror !== undefined)
    changes.push(mirror ? [{ mirror: "yes" }, "mirrored tiles"] : [{ mirror: "no" }, "no mirroring"]);
  return changes;
}

function parsePair(text: string, what: string, least = 1): [number, number] | undefined {
  if (text.trim() === "") return undefined;
  const match = /^\s*(\d+)\s*(?:[x×*]\s*(\d+))?\s*(?:px)?\s*$/i.exec(text);
  const [first, second] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (!(Math.min(first, second) >= least)) throw new Refusal(`“${text}” is no ${what}, or leave it empty.`);
  return [first, second];
}
