import { score } from "@puzzlewerk/jigsaw";
import type { VNode } from "preact";
import { totalOf } from "../desk/progress.js";
import { solving } from "../desk/running.js";
import { Thumbnail } from "../stage/stage.js";
import { Button } from "../ui/controls.js";
import { capitalised, duration, percent } from "../ui/words.js";
import type { Jigsaw } from "./bench.js";
import { sceneOf } from "./scene.js";
import { closeComparison, type Entrant, METHODS } from "./solving.js";

/** Every method on the same puzzle, side by side. */
export function Comparison({ puzzle, entrants }: { puzzle: Jigsaw; entrants: Entrant[] }): VNode {
  const running = entrants.find(({ result, error }) => !result && !error);
  const outcome = (entrant: Entrant): string[] => {
    const { result, error } = entrant;
    if (!result) return [error ?? (!solving.busy.value ? "Cancelled" : entrant === running ? "Solving…" : "Waiting")];
    const time = duration(totalOf(result.times));
    return puzzle.truth
      ? [`${percent(score(result.layout, puzzle.truth).neighbor)} of neighbours`, time]
      : [capitalised(result.layout.verdict?.level ?? ""), time];
  };
  return (
    <>
      <ul class="comparison" aria-label="Methods compared">
        {entrants.map((entrant) => (
          <li key={entrant.method}>
            <button
              type="button"
              aria-disabled={!entrant.result}
              onClick={() => entrant.result && closeComparison(entrant)}
            >
              <Thumbnail scene={sceneOf(puzzle, entrant.layout)} />
              <strong>{METHODS[entrant.method]}</strong>
              {outcome(entrant).map((line) => (
                <span key={line} class="muted">
                  {line}
                </span>
              ))}
            </button>
          </li>
        ))}
      </ul>
      <div class="toolbar">
        <span class="muted">Choose a result to look at it closely.</span>
        <Button icon="cross" onClick={() => closeComparison()}>
          Close the comparison
        </Button>
      </div>
    </>
  );
}
