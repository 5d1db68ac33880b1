// Runs the solver on the puzzle on the desk.
import { signal } from "@preact/signals";
import type { Effort, Layout, LpRound, Method, SolveOptions, Truth } from "@puzzlewerk/jigsaw";
import { update } from "../desk/desk.js";
import { loadSolver } from "../desk/load-solver.js";
import { run, solving, timed } from "../desk/running.js";
import { turnedPuzzle, turnsLacking } from "../stage/turning.js";
import { sentenceOf } from "../ui/job.js";
import { revealBoard } from "../ui/reveal.js";
import { inputOf, type Jigsaw, jigsaw, type Result } from "./bench.js";
import { optionsOf } from "./description.js";
import { restOf } from "./rest.js";

/** One method's part in a comparison: waiting, under way, done or failed. */
export interface Entrant {
  method: Method;
  layout?: Layout;
  result?: Result;
  error?: string;
}

export const METHODS: Record<Method, string> = {
  auto: "Automatic",
  lp: "Linear programming",
  mst: "Spanning tree",
  loop: "Loop constraints",
  genetic: "Genetic",
  greedy: "Greedy",
};

export const settings = signal<{ method: Method; effort: Effort }>({ method: "auto", effort: "normal" });
/** The layout so far, while the solver runs. */
export const draft = signal<Layout | undefined>(undefined);
/** The round on show; past the last one it is the result. */
export const roundShown = signal(Number.POSITIVE_INFINITY);
export const comparison = signal<Entrant[] | undefined>(undefined);

jigsaw.subscribe(() => {
  comparison.value = undefined;
  roundShown.value = Number.POSITIVE_INFINITY;
});

/** Solves from the start, or around the locked tiles. */
export function solveJigsaw(): Promise<void> {
  const puzzle = jigsaw.value;
  comparison.value = undefined;
  draft.value = undefined;
  return run(async (signal) => {
    if (!puzzle) return;
    const result = await solveOnce(puzzle, settings.value, signal, (layout) => {
      draft.value = layout;
    });
    update({ ...puzzle, result });
  });
}

/** A solve that is under way starts again with the new settings. */
export function change(changes: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...changes };
  if (solving.busy.value && !comparison.value) solveJigsaw();
}

/** Runs the methods one after the other, so that each has the whole machine. All keep to the locks. */
export function compareMethods(): Promise<void> {
  const puzzle = jigsaw.value;
  const methods = Object.keys(METHODS) as Method[];
  revealBoard();
  return run(async (signal) => {
    if (!puzzle) return;
    comparison.value = methods.map((method) => ({ method }));
    for (const method of methods) {
      const note = (changes: Partial<Entrant>): void => {
        signal.throwIfAborted();
        comparison.value = comparison.value?.map((old) => (old.method === method ? { ...old, ...changes } : old));
      };
      await solveOnce(puzzle, { ...settings.value, method }, signal, (layout) => note({ layout })).then(
        (result) => note({ result, layout: result.layout }),
        (error) => note({ error: signal.aborted ? "" : sentenceOf(error) }),
      );
    }
  });
}

/** Leaves the comparison, with one method's result or with what was there before. */
export function closeComparison(chosen?: Entrant): void {
  solving.cancel();
  comparison.value = undefined;
  if (!chosen?.result || !jigsaw.value) return;
  change({ method: chosen.method });
  update({ ...jigsaw.value, result: chosen.result });
}

/** What the solver may be told. The truth's order is never among it. */
const knownOf = ({ truth, scrambling, described }: Jigsaw): SolveOptions =>
  truth ? { tile: truth.tile, rotate: scrambling?.rotate, mirror: false } : optionsOf(described);

async function solveOnce(
  puzzle: Jigsaw,
  chosen: SolveOptions,
  signal: AbortSignal,
  onLayout: (layout: Layout) => void,
): Promise<Result> {
  const [known, locked] = [knownOf(puzzle), puzzle.result?.locked ?? new Set<number>()];
  const rest = puzzle.result && locked.size > 0 ? restOf(inputOf(puzzle), puzzle.result.layout, locked) : undefined;
  const options = rest ? { ...rest.options, gap: known.gap, rotate: known.rotate || rest.options.rotate } : known;
  const whole = rest?.merge ?? ((layout: Layout): Layout => layout);
  const renumbered = ({ kept, rejected, ...round }: LpRound): LpRound => {
    const pieceOf = (index: number): number => rest?.pieces[index] ?? index;
    return { ...round, kept: kept.map(pieceOf), rejected: rejected.map(pieceOf) };
  };
  const { solve } = await loadSolver();
  const rounds: Result["rounds"] = [];
  const { layout, times } = await timed("cut", signal, (report) =>
    solve(rest?.tiles ?? inputOf(puzzle), {
      ...options,
      ...chosen,
      signal,
      onProgress(progress) {
        report(progress);
        if (signal.aborted || !progress.layout) return;
        const layout = whole(progress.layout);
        onLayout(layout);
        if (progress.round) rounds.push({ round: renumbered(progress.round), layout });
      },
    }),
  );
  return { layout: puzzle.truth && !rest ? upright(layout, puzzle.truth) : whole(layout), rounds, times, locked };
}

/** Turns the result the way up that the photo was. */
function upright(layout: Layout, { order, turns }: Truth): Layout {
  const needed = new Map(order.map((piece, home) => [piece, turns[home]]));
  const puzzles = layout.puzzles.map((puzzle) =>
    turnedPuzzle(
      puzzle,
      turnsLacking(puzzle, (cell) => (needed.get(cell.piece) ?? 0) - cell.turns),
    ),
  );
  return { ...layout, puzzles };
}
