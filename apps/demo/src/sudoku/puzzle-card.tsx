import { useSignal } from "@preact/signals";
import { describeRules, type Grid } from "@puzzlewerk/sudoku";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, FileButton, Select, StartButton, Stepper } from "../ui/controls.js";
import { Card, Status } from "../ui/layout.js";
import { printout } from "./board.js";
import { rater, rating } from "./coach.js";
import { restart } from "./game.js";
import {
  collection,
  correctGivens,
  fetching,
  finishTyping,
  generateNew,
  openFile,
  openFromCollection,
  openText,
  startTyping,
  stopTyping,
  wanted,
} from "./puzzles.js";
import { SIZES } from "./rules.js";
import { language, words } from "./words.js";

export function PuzzleCard({ puzzle }: { puzzle: Grid }): VNode {
  const [rated, say] = [rating.value, words.value];
  const copying = useSignal<"copied" | "copyByHand" | undefined>(undefined);
  useEffect(() => {
    copying.value = undefined;
  }, [puzzle]);
  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      copying.value = "copied";
    } catch {
      copying.value = "copyByHand";
    }
  };
  const printOut = (grid?: Grid): void => {
    printout.value = grid;
    requestAnimationFrame(() => print());
  };
  return (
    <Card title={say.thisPuzzle}>
      <RulesList grid={puzzle} />
      {rated ? (
        <div>
          <p class="rating">
            <strong>{say.levels[rated.level]}</strong> <span class="muted">{say.rated(rated.rating)}</span>
          </p>
          <p class="muted">
            {rated.reason} {rated.scale && say.adapted}
          </p>
        </div>
      ) : (
        <p class="muted">{rater.error.value || say.rating}</p>
      )}
      <div class="buttons">
        <Button onClick={() => printOut(puzzle)}>{say.printBlank}</Button>
        <Button onClick={() => printOut()}>{say.printGame}</Button>
        <Button onClick={copyLink}>{say.copyLink}</Button>
        <StartButton onClick={restart}>{say.restart}</StartButton>
        <Button onClick={correctGivens}>{say.correct}</Button>
      </div>
      <p class="note" aria-live="polite">
        {copying.value && say[copying.value]}
      </p>
    </Card>
  );
}

/** The rules beyond rows, columns and boxes, and the setter's own words. */
export function RulesList({ grid: { rules } }: { grid: Grid }): VNode | null {
  const listed = useMemo(() => describeRules(rules, { language: language.value }).rules, [rules, language.value]);
  if (listed.length === 0 && !rules?.description) return null;
  return (
    <ul class="rules" aria-label={words.value.rules}>
      {listed.map(({ rule, name, text }) => (
        <li key={rule}>
          <strong>{name}.</strong> {text}
        </li>
      ))}
      {rules?.description && <li class="muted">{rules.description}</li>}
    </ul>
  );
}

export function NewPuzzleCard(): VNode {
  const [many, busy, say] = [collection.value, fetching.busy.value, words.value];
  const want = (changes: Partial<typeof wanted.value>): void => {
    wanted.value = { ...wanted.value, ...changes };
  };
  // Other sizes do not come in every level.
  const chooseSize = (size: typeof wanted.value.size): void => want(size === "9" ? { size } : { size, level: "any" });
  return (
    <Card title={say.another}>
      <div class="fields">
        <Select
          label={say.size}
          choices={Object.fromEntries(Object.entries(SIZES))}
          value={wanted.value.size}
          onChange={chooseSize}
        />
        <Select label={say.rules} choices={say.kinds} value={wanted.value.kind} onChange={(kind) => want({ kind })} />
      </div>
      <div class="inline-field">
        <Select
          label={say.level}
          choices={{ any: say.anyLevel, ...say.levels }}
          value={wanted.value.level}
          onChange={(level) => want({ level })}
        />
        <StartButton disabled={busy} onClick={generateNew}>
          {say.generate}
        </StartButton>
      </div>
      <Status
        text={busy ? say.fetching : ""}
        cancelText={say.cancel}
        onCancel={busy ? () => fetching.cancel() : undefined}
      />
      <div class="buttons">
        <Button icon="pencil" onClick={startTyping}>
          {say.typeIt}
        </Button>
        <FileButton onFiles={openFile}>{say.openFile}</FileButton>
      </div>
      <input
        type="text"
        aria-label={say.paste}
        placeholder={say.pasteHere}
        onPaste={(event) => {
          event.preventDefault();
          event.currentTarget.blur();
        }}
        onChange={({ currentTarget }) => {
          openText(currentTarget.value);
          currentTarget.blur();
        }}
      />
      {many && (
        <Stepper
          label={say.puzzle}
          arrows={say.puzzleArrows}
          value={many.index}
          last={many.grids.length - 1}
          text={say.of(many.index + 1, many.grids.length)}
          onChange={openFromCollection}
        />
      )}
    </Card>
  );
}

export function TypingCard(): VNode {
  const say = words.value;
  return (
    <Card title={say.typeTitle}>
      <p class="muted">{say.typeHow}</p>
      <Button primary onClick={finishTyping}>
        {say.startPlaying}
      </Button>
      <Button onClick={stopTyping}>{say.cancel}</Button>
    </Card>
  );
}
