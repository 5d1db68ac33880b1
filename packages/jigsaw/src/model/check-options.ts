import { checkAssembleOptions, checkChoice, checkWholeNumber, refuse } from "@puzzlewerk/placement";
import { MEASURES, type SolveOptions } from "./options.js";

/** Checks what can be checked before the tiles are known. */
export function checkOptions(options: SolveOptions): void {
  checkAssembleOptions(options);
  const { measure, gap, workers, createWorker, signal, onProgress } = options;
  checkChoice("rotate", options.rotate, [true, false]);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    refuse("signal", signal, "an AbortSignal, such as a controller's signal");
  if (onProgress !== undefined && typeof onProgress !== "function") refuse("onProgress", onProgress, "a function");
  checkChoice("measure", measure, MEASURES);
  checkWholeNumber("gap", gap, 0, 1000);
  checkWholeNumber("workers", workers, 0, 64);
  if (createWorker !== undefined && typeof createWorker !== "function") {
    refuse("createWorker", createWorker, "a function that returns a new Worker");
  }
}
