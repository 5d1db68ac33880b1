// Puts shredded pages back together: read the strips, score their seams, find the pages, judge and level them.
import { median, type Picture } from "@puzzlewerk/imaging";
import { type Cell, type Puzzle, stripOf, verdictOf } from "@puzzlewerk/placement";
import { type Layout, type Strip, versioned } from "../model/layout.js";
import type { SolveOptions } from "../model/options.js";
import { judgePages, type Page } from "./doubts.js";
import { isPlain, levelPage } from "./level.js";
import { matchShreds, type ShredJob } from "./match.js";
import { notesOnBag, notesOnDoubts } from "./notes.js";
import { type Bag, findPages } from "./pages.js";
import { inOwnOrder, isPrinted, type Piece, readInput, type Scan } from "./read.js";
import { isTurning, uprightOdds, withTurningCost } from "./upright.js";

/** A strip with ink in less than this share of its rows is blank: it has no more than specks. */
const BLANK = 0.004;
/** What each strip-like thing that could not be read leaves of the chance that all is right. */
const UNREAD = 0.5;
/** The network's evidence, in nats, at which a strip that may not be turned is worth a word. */
const PLAINLY_TURNED = 6;

/** Returns nothing unless the pictures hold the strips of printed pages. */
export async function solveShreds(
  job: ShredJob,
  scans: readonly (Picture | Scan)[],
  { rotate, grid, measure }: SolveOptions,
): Promise<Layout | undefined> {
  // Read.
  const input = await readInput(job, scans);
  if (!input || !(measure === "ink" || isPrinted(input.pieces))) return undefined;
  const isOnePage = typeof grid === "object";
  const all = inOwnOrder(input.pieces);
  const pieces = all.filter(({ inked }) => inked > BLANK);
  if (pieces.length === 0 || (isOnePage && grid.cols !== all.length)) return undefined;

  // Match.
  const matched = await matchShreds(
    job,
    pieces.map(({ ink }) => ink),
  );
  const { links, slacks, uprights } = matched;
  const inks = pieces.map(({ inked }) => inked);
  const odds = uprightOdds(rotate === false ? uprights.map(() => Infinity) : uprights, inks);
  const bag: Bag = {
    widths: pieces.map(({ course }) => course.width / course.height),
    odds,
    slacks,
    links: links.filter((link) => rotate !== false || !isTurning(link)).map((link) => withTurningCost(link, odds)),
    isOnePage,
  };

  // Find the pages. Among several, a strip that joins nothing is no page.
  job.report("assemble", { done: 0, total: 1 });
  const { runs, gap } = await findPages(bag);
  const judged = judgePages(runs, bag, inks).sort((a, b) => b.run.length - a.run.length);
  const pages = judged.filter(({ run }, at) => run.length > 1 || at === 0);
  const chance = judged.reduce((all, page) => all * page.chance, Math.exp(-gap) * UNREAD ** input.others);

  // Lay them out.
  const moved = new Map((await Promise.all(pages.map((page) => levelPage(job, page, pieces, matched)))).flat());
  const strips = input.pieces.map(({ piece, picture, course }): Strip => moved.get(piece) ?? { picture, ...course });
  const isAsGiven = strips.length === scans.length && strips.every((strip, at) => isPlain(strip, scans[at]));
  const blanks = judged.length === 1 ? all.filter(({ inked }) => inked <= BLANK) : [];
  const puzzles = pages.map((page) => puzzleOf(page, pieces, blanks));
  const placed = new Set(puzzles.flatMap(({ cells }) => cells.map((cell) => cell?.piece)));
  const layout = versioned({
    tile: { width: median(strips.map(({ width }) => width)), height: median(strips.map(({ height }) => height)) },
    ...(!isAsGiven && { strips }),
    puzzles,
    unplaced: [...strips.keys()].filter((piece) => !placed.has(piece)),
  });
  const verdict = verdictOf(chance);
  const wouldTurn = rotate === false && uprights.some((upright) => upright < -PLAINLY_TURNED);
  return { ...layout, verdict, notes: [...notesOnBag(layout, input), ...notesOnDoubts(pages, verdict, wouldTurn)] };
}

/** Blank strips are shared between the margins, where one does as well as another. */
function puzzleOf({ run, seams }: Page, pieces: readonly Piece[], blanks: readonly Piece[]): Puzzle {
  const printed = run.map((entry, at): Cell => {
    const beside = seams.slice(Math.max(0, at - 1), at + 1);
    const confidence = beside.length > 0 ? beside.reduce((sum, chance) => sum + chance) / beside.length : 1;
    return {
      piece: pieces[stripOf(entry)].piece,
      turns: 2 * (entry % 2),
      confidence: Math.round(100 * confidence) / 100,
    };
  });
  const margins = blanks.map(({ piece }): Cell => ({ piece, turns: 0, confidence: 1 }));
  const cells = [...margins.slice(0, margins.length >> 1), ...printed, ...margins.slice(margins.length >> 1)];
  return { cols: cells.length, rows: 1, cells };
}
