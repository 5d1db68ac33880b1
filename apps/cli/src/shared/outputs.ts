import { lstatSync } from "node:fs";
import { parse, resolve } from "node:path";
import { UsageError } from "./exit.js";
import { isFolder } from "./pictures/read.js";

/** A name in the current folder, after the input's, that no file has yet. */
export function freshName(inputs: readonly string[], suffix: string): string {
  const { name, base } = parse(resolve(inputs[0]));
  const stem = inputs.length > 1 || inputs[0] === "-" ? "puzzle" : isFolder(inputs[0]) ? base : name;
  for (let attempt = 1; ; attempt++) {
    const path = `${stem}-${suffix}${attempt > 1 ? `-${attempt}` : ""}.png`;
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  }
}

/** Refuses two flags that name one destination, since the second would replace the first. */
export function checkDistinct(pathsByFlag: Record<string, string | undefined>): void {
  const flagsByPath = new Map<string, string>();
  for (const [flag, path] of Object.entries(pathsByFlag)) {
    if (path === undefined) continue;
    const earlier = flagsByPath.get(resolve(path));
    if (earlier) {
      throw new UsageError(
        `${earlier} and ${flag} both write to ${path === "-" ? "standard output" : path}; give each its own file`,
      );
    }
    flagsByPath.set(resolve(path), flag);
  }
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}
