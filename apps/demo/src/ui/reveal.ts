// On a phone, a button and what it brings about can lie a screen apart.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const NEAREST = { block: "nearest" } as const;

/** Scrolls an element into sight whenever it has something new to say. */
export function useReveal<T extends Element>(news: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (news) element.current?.scrollIntoView(NEAREST);
  }, [news]);
  return element;
}

/** Scrolls to the puzzle itself, once it has been drawn. */
export function revealBoard(): void {
  requestAnimationFrame(() => document.querySelector(".board")?.scrollIntoView(NEAREST));
}
