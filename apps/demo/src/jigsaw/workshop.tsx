import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Workshop } from "../desk/desk.js";
import { loadSolver } from "../desk/load-solver.js";
import { jigsaw, lay, scramble } from "./bench.js";
import { Comparison } from "./comparison.js";
import { EditBar } from "./edit-bar.js";
import { editable } from "./editing.js";
import { Settings } from "./settings.js";
import { SolveCard } from "./solve-card.js";
import { comparison } from "./solving.js";
import { Tiles } from "./tiles.js";

export const tiles: Workshop = {
  title: "Watch a picture come together",
  lead: "The solver sees only the tiles, never the original. It finds each one's place from its edges.",
  lay,
  cut: scramble,
  Board,
  Below: () => (editable.value && !comparison.value ? <EditBar /> : null),
  Solver: SolveCard,
  Settings,
};

function Board(): VNode | null {
  const [puzzle, entrants] = [jigsaw.value, comparison.value];
  useEffect(warmUpOnFirstMove, []);
  if (!puzzle) return null;
  return entrants ? <Comparison puzzle={puzzle} entrants={entrants} /> : <Tiles puzzle={puzzle} />;
}

/** Has the solver ready by the time that Solve is pressed. If this fails, solving says so. */
function warmUpOnFirstMove(): () => void {
  const listening = new AbortController();
  const warmUp = (): void => {
    listening.abort();
    loadSolver()
      .then(({ startWorkers }) => startWorkers())
      .catch(() => {});
  };
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, warmUp, { signal: listening.signal });
  return () => listening.abort();
}
