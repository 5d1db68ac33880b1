import type { CommandName } from "./answers.js";

const PATIENCE_MILLISECONDS = 2000;

/** Wraps the waits for answers. The first that lasts tells the person at the terminal why nothing has come. */
export function waitNotice(command: CommandName, isWatched: boolean): <T>(answer: Promise<T>) => Promise<T> {
  let isDue = isWatched;
  const shortcut = command === "explain" ? ' "hint" gives the next step alone, and "solve" the solution.' : "";
  function tell(): void {
    if (isDue)
      console.error(`puzzlewerk: still working; a hard or large puzzle can take minutes. Ctrl-C stops.${shortcut}`);
    isDue = false;
  }
  return (answer) => {
    if (!isDue) return answer;
    const timer = setTimeout(tell, PATIENCE_MILLISECONDS);
    return answer.finally(() => clearTimeout(timer));
  };
}
