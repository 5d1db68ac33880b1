import type { ComponentChildren, VNode } from "preact";
import { useCallback } from "preact/hooks";
import { Button } from "./controls.js";
import type { Undoable } from "./history.js";
import { pressUndoKey, useKeys } from "./keys.js";
import { useReveal } from "./reveal.js";

interface ScreenProps {
  title: string;
  lead: string;
  /** What Ctrl+Z and Ctrl+Y act on. */
  history: Undoable;
  lang?: string;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  /** Whether files are being dragged over the page. */
  dragging: boolean;
  dropText?: string;
  /** The puzzle itself; `children` are the cards beside or below it. */
  board: ComponentChildren;
  /** Under the board, but on a phone after the first card. */
  below?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen(props: ScreenProps): VNode {
  const { title, lead, history, lang, aside, dragging, dropText = "Drop to open", board, below, children } = props;
  useKeys(useCallback((event) => pressUndoKey(history, event), [history]));
  return (
    <div class="screen" lang={lang}>
      <div class="intro">
        <div>
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
        {aside}
      </div>
      <div class="board">{board}</div>
      <div class="cards">{children}</div>
      {below && <div class="below">{below}</div>}
      {dragging && <div class="drop-veil">{dropText}</div>}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A line on how work stands, with a way to cancel it while it runs. */
export function Status(props: { text: string; onCancel?: () => void; cancelText?: string }): VNode {
  const { text, onCancel, cancelText = "Cancel" } = props;
  return (
    <div class={text ? "status" : "visually-hidden"}>
      <p role="status">{text}</p>
      {onCancel && <Button onClick={(event) => event.detail > 1 || onCancel()}>{cancelText}</Button>}
    </div>
  );
}

export function Alert({ text }: { text: string }): VNode | null {
  const element = useReveal<HTMLParagraphElement>(text);
  return text ? (
    <p ref={element} class="alert" role="alert">
      {text}
    </p>
  ) : null;
}
