import type { Note, Verdict } from "@puzzlewerk/placement";
import { verdictOf } from "@puzzlewerk/placement";
import type { Layout } from "../model/layout.js";
import type { Page } from "./doubts.js";
import type { Input } from "./read.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What was worked out about a bag of strips, and what is in doubt. */
export function notesOnPages(
  { puzzles, unplaced, strips }: Layout,
  pages: readonly Page[],
  { strays, others }: Input,
  verdict: Verdict,
): Note[] {
  const notes: Note[] = [];
  const add = (level: Note["level"], code: Note["code"], message: string): number =>
    notes.push({ code, level, message });
  add("info", "document", "The pieces look like shredded print, and were matched by their ink.");
  if (strips) add("info", "strips-straightened", "The strips were pulled straight, and their lines brought level.");
  if (puzzles.length > 1) add("info", "several-puzzles", `The strips make ${puzzles.length} pages.`);
  const turned = puzzles.flatMap(({ cells }) => cells).filter((cell) => cell?.turns).length;
  if (turned > 0) add("info", "strips-turned", `Turned ${counted(turned, "strip")} that lay upside down.`);
  if (unplaced.length > 0) {
    add("info", "unplaced", `Set aside ${counted(unplaced.length, "strip")} with no print that leads to a page.`);
  }
  if (strays.length > 0) {
    add("warning", "not-strips", `Passed over ${counted(strays.length, "picture")} in which no strip was found.`);
  }
  if (others > 0) {
    const cure = "strips must be whole, and lie apart from each other";
    add("warning", "not-strips", `Passed over ${counted(others, "thing")} that did not look like a strip; ${cure}.`);
  }
  if (verdict.level === "sure") return notes;

  const doubtful = [...pages.keys()].filter((page) => verdictOf(pages[page].chance).level !== "sure");
  const where =
    pages.length === 1
      ? "The page may be"
      : doubtful.length === 0
        ? "A page may be incomplete or"
        : `Page${doubtful.length > 1 ? "s" : ""} ${doubtful.map((page) => page + 1).join(", ")} may be incomplete or`;
  const cause = "Strips may be missing, or too little print may cross a cut; the heat map shows where.";
  add("warning", "probably-wrong", `${where} out of order. ${cause}`);
  return notes;
}
