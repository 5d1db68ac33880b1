import { useSignal } from "@preact/signals";
import { drawGrid } from "@puzzlewerk/sudoku";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/controls.js";
import { Card } from "../ui/layout.js";
import { game } from "./game.js";
import { resume } from "./puzzles.js";
import { type Saved, saved } from "./storage.js";
import { language, words } from "./words.js";

const SHOWN_AT_FIRST = 6;

/** The games that were left for another, the latest first. */
export function RecentCard(): VNode | null {
  const showsAll = useSignal(false);
  const others = saved.value.filter((entry) => entry.game.id !== game.value?.id);
  const shown = showsAll.value ? others : others.slice(0, SHOWN_AT_FIRST);
  const showAll = (): void => {
    showsAll.value = true;
  };
  if (others.length === 0) return null;
  return (
    <Card title={words.value.recent}>
      <ul class="recent">
        {shown.map((entry) => (
          <Recent key={entry.game.id} {...entry} />
        ))}
      </ul>
      {shown.length < others.length && <Button onClick={showAll}>{words.value.showAll}</Button>}
    </Card>
  );
}

function Recent({ game, time }: Saved): VNode {
  const { puzzle, grid, typing } = game;
  const drawing = useMemo(() => drawGrid(typing ? puzzle : { ...grid, candidates: undefined }), [game]);
  const [givens, filled] = [puzzle, grid].map(({ digits }) => digits.filter(Boolean).length);
  const when = new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <button type="button" class="button" onClick={() => resume(game)}>
        <span class="drawing" aria-hidden="true" dangerouslySetInnerHTML={{ __html: drawing }} />
        <span>
          {typing ? words.value.typed(givens) : words.value.filled(filled - givens, grid.digits.length - givens)}
          {/* Version 1 kept no times. */}
          {time > 1 && <span class="muted">{when}</span>}
        </span>
      </button>
    </li>
  );
}
