import { type Verdict, verdictOf } from "@puzzlewerk/placement";
import type { Layout } from "../model/layout.js";
import { info, type Note, warning } from "../model/notes.js";
import type { Page } from "./doubts.js";
import type { Input } from "./read.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What was worked out about a bag of strips, and what was passed over. */
export function notesOnBag({ puzzles, unplaced, strips }: Layout, { strays, others }: Input): Note[] {
  const turned = puzzles.flatMap(({ cells }) => cells).filter((cell) => cell?.turns).length;
  const cure = "strips must be whole, and lie apart from each other";
  return [
    info("document", "The pieces look like shredded print, and were matched by their ink."),
    strips && info("strips-straightened", "The strips were pulled straight, and their lines brought level."),
    puzzles.length > 1 && info("several-puzzles", `The strips make ${puzzles.length} pages.`),
    turned > 0 && info("strips-turned", `Turned ${counted(turned, "strip")} that lay upside down.`),
    unplaced.length > 0 &&
      info("unplaced", `Set aside ${counted(unplaced.length, "strip")} with no print that leads to a page.`),
    strays.length > 0 &&
      warning("not-strips", `Passed over ${counted(strays.length, "picture")} in which no strip was found.`),
    others > 0 &&
      warning("not-strips", `Passed over ${counted(others, "thing")} that did not look like a strip; ${cure}.`),
  ].filter((note) => typeof note === "object");
}

/** Names the pages that are in doubt. `wouldTurn` says that the options kept strips upright that seem upside down. */
export function notesOnDoubts(pages: readonly Page[], { level }: Verdict, wouldTurn: boolean): Note[] {
  if (level === "sure") return [];
  const doubtful = [...pages.keys()].filter((page) => verdictOf(pages[page].chance).level !== "sure");
  const numbered = `Page${doubtful.length > 1 ? "s" : ""} ${doubtful.map((page) => page + 1).join(", ")}`;
  const subject = pages.length === 1 ? "The page" : doubtful.length === 0 ? "A page" : numbered;
  const claim = `${subject} may be incomplete or out of order.`;
  if (wouldTurn) return [warning("probably-wrong", `${claim} Some strips seem upside down.`, { rotate: true })];
  const cause = "Strips may be missing, or too little print may cross a cut; the heat map shows where.";
  return [warning("probably-wrong", `${claim} ${cause}`)];
}
