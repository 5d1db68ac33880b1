import { type Note, render, score } from "@puzzlewerk/jigsaw";
import type { VNode } from "preact";
import { Downloads, Figures, type Remark } from "../desk/outcome.js";
import { stemOf, toPng } from "../desk/pictures.js";
import { SolverCard, summaryOf } from "../desk/solver-card.js";
import { Select, StartButton } from "../ui/controls.js";
import { count } from "../ui/words.js";
import { inputOf, type Jigsaw, jigsaw, type Result } from "./bench.js";
import { changesFor } from "./description.js";
import { locked } from "./editing.js";
import { hasTiles } from "./scene.js";
import { describe } from "./settings.js";
import { change, compareMethods, comparison, METHODS, settings, solveJigsaw } from "./solving.js";

const PHASES = { cut: "Cut", match: "Match", assemble: "Assemble", refine: "Refine" };
const EFFORTS = { fast: "Fast", normal: "Normal", thorough: "Thorough" };

export function SolveCard(): VNode | null {
  const puzzle = jigsaw.value;
  if (!puzzle) return null;
  const found = comparison.value ? undefined : puzzle.result;
  const { method, effort } = settings.value;
  const remarks = (found?.layout.notes ?? []).map((note) => remarkOf(note, puzzle));
  return (
    <SolverCard
      action={locked.value.size > 0 ? "Solve the rest" : puzzle.result ? "Solve again" : "Solve"}
      onSolve={solveJigsaw}
      status={comparison.value ? "All methods have run." : statusOf(puzzle)}
      phases={PHASES}
      found={found && { times: found.times, verdict: found.layout.verdict, remarks }}
      outcome={found && <Outcome puzzle={puzzle} found={found} />}
    >
      <div class="field-pair wide-first">
        <Select label="Method" choices={METHODS} value={method} onChange={(method) => change({ method })} />
        <Select label="Effort" choices={EFFORTS} value={effort} onChange={(effort) => change({ effort })} />
      </div>
      <StartButton onClick={compareMethods}>Compare all methods</StartButton>
    </SolverCard>
  );
}

/** A puzzle that the page made needs no describing. */
function remarkOf({ advice = {}, ...note }: Note, { truth }: Jigsaw): Remark {
  const changes = truth ? [] : changesFor(advice);
  const texts = [...changes.map(([, text]) => text), ...(advice.effort ? [`${advice.effort} effort`] : [])];
  const apply = (): void => {
    if (changes.length > 0) describe(Object.assign({}, ...changes.map(([change]) => change)));
    if (advice.effort) change({ effort: advice.effort });
    solveJigsaw();
  };
  return texts.length > 0 ? { ...note, cure: { text: `Try with ${texts.join(" and ")}`, apply } } : note;
}

function statusOf({ photos, truth, result }: Jigsaw): string {
  if (result?.isEdited) return "Changed by hand, so the solver has no verdict on it.";
  if (result) {
    const { puzzles, unplaced } = result.layout;
    const placed = puzzles.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0);
    if (placed + unplaced.length === 1) return "The picture is left as it is.";
    return summaryOf(placed, unplaced.length, hasTiles(result.layout) ? "tile" : "strip", result.times);
  }
  if (photos.length > 1) return `${count(photos.length, "tile")}, ready to solve.`;
  return `${photos[0].name}${truth ? ` in ${count(truth.order.length, "tile")}` : ""}, ready to solve.`;
}

function Outcome({ puzzle, found: { layout } }: { puzzle: Jigsaw; found: Result }): VNode {
  const { photos, truth } = puzzle;
  const stem = photos.length === 1 ? stemOf(photos[0].name) : "tiles";
  const names = photos.map(({ name }) => name);
  const files = photos.length > 1 ? (layout.strips?.map(({ picture }) => names[picture]) ?? names) : undefined;
  const scored = truth && score(layout, truth);
  return (
    <>
      {scored && (
        <Figures shares={{ "of neighbours right": scored.neighbor, "of the shuffle undone": scored.direct }} />
      )}
      <Downloads
        files={{
          Picture: [`${stem}-solved.png`, () => toPng(render(inputOf(puzzle), layout))],
          Layout: [`${stem}-layout.json`, () => JSON.stringify({ ...layout, files })],
        }}
      />
    </>
  );
}
