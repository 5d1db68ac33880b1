import { computed, effect, signal } from "@preact/signals";
import {
  checkSquare,
  type Exact,
  type LuxStep,
  luxSteps,
  type Method,
  magicSquare,
  methodsFor,
  parseSquare,
  type SquareReport,
} from "@puzzlewerk/lux";
import { readText } from "../ui/files.js";
import { History } from "../ui/history.js";
import { Job, Refusal, sentenceOf } from "../ui/job.js";
import { revealBoard } from "../ui/reveal.js";

/** Larger squares take too long to draw. */
export const MAX_DRAWN = 50;
export const MAX_ORDER = 500;

export interface Shown {
  square: Exact[][];
  report: SquareReport;
  /** Present when LUX built it. */
  steps?: LuxStep[];
}

/** What the person has asked for. `order` is as typed. */
interface Request {
  mode: "build" | "check";
  order: string;
  method: Method;
  text: string;
}

/** Dürer's square, which is checked until there is another. */
export const EXAMPLE = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1";

export const history = new History<Request>({ mode: "build", order: "10", method: "auto", text: "" });
export const request = history.state;
export const format = signal<"svg" | "text" | "csv" | "json" | "latex">("svg");
export const opening = new Job();
export const look = signal({ strokes: true, heat: false });
/** How many of the LUX steps are on the board. */
export const stepsDone = signal(Number.POSITIVE_INFINITY);
export const playing = signal(false);

/** The square, or why there is none. */
export const shown = computed((): Shown | string => {
  try {
    return request.value.mode === "build" ? built() : checked();
  } catch (error) {
    return sentenceOf(error);
  }
});

export const stepCount = computed(() => (typeof shown.value === "string" ? 0 : (shown.value.steps?.length ?? 0)));

request.subscribe(() => {
  opening.cancel();
  showStep(Number.POSITIVE_INFINITY);
});

effect(() => {
  if (!playing.value) return undefined;
  const timer = setInterval(
    () => {
      stepsDone.value++;
      playing.value = stepsDone.value < stepCount.value;
    },
    Math.min(900, 25_000 / stepCount.value),
  );
  return () => clearInterval(timer);
});

export function showStep(done: number): void {
  playing.value = false;
  stepsDone.value = done;
}

export function togglePlaying(): void {
  if (stepsDone.value >= stepCount.value) stepsDone.value = 0;
  playing.value = !playing.value;
}

export const ask = (changes: Partial<Request>, gesture?: string): void =>
  history.commit({ ...request.value, ...changes }, gesture);

export function checkText(text: string): void {
  ask({ mode: "check", text });
  revealBoard();
}

export function checkFile([file]: File[]): void {
  opening.run(async () => checkText(await readText(file)));
}

function built(): Shown {
  const { order, method } = request.value;
  const n = Number(order);
  if (!Number.isInteger(n) || n < 1 || n > MAX_ORDER) throw new Refusal(`Choose an order from 1 to ${MAX_ORDER}`);
  const square = magicSquare(n, { method });
  const isLux = (method === "auto" ? methodsFor(n)[0] : method) === "lux";
  return { square, report: checkSquare(square), steps: isLux && n <= MAX_DRAWN ? [...luxSteps(n)] : undefined };
}

function checked(): Shown {
  const square = parseSquare(request.value.text || EXAMPLE);
  return { square, report: checkSquare(square) };
}
