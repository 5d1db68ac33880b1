import type { Lock, Region } from "@puzzlewerk/jigsaw";
import { InvalidArgumentError } from "commander";

export function lockFlag(text: string, earlier: Lock[] = []): Lock[] {
  const match = text.match(/^(\d+):(\d+),(\d+)(?:,([0-3]))?$/);
  if (!match)
    throw new InvalidArgumentError("Give PIECE:COL,ROW or PIECE:COL,ROW,TURNS, counted from 0, such as 17:0,0.");
  const [piece, col, row, turns] = match.slice(1).map((digits) => Number(digits ?? 0));
  return [...earlier, { piece, col, row, turns }];
}

export function regionFlag(text: string): Region {
  const match = text.replaceAll(" ", "").match(/^(\d+),(\d+),([1-9]\d*)[x×,]([1-9]\d*)$/i);
  if (!match) throw new InvalidArgumentError("Give LEFT,TOP,WIDTHxHEIGHT in pixels, such as 150,0,600x1280.");
  const [left, top, width, height] = match.slice(1).map(Number);
  return { left, top, width, height };
}
