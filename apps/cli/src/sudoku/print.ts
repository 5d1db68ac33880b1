import { extname } from "node:path";
import { drawSheets, rate, type SheetOptions, SudokuError, solve } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";
import { collectGrids } from "./run.js";
import type { Source } from "./source.js";

export interface PrintFlags extends Omit<SheetOptions, "captions"> {
  output: string;
  solutions?: boolean;
  levels?: boolean;
}

const MAX_GRIDS = 10_000;

/** Writes one page as SVG, or any number as an HTML document that prints a page to a sheet. */
export async function print(source: Source, flags: PrintFlags): Promise<void> {
  const { output, title, perPage, paper = "a4" } = flags;
  const kind = output === "-" ? ".html" : extname(output).toLowerCase();
  if (![".svg", ".html", ".htm"].includes(kind)) {
    throw new UsageError(`cannot write ${output}: name an .html or .svg file; a browser prints either to PDF`);
  }
  checkOutput(output, { inputs: source.paths });
  const grids = await collectGrids(
    "convert",
    source,
    {},
    MAX_GRIDS,
    `a book holds at most ${MAX_GRIDS} grids; split the file`,
  );
  if (grids.length === 0) return;

  const captions = flags.levels ? each(grids, (grid, k) => `${k + 1} · ${rate(grid).level}`) : undefined;
  const pages = drawSheets(grids, { title, perPage, paper, captions });
  if (flags.solutions) {
    const heading = title ? `${title}: solutions` : "Solutions";
    pages.push(
      ...drawSheets(
        each(grids, (grid) => solve(grid)),
        { title: heading, perPage: 12, paper },
      ),
    );
  }
  if (kind === ".svg" && pages.length > 1) {
    throw new UsageError(`these are ${pages.length} pages, and an SVG holds one; name an .html file`);
  }
  await writeOutput(output, `${kind === ".svg" ? pages[0] : bookOf(pages, String(paper))}\n`, { inputs: source.paths });
}

function each<T>(grids: string[], work: (grid: string, index: number) => T): T[] {
  return grids.map((grid, index) => {
    try {
      return work(grid, index);
    } catch (error) {
      throw error instanceof SudokuError ? new UsageError(`puzzle ${index + 1}: ${error.message}`) : error;
    }
  });
}

const bookOf = (pages: string[], paper: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Sudoku</title>
<style>
@page { size: ${paper}; margin: 0 }
body { margin: 0 }
svg { display: block; margin: auto }
svg + svg { break-before: page }
</style>
${pages.join("\n")}
</html>`;
