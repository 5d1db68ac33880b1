import { readFileSync } from "node:fs";
import PDFDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { UsageError } from "../shared/exit.js";
import { cannotRead } from "../shared/file-errors.js";

export interface PdfOptions {
  title?: string;
  language?: string;
  font?: string;
  boldFont?: string;
}

const POINTS_PER_MILLIMETRE = 72 / 25.4;

/** What the fonts that every PDF reader has can write: Windows-1252. */
const WESTERN = /[\s -~\u00a0-\u00ff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/;

function useFont(pdf: PDFKit.PDFDocument, name: string, path: string): void {
  try {
    pdf.registerFont(name, readFileSync(path));
  } catch (error) {
    throw cannotRead(path, error);
  }
  try {
    pdf.font(name);
  } catch {
    throw new UsageError(`${path} is no font that a PDF can hold; name a .ttf or .otf file`);
  }
}

/** SVG pages of a size in millimetres as one PDF, a page at a time. */
export async function* pdfOf(
  pages: readonly string[],
  size: readonly number[],
  options: PdfOptions,
): AsyncGenerator<Uint8Array> {
  const { title = "Sudoku", language, font, boldFont = font } = options;
  const foreign = font ? undefined : [...title].find((character) => !WESTERN.test(character));
  if (foreign) throw new UsageError(`the PDF's own font lacks "${foreign}"; name one that has it with --font`);
  const [width, height] = size.map((side) => side * POINTS_PER_MILLIMETRE);
  const pdf = new PDFDocument({ autoFirstPage: false, lang: language, info: { Title: title, Creator: "Puzzlewerk" } });
  if (font) useFont(pdf, "plain", font);
  if (boldFont) useFont(pdf, "bold", boldFont);
  const fontCallback = (_: string, bold: boolean): string =>
    bold ? (boldFont ? "bold" : "Helvetica-Bold") : font ? "plain" : "Helvetica";
  for (const page of pages) {
    pdf.addPage({ size: [width, height], margin: 0 });
    drawSvg(pdf, page, 0, 0, { width, height, fontCallback });
    yield pdf.read() ?? new Uint8Array();
  }
  pdf.end();
  yield* pdf as unknown as AsyncIterable<Uint8Array>;
}
