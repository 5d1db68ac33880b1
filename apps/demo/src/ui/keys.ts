import { useEffect } from "preact/hooks";
import type { Undoable } from "./history.js";

/** Hears keys wherever the focus is, except in a one-line field, which has its own undo. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!(event.target as Element).matches?.("input[type=text], input[type=number]")) onKey(event);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [onKey]);
}

export function pressUndoKey({ undo, redo }: Undoable, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
