import { useSignal } from "@preact/signals";
import type { LuxStep } from "@puzzlewerk/lux";
import type { VNode } from "preact";
import { Button, Stepper, UndoButtons, ZoomButtons } from "../ui/controls.js";
import { useDropAndPaste } from "../ui/files.js";
import { Screen } from "../ui/layout.js";
import { revealBoard } from "../ui/reveal.js";
import { Board } from "./board.js";
import { ExportCard, SquareCard, VerdictCard } from "./cards.js";
import {
  checkFile,
  checkText,
  history,
  look,
  MAX_DRAWN,
  playing,
  type Shown,
  shown,
  showStep,
  stepsDone,
  togglePlaying,
} from "./state.js";

/** So many cells across can be read on a phone. */
const LEGIBLE_ORDER = 6;

export function MagicScreen(): VNode {
  const [found, error] = typeof shown.value === "string" ? [undefined, shown.value] : [shown.value, ""];
  return (
    <Screen
      title="Every line, the same sum"
      lead="Build a magic square of any order, watch Conway's LUX method at work, or check one of your own."
      dragging={useDropAndPaste(checkFile, checkText)}
      history={history}
      board={<Sheet found={found} />}
    >
      <SquareCard error={error} />
      {found?.steps && <Lesson steps={found.steps} />}
      {found && <VerdictCard report={found.report} />}
      {found && <ExportCard {...found} />}
    </Screen>
  );
}

/** The square in a frame, in which it scrolls once it is enlarged. */
function Sheet({ found }: { found?: Shown }): VNode {
  const order = found?.report.order ?? 1;
  const most = order > MAX_DRAWN ? 1 : Math.max(1, order / LEGIBLE_ORDER);
  const wanted = useSignal(1);
  const zoom = Math.min(wanted.value, most);
  return (
    <>
      <section class="sheet" aria-label="The square" tabIndex={zoom > 1 ? 0 : undefined} style={{ "--zoom": zoom }}>
        {found ? <Drawing {...found} /> : <p class="muted">No square to show.</p>}
      </section>
      <div class="board-tools">
        <UndoButtons history={history} />
        <span class="spacer" />
        <ZoomButtons
          zoom={zoom}
          most={most}
          onZoom={(chosen) => {
            wanted.value = chosen;
          }}
        />
      </div>
    </>
  );
}

function Drawing({ square, report, steps }: Shown): VNode {
  if (report.order > MAX_DRAWN)
    return <p class="muted">Squares are drawn up to order {MAX_DRAWN}. Download this one.</p>;
  const lesson = steps && { steps, done: Math.min(stepsDone.value, steps.length) };
  return <Board square={square} report={report} lesson={lesson} {...look.value} />;
}

function Lesson({ steps }: { steps: LuxStep[] }): VNode {
  const done = Math.min(stepsDone.value, steps.length);
  const action = done === steps.length ? "Watch it being built" : "Play";
  const play = (): void => {
    togglePlaying();
    revealBoard();
  };
  return (
    <section class="card lesson" aria-label="LUX, step by step">
      <Button primary icon={playing.value ? "pause" : "play"} onClick={play}>
        {playing.value ? "Pause" : action}
      </Button>
      <Stepper label="Block" value={done} last={steps.length} text={`${done} of ${steps.length}`} onChange={showStep} />
      <p class="muted narration" aria-live={playing.value ? "off" : "polite"}>
        {narrate(steps, done)}
      </p>
    </section>
  );
}

function narrate(steps: LuxStep[], done: number): string {
  if (done === 0) return "Each 2 × 2 block has a letter. The small numbers give the order in which to visit them.";
  if (done === steps.length)
    return "Each 2 × 2 block takes four numbers, in the order in which a pen draws its letter.";
  const { letter, cells } = steps[done - 1];
  return `Block ${done} has the letter ${letter}. The pen starts at the dot, and writes ${cells[0].value} to ${cells[3].value}.`;
}
