import { extname } from "node:path";
import { drawSheets, type Level, PAPERS, type SheetOptions } from "@puzzlewerk/sudoku";
import { UsageError } from "../shared/exit.js";
import { checkOutput, writeOutput } from "../shared/write-file.js";
import type { CommandName } from "./answers.js";
import type { RuleFlags } from "./flags.js";
import type { PdfOptions } from "./pdf.js";
import { collectGrids } from "./run.js";
import type { Source } from "./source.js";
import { answerAll } from "./stream.js";

export interface PrintFlags extends Omit<SheetOptions, "captions">, RuleFlags, Pick<PdfOptions, "font" | "boldFont"> {
  output: string;
  solutions?: boolean;
  levels?: boolean;
  pageNumbers?: boolean;
  ignoreDescription?: boolean;
}

const MAX_GRIDS = 10_000;

const GERMAN_LEVELS: Record<Level, string> = {
  easy: "leicht",
  medium: "mittel",
  hard: "schwer",
  expert: "sehr schwer",
  master: "meisterhaft",
  extreme: "extrem",
};

/** Writes one page as SVG, or any number as a PDF or as an HTML document that prints a page to a sheet. */
export async function print(source: Source, flags: PrintFlags): Promise<void> {
  const { output, paper = "a4", language = "en", rules, box, ignoreDescription } = flags;
  const kind = output === "-" ? ".html" : extname(output).toLowerCase();
  if (![".pdf", ".svg", ".html", ".htm"].includes(kind)) {
    throw new UsageError(`cannot write ${output}: name a .pdf, .html or .svg file`);
  }
  if (kind !== ".pdf" && (flags.font ?? flags.boldFont))
    throw new UsageError("only a PDF embeds a font; name a .pdf file");
  checkOutput(output, { inputs: source.paths });
  const tooMany = `a book holds at most ${MAX_GRIDS} grids; split the file`;
  const grids = withoutAnswers(
    await collectGrids("convert", source, { rules, box, ignoreDescription }, MAX_GRIDS, tooMany),
  );
  if (grids.length === 0) return;

  const size = typeof paper === "string" ? PAPERS[paper] : [paper.width, paper.height];
  const pages = await pagesOf(grids, size[0], flags);
  if (kind === ".svg" && pages.length > 1) {
    throw new UsageError(`these are ${pages.length} pages, and an SVG holds one; name a .pdf or .html file`);
  }
  const content =
    kind === ".pdf"
      ? (await import("./pdf.js")).pdfOf(pages, size, flags)
      : `${kind === ".svg" ? pages[0] : htmlOf(pages, size, language)}\n`;
  await writeOutput(output, content, { inputs: source.paths });
}

/** Other programs list each puzzle's solution after it. That is no puzzle of the book. */
function withoutAnswers(grids: string[]): string[] {
  const digits = grids.map((grid): number[] => JSON.parse(grid).digits);
  const completes = (full: number[], puzzle?: number[]): boolean =>
    !full.includes(0) &&
    puzzle?.length === full.length &&
    puzzle.includes(0) &&
    puzzle.every((digit, cell) => !digit || digit === full[cell]);
  const puzzles = grids.filter((_, index) => !completes(digits[index], digits[index - 1]));
  const left = grids.length - puzzles.length;
  if (left > 0)
    console.error(
      `puzzlewerk: left out ${left} of the grids, each the solution of the one before; --solutions prints them`,
    );
  return puzzles;
}

async function pagesOf(grids: string[], width: number, flags: PrintFlags): Promise<string[]> {
  const { title, perPage, paper, blackOnly, language, firstPage = flags.pageNumbers ? 1 : undefined } = flags;
  const levels = flags.levels ? await answersTo<{ level: Level }>("rate", grids) : undefined;
  const captions = levels?.map(({ level }, k) => `${k + 1} · ${language === "de" ? GERMAN_LEVELS[level] : level}`);
  const style = { paper, blackOnly, language };
  const pages = drawSheets(grids, { ...style, title, perPage, captions, firstPage });
  if (!flags.solutions) return pages;

  const solutions = (await answersTo<{ solution: string }>("solve", grids)).map(({ solution }) => solution);
  const [alone, after] = language === "de" ? ["Lösungen", "Lösungen"] : ["Solutions", "solutions"];
  const isDense = solutions.some((solution) => JSON.parse(solution).digits.length > 81);
  return pages.concat(
    drawSheets(solutions, {
      ...style,
      title: title ? `${title}: ${after}` : alone,
      perPage: (isDense ? 6 : 12) / (width < 180 ? (isDense ? 3 : 2) : 1),
      firstPage: firstPage && firstPage + pages.length,
    }),
  );
}

/** A command's JSON answer to each grid. A book with a faulty puzzle is not printed. */
async function answersTo<Answer>(command: CommandName, grids: string[]): Promise<Answer[]> {
  const job = { command, settings: { json: true, to: "json" as const }, separator: "\n", marksFailures: false };
  const answers: Answer[] = [];
  for await (const { output } of answerAll(job, [grids.map((text, k) => ({ line: k + 1, text }))])) {
    for (const line of output.trimEnd().split("\n")) {
      const answer = JSON.parse(line);
      if (answer.error) throw new UsageError(`puzzle ${answer.error.line}: ${answer.error.message}`);
      answers.push(answer);
    }
  }
  return answers;
}

const htmlOf = (pages: string[], [width, height]: readonly number[], language: string): string => `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<title>Sudoku</title>
<style>
@page { size: ${width}mm ${height}mm; margin: 0 }
body { margin: 0 }
svg { display: block; margin: auto }
svg + svg { break-before: page }
</style>
${pages.join("\n")}
</html>`;
