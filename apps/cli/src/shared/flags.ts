import { availableParallelism } from "node:os";
import type { Grid, Size } from "@puzzlewerk/jigsaw";
import { InvalidArgumentError } from "commander";

function pairOf(text: string): [number, number] | undefined {
  const match = text.trim().match(/^(\d+)\s*[x×*,]\s*(\d+)$/i);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export function tileFlag(text: string): Size {
  const [width, height] = pairOf(text) ?? pairOf(`${text}x${text}`) ?? [0, 0];
  if (width > 0 && height > 0) return { width, height };
  throw new InvalidArgumentError("Give a size in pixels, such as 28 or 64x48.");
}

export function gridFlag(text: string): Grid | "unknown" {
  if (text.toLowerCase() === "unknown") return "unknown";
  const [cols, rows] = pairOf(text) ?? [0, 0];
  if (cols > 0 && rows > 0) return { cols, rows };
  throw new InvalidArgumentError("Give columns and rows, such as 24x18, or unknown.");
}

export function wholeFlag(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
}

/** Threads far beyond the cores only use up memory, and the library takes 64 at most. */
export const workersFlag = (text: string): number => Math.min(wholeFlag(text), 4 * availableParallelism(), 64);

export function amountFlag(text: string): number {
  const amount = text.trim() === "" ? Number.NaN : Number(text);
  if (Number.isFinite(amount) && amount >= 0) return amount;
  throw new InvalidArgumentError("Give a number, 0 or more.");
}

const FLAGS: Record<string, string | undefined> = {
  tile: "--tile",
  grid: "--grid",
  rotate: "--rotate",
  mirror: "--mirror",
  region: "--region",
  gap: "--gap",
  method: "--method",
  measure: "--measure",
  effort: "--effort",
  refine: "--refine",
  workers: "--workers",
  seed: "--seed",
  locks: "--lock",
  "lp.variant": "--lp-variant",
  "lp.selection": "--lp-selection",
  "lp.epsilon": "--epsilon",
  "lp.solver": "--lp-solver",
};

/** The library names its options in backticks, such as `grid: "unknown"`. This turns them into flags. */
export function inFlags(message: string): string {
  return message
    .replace(/`locks\[\d+\]\.(\w+)`/g, "the $1 of --lock")
    .replace(/`([\w.]+)(?:: ([^`]+))?`/g, (whole, option: string, value = "true") => {
      const flag = FLAGS[option];
      if (!flag) return whole;
      if (value === "true") return flag;
      if (value === "false") return flag.replace("--", "--no-");
      return `${flag} ${value.startsWith("{") ? value.match(/\d+/g)?.join("x") : value.replaceAll('"', "")}`;
    });
}
