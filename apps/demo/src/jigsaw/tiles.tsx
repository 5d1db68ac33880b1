import { computed, signal } from "@preact/signals";
import type { Layout } from "@puzzlewerk/jigsaw";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { solving } from "../desk/running.js";
import { Table } from "../desk/table.js";
import type { Overlay } from "../stage/paint.js";
import { Button, Segments, Stepper } from "../ui/controls.js";
import { Alert } from "../ui/layout.js";
import { count } from "../ui/words.js";
import { type Jigsaw, jigsaw, type Result } from "./bench.js";
import {
  canTurn,
  cellAtCursor,
  choose,
  cursor,
  editable,
  flipPicture,
  isRefused,
  locked,
  mayBeMirrored,
  picked,
  pressKey,
  turnPicture,
} from "./editing.js";
import { confidenceOverlay, frameOverlay, locksOverlay, matchesOverlay, TINTS } from "./overlays.js";
import { hasTiles, heatSceneOf, sceneOf } from "./scene.js";
import { draft, roundShown } from "./solving.js";

const VIEWS = { picture: "Picture", confidence: "Confidence", compare: "Before and after" };
const WHOLE_VIEWS = { picture: "Picture", confidence: "Heat map" };
const view = signal<keyof typeof VIEWS>("picture");

const show = (chosen: keyof typeof VIEWS): void => {
  view.value = chosen;
};

computed(() => jigsaw.value?.photos).subscribe(() => show("picture"));

/** The stage with the tiles on it, and the ways to look at a result. */
export function Tiles({ puzzle }: { puzzle: Jigsaw }): VNode {
  const found = solving.busy.value ? undefined : puzzle.result;
  const round = found?.rounds[roundShown.value];
  const flying = draft.value && hasTiles(draft.value) ? draft.value : undefined;
  const layout = (solving.busy.value ? flying : round?.layout) ?? puzzle.result?.layout;

  const isDrawnWhole = found && found.layout.puzzles.length > 0 && !hasTiles(found.layout);
  const heat = useMemo(
    () => (isDrawnWhole && view.value === "confidence" ? heatSceneOf(puzzle, found.layout) : undefined),
    [found, view.value],
  );

  const overlays: Overlay[] = [];
  if (round) overlays.push(matchesOverlay(round.round));
  else if (found && editable.value && view.value === "confidence") overlays.push(confidenceOverlay(found.layout));
  if (layout && !round) overlays.push(locksOverlay(locked.value, layout.tile));
  const [at, held] = [cursor.value, picked.value].map((cell) => layout && middleOf(cell, layout));
  if (layout && at) overlays.push(frameOverlay(at, layout.tile, "#fff"));
  if (layout && held) overlays.push(frameOverlay(held, layout.tile, "#ffc53d"));

  const pick = ({ x, y }: { x: number; y: number }): void => {
    if (!editable.value || !layout) return;
    const { cols, rows } = editable.value;
    const [col, row] = [Math.floor(x / layout.tile.width), Math.floor(y / layout.tile.height)];
    if (col >= 0 && col < cols && row >= 0 && row < rows) choose(row * cols + col);
  };

  return (
    <>
      <Table
        scene={heat ?? sceneOf(puzzle, layout)}
        label={found ? "The solved picture. Arrow keys choose a tile." : "The scrambled picture"}
        overlay={(...where) => {
          for (const overlay of overlays) overlay(...where);
        }}
        compare={editable.value && view.value === "compare"}
        follow={at}
        onPick={pick}
        onKey={pressKey}
      />
      <Alert text={isRefused.value ? "That tile is locked, so it stays. Unlock it to swap it." : ""} />
      <p class="visually-hidden" aria-live="polite">
        {describeCursor()}
      </p>
      {found && found.rounds.length > 0 && <Rounds rounds={found.rounds} />}
      {(editable.value || isDrawnWhole) && <Views />}
    </>
  );
}

function Views(): VNode {
  return (
    <div class="toolbar">
      <Segments label="View" choices={editable.value ? VIEWS : WHOLE_VIEWS} value={view.value} onChange={show} />
      {view.value === "confidence" && !editable.value && <span class="muted">The redder, the less sure.</span>}
      {view.value === "confidence" && editable.value && (
        <span class="legend">
          {Object.entries(TINTS).map(([grade, tint]) => (
            <span key={grade}>
              <i style={{ background: tint }} /> {grade === "failed" ? "wrong" : grade}
            </span>
          ))}
        </span>
      )}
      {mayBeMirrored() && <Button onClick={flipPicture}>Flip the picture</Button>}
      {canTurn() && (
        <Button icon="turn" onClick={turnPicture}>
          Turn the picture
        </Button>
      )}
    </div>
  );
}

function Rounds({ rounds }: Pick<Result, "rounds">): VNode {
  const shown = Math.min(roundShown.value, rounds.length);
  const round = rounds[shown]?.round;
  return (
    <section class="card rounds" aria-label="Rounds of the linear program">
      <Stepper
        label="Round"
        value={shown}
        last={rounds.length}
        text={round ? `${shown + 1} of ${rounds.length} · ${round.variant} variant` : "the result"}
        onChange={(index) => {
          roundShown.value = index;
        }}
      />
      {round ? (
        <p class="legend">
          <span>
            <i class="kept" /> {(round.kept.length / 2).toLocaleString("en")} kept
          </span>
          <span>
            <i class="rejected" /> {(round.rejected.length / 2).toLocaleString("en")} rejected
          </span>
        </p>
      ) : (
        <p class="muted">Step back through {count(rounds.length, "round")} to see which matches were kept.</p>
      )}
    </section>
  );
}

function middleOf(cell: number | undefined, { tile }: Layout): { x: number; y: number } | undefined {
  if (cell === undefined || !editable.value) return undefined;
  const { cols } = editable.value;
  return { x: ((cell % cols) + 0.5) * tile.width, y: (Math.floor(cell / cols) + 0.5) * tile.height };
}

function describeCursor(): string {
  const [at, puzzle, cell] = [cursor.value, editable.value, cellAtCursor()];
  if (at === undefined || !puzzle) return "";
  const states = [cell ? `tile ${cell.piece + 1}` : "empty"];
  if (cell && locked.value.has(cell.piece)) states.push("locked");
  if (picked.value === at) states.push("picked up");
  return `Row ${Math.floor(at / puzzle.cols) + 1}, column ${(at % puzzle.cols) + 1}: ${states.join(", ")}`;
}
