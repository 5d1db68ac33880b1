import { countBits } from "../model/masks.js";
import type { Board } from "../techniques/board.js";

/** For the hardest puzzles, which take seconds. */
export interface ProgressOptions {
  /** Looked at before each step. An abort throws `signal.reason`. */
  signal?: AbortSignal;
  /** Called before each step and at the end, with the candidates settled so far and the number at the start. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** A function to call between steps. Candidates are counted since a hard puzzle fills no cell until nearly the end. */
export function progressOf(board: Board, { signal, onProgress }: ProgressOptions): () => void {
  const left = (): number => board.masks.reduce((count, mask) => count + countBits(mask), 0);
  const total = left();
  return () => {
    signal?.throwIfAborted();
    onProgress?.({ done: total - left(), total });
  };
}
