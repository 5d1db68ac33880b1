import { JigsawError } from "./errors.js";

/** Throws the error for an option's bad value. */
export function refuse(option: string, value: unknown, wanted: string): never {
  const shown = typeof value === "number" ? value : JSON.stringify(value);
  throw new JigsawError("bad-option", `\`${option}\` is ${shown}; give ${wanted}`);
}

export function checkChoice(option: string, value: unknown, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value)) refuse(option, value, `one of ${choices.join(", ")}`);
}

export const isWithin = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function checkWholeNumber(option: string, value: number | undefined, least: number, most: number): void {
  if (value !== undefined && !isWithin(value, least, most))
    refuse(option, value, `a whole number from ${least} to ${most}`);
}
