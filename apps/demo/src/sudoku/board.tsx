import { signal } from "@preact/signals";
import { drawGrid, type Grid, type Step } from "@puzzlewerk/sudoku";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, UndoButtons } from "../ui/controls.js";
import { type Advice, advice, GRADES } from "./coach.js";
import { conflicts, enter, erase, pencil, refusedMark, selected, timeline, typing } from "./game.js";
import { sizeOf } from "./moves.js";
import { geometryOf, isVariant } from "./rules.js";
import { words } from "./words.js";

/** A cell's width in the units of the package's drawing. */
const DRAWN_CELL = 60;

/** What goes on paper in place of the position, while it is being printed. */
export const printout = signal<Grid | undefined>(undefined);

addEventListener("afterprint", () => {
  printout.value = undefined;
});

/** The package's drawing of the grid, laid over a table of buttons. */
export function Board({ position }: { position: Grid }): VNode {
  const { grid, step } = onShow(position, advice.value);
  const size = sizeOf(grid);
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    if (typing.value || table.current?.contains(document.activeElement)) {
      table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
  }, [selected.value, typing.value]);
  const drawing = useMemo(() => drawGrid(grid, { step, notation: "r1c5" }), [grid, step]);
  const shades = step ? [] : shadesOf(grid, advice.value);
  const lines = Array.from({ length: size }, (_, index) => index);

  return (
    <section class="sudoku-play" aria-label={words.value.game} style={{ "--size": size }}>
      <div class={isVariant(grid) ? "sudoku-grid on-paper" : "sudoku-grid"}>
        <table ref={table} aria-label={words.value.grid} style={cellsIn(drawing, size)}>
          <tbody>
            {lines.map((row) => (
              <tr key={row}>
                {lines.map((column) => (
                  <td key={column}>
                    <CellButton cell={size * row + column} grid={grid} shade={shades[size * row + column]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="drawing" aria-hidden="true" dangerouslySetInnerHTML={{ __html: drawing }} />
      </div>
      <Keypad grid={position} />
    </section>
  );
}

/** What a printer gets: never a hint. */
export function Printout({ position, children }: { position: Grid; children: ComponentChildren }): VNode {
  return (
    <div class="printout">
      <div dangerouslySetInnerHTML={{ __html: drawGrid(printout.value ?? position) }} />
      {children}
    </div>
  );
}

/** Where the cells lie in a drawing: from its origin, with labels and outside clues around them. */
function cellsIn(svg: string, size: number): Record<string, string> {
  const [left, top, whole] = (/viewBox="(.*?)"/.exec(svg)?.[1] ?? "").split(" ").map(Number);
  const share = (length: number): string => `${(100 * length) / whole}%`;
  return { left: share(-left), top: share(-top), width: share(size * DRAWN_CELL), height: share(size * DRAWN_CELL) };
}

/** A cell has no shade while a step is drawn. */
function CellButton({ cell, grid, shade }: { cell: number; grid: Grid; shade?: string }): VNode {
  const [say, size] = [words.value, sizeOf(grid)];
  const [digit, marks] = [grid.digits[cell], grid.candidates?.[cell] ?? []];
  const marked = marks.length > 0 ? `${say.marks} ${marks.join(" ")}` : say.empty;
  const content = [digit || marked, grid.givens[cell] && say.given, shade === "wrong" && say.wrong];
  const select = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Safari gives a clicked button no focus.
    currentTarget.focus();
    selected.value = cell;
  };
  return (
    <button
      type="button"
      class={cell === selected.value ? `${shade ?? ""} selected` : shade}
      tabIndex={cell === selected.value ? 0 : -1}
      aria-label={`${say.cell(Math.floor(cell / size) + 1, (cell % size) + 1)}: ${content.filter(Boolean).join(", ")}`}
      onClick={select}
      onFocus={select}
    />
  );
}

function Keypad({ grid }: { grid: Grid }): VNode {
  const [say, size] = [words.value, sizeOf(grid)];
  const locked = advice.value?.kind === "solution";
  const togglePencil = (): void => {
    pencil.value = !pencil.value;
  };
  const isSpent = (digit: number): boolean => grid.digits.filter((other) => other === digit).length >= size;
  const shape = { "--across": Math.ceil(Math.sqrt(size)), "--lines": Math.ceil(size / 9) };
  return (
    <div class="keypad">
      <div class={pencil.value && !typing.value ? "digits pencil" : "digits"} style={shape}>
        {Array.from({ length: size }, (_, index) => (
          <button
            key={index}
            type="button"
            class={isSpent(index + 1) ? "button spent" : "button"}
            aria-disabled={locked}
            onClick={() => locked || enter(index + 1)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      <div class="tools">
        <Button icon="pencil" pressed={pencil.value} disabled={typing.value} onClick={togglePencil}>
          {say.pencil}
        </Button>
        <Button icon="erase" label={say.erase} disabled={locked} onClick={erase} />
        <UndoButtons history={timeline} labels={say.undoRedo} />
      </div>
      <p class="note" aria-live="polite">
        {refusedMark.value > 0 && say.refusedMark(refusedMark.value)}
      </p>
      <p class="muted keys">
        {say.keys} {size > 9 && say.letters}
      </p>
    </div>
  );
}

function onShow(position: Grid, given?: Advice): { grid: Grid; step?: Step } {
  if (given?.kind === "solution") return { grid: given.grids[given.index], step: given.steps[given.index] };
  return { grid: position, step: given?.kind === "hint" && given.grade === GRADES ? given.hint.step : undefined };
}

function shadesOf(grid: Grid, given?: Advice): string[] {
  const { digits } = grid;
  const shades = digits.map(() => "");
  const paint = (cells: readonly number[], shade: string): void => {
    for (const cell of cells) shades[cell] = shade;
  };
  if (given?.kind === "hint")
    for (const house of given.hint.where.houses) paint(geometryOf(grid).houses[house].cells, "look");
  else if (selected.value < digits.length) {
    paint([selected.value, ...geometryOf(grid).peers[selected.value]], "peer");
    paint(
      [...digits.keys()].filter((cell) => digits[cell] && digits[cell] === digits[selected.value]),
      "twin",
    );
  }
  paint([...conflicts.value, ...(given?.kind === "mistakes" ? given.mistakes.map(({ cell }) => cell) : [])], "wrong");
  return shades;
}
