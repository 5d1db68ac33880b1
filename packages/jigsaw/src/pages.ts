// Shredded pages from pictures that are read one at a time, so that a bag may be far larger than memory.
import type { Picture } from "@puzzlewerk/imaging";
import { JigsawError } from "@puzzlewerk/placement";
import { checkOptions } from "./model/check-options.js";
import type { Layout } from "./model/layout.js";
import type { SolveOptions } from "./model/options.js";
import { checkLayout } from "./model/stored.js";
import { withPool } from "./pipeline/workers.js";
import { type RenderOptions, render } from "./render/render.js";
import { checkPictureCount, drawStrip } from "./shreds/draw.js";
import { mayBeShredded, pictureOf, type Scan } from "./shreds/read.js";

/** Whether the options leave the input to the solver of shreds. It knows no published method, mirror images or locks. */
function suitsShreds(options: SolveOptions): boolean {
  const { method = "auto", measure = "auto", tile, region, mirror, grid, locks } = options;
  if (tile || region || mirror || locks?.length || (typeof grid === "object" && grid.rows > 1)) return false;
  return method === "auto" && (measure === "auto" || measure === "ink");
}

/**
 * Puts shredded pages back together, as `solve` does, from pictures that need not all be in memory.
 * Resolves to `undefined` if they are not the strips of printed pages, or if the options ask for another solver.
 */
export async function solvePages(
  scans: readonly (Picture | Scan)[],
  options: SolveOptions = {},
): Promise<Layout | undefined> {
  checkOptions(options);
  const { signal, onProgress } = options;
  if (!suitsShreds(options) || !(await mayBeShredded(scans))) return undefined;
  signal?.throwIfAborted();
  const { solveShreds } = await import("./shreds/shreds.js");
  return withPool(options, (pool) =>
    solveShreds({ pool, signal, report: (phase, step) => onProgress?.({ phase, ...step }) }, scans, options),
  );
}

/** Draws one of the `puzzles` that `solvePages` found, by default the first, and reads only the pictures that it needs. */
export async function renderPage(
  scans: readonly (Picture | Scan)[],
  layout: Layout,
  { puzzle = 0, heatMap }: RenderOptions = {},
): Promise<Picture & { data: Uint8ClampedArray<ArrayBuffer> }> {
  checkLayout(layout);
  const { version, tile, strips, puzzles } = layout;
  if (!puzzles[puzzle]) {
    throw new JigsawError(
      "bad-option",
      `there is no puzzle ${puzzle}: the layout has ${puzzles.length}, counted from 0`,
    );
  }
  const pieces = puzzles[puzzle].cells.flatMap((cell) => cell?.piece ?? []);
  const sources = pieces.map((piece) => strips?.[piece].picture ?? piece);
  const drawn: Picture[] = [];
  for (const source of new Set(sources)) {
    checkPictureCount(source, scans.length);
    const picture = await pictureOf(scans, source);
    pieces.forEach((piece, at) => {
      if (sources[at] === source) drawn[at] = strips ? drawStrip(picture, strips[piece], tile.height) : picture;
    });
  }
  const cells = puzzles[puzzle].cells.map((cell) => cell && { ...cell, piece: pieces.indexOf(cell.piece) });
  return render(drawn, { version, tile, puzzles: [{ ...puzzles[puzzle], cells }], unplaced: [] }, { heatMap });
}
