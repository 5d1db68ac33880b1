import { signal } from "@preact/signals";
import { capitalised } from "./words.js";

const PACKAGE_ERRORS = /^(Jigsaw|Shapes|Fragments|Sudoku|Magic)Error$/;

/** Work of which only the latest counts: starting again cancels what is still running. */
export class Job {
  readonly busy = signal(false);
  /** Why the latest work failed, or the empty string. */
  readonly error = signal("");
  readonly #wording: (error: unknown) => string;
  #controller?: AbortController;

  constructor(wording = sentenceOf) {
    this.#wording = wording;
  }

  /** `work` must not publish a result once its signal is aborted. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    this.busy.value = true;
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) this.error.value = this.#wording(error);
    } finally {
      if (!controller.signal.aborted) this.busy.value = false;
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.busy.value = false;
    this.error.value = "";
  }
}

/** A message that is meant for the person. The packages' own errors are too. */
export class Refusal extends Error {}

export const BREAKDOWN =
  "The browser stopped this work, perhaps for lack of memory or a lost connection. Nothing is lost: close other tabs and try again, or try a smaller puzzle.";

/** What to tell the person of an error. Faults of workers, memory and the network have only developers' words. */
export function sentenceOf(error: unknown): string {
  const isWorded = error instanceof Refusal || (error instanceof Error && PACKAGE_ERRORS.test(error.name));
  if (isWorded) return capitalised(error.message) + (/[.?]$/.test(error.message) ? "" : ".");
  console.warn(error);
  return BREAKDOWN;
}
