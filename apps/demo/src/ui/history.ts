import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const MOST_STEPS = 1000;

/** A screen's whole state, with those before it. Every change to a person's work goes through one of these. */
export class History<State> {
  readonly #line: Signal<{ states: State[]; at: number }>;
  readonly #isTooMuch: (states: State[]) => boolean;
  #gesture?: string;

  readonly state: ReadonlySignal<State> = computed(() => this.#line.value.states[this.#line.value.at]);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#line.value.at > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#line.value.at < this.#line.value.states.length - 1);

  /** The oldest states are forgotten while `isTooMuch`, but one step can always be undone. */
  constructor(first: State, isTooMuch: (states: State[]) => boolean = () => false) {
    this.#line = signal({ states: [first], at: 0 });
    this.#isTooMuch = isTooMuch;
  }

  /** Takes a step. Steps in a row that name one `gesture`, such as dragging a slider, are undone together. */
  commit(state: State, gesture?: string): void {
    const { states, at } = this.#line.peek();
    const kept = [...states.slice(0, gesture && gesture === this.#gesture ? at : at + 1), state].slice(-MOST_STEPS);
    while (kept.length > 2 && this.#isTooMuch(kept)) kept.shift();
    this.#gesture = gesture;
    this.#line.value = { states: kept, at: kept.length - 1 };
  }

  /** Changes the present state, where there is nothing to go back to. */
  amend(state: State): void {
    const { states, at } = this.#line.peek();
    this.#line.value = { states: states.with(at, state), at };
  }

  readonly undo = (): void => this.#move(-1);
  readonly redo = (): void => this.#move(1);

  #move(steps: number): void {
    const { states, at } = this.#line.peek();
    this.#gesture = undefined;
    if (at + steps in states) this.#line.value = { states, at: at + steps };
  }
}

/** What buttons and keys need of a history. */
export type Undoable = Pick<History<unknown>, "canUndo" | "canRedo" | "undo" | "redo">;
