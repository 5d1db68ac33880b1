import { type Fit, type Layout, labelsOf, parseLayout, whatFits } from "@puzzlewerk/shapes";
import { UsageError } from "../shared/exit.js";
import { readStored } from "../shared/score.js";
import { writeOutput } from "../shared/write-file.js";

export interface FitsFlags {
  piece?: string;
  gap?: string;
  json?: boolean;
}

/** A fit by the reference alone names no sides. */
type Answer = Partial<Fit> & Pick<Fit, "piece" | "chance">;

const MOST_LINES = 12;
const SIDE_NAMES = ["top", "right", "bottom", "left"];

export async function runFits(path: string, { piece, gap, json }: FitsFlags): Promise<void> {
  if ((piece === undefined) === (gap === undefined)) throw new UsageError("give either --piece or --gap");
  const layout = await readStored(path, parseLayout);
  const labels = labelsOf(layout);
  const fits =
    piece === undefined ? fitsForGap(layout, gap as string) : whatFits(layout, { piece: pieceNamed(piece, labels) });
  if (json) return writeOutput("-", `${JSON.stringify(fits.map((fit) => ({ ...fit, label: labels[fit.piece] })))}\n`);
  const lines = fits.slice(0, MOST_LINES).map(({ piece, side, beside, chance }) => {
    const seam =
      beside && side !== undefined
        ? `: its ${SIDE_NAMES[side]} against the ${SIDE_NAMES[beside.side]} of ${labels[beside.piece]}`
        : "";
    return `${String(Math.round(100 * chance)).padStart(3)}%  ${labels[piece]} in photo ${layout.pieces[piece].picture + 1}${seam}`;
  });
  await writeOutput("-", `${lines.length > 0 ? lines.join("\n") : "Nothing fits there."}\n`);
}

function pieceNamed(name: string, labels: string[]): number {
  const index = /^#?\d+$/.test(name) ? Number(name.replace("#", "")) : labels.indexOf(name);
  if (labels[index] !== undefined) return index;
  throw new UsageError(
    `no piece is labelled ${name}; give a label of the guide, or a number from 0 to ${labels.length - 1}`,
  );
}

function fitsForGap(layout: Layout, label: string): Answer[] {
  const match = label.match(/^(?:(\d+):)?(\d+),(\d+)$/);
  if (!match) throw new UsageError(`cannot read the gap ${label}; give ROW,COLUMN or ISLAND:ROW,COLUMN`);
  const [puzzle, row, col] = match.slice(1).map((number = "1") => Number(number) - 1);
  if (layout.reference && match[1] === undefined) return fitsOnReference(layout, col, row);
  const island = layout.puzzles[puzzle];
  if (!island) throw new UsageError(`there is no island ${puzzle + 1}; the layout has ${layout.puzzles.length}`);
  if (row > island.rows || col > island.cols) {
    throw new UsageError(
      `the gap ${label} lies beyond its island, which has ${island.rows} rows and ${island.cols} columns`,
    );
  }
  return whatFits(layout, { puzzle, col, row });
}

const fitsOnReference = ({ pieces }: Layout, col: number, row: number): Answer[] =>
  pieces
    .flatMap(({ places = [] }, piece) =>
      places.filter((place) => place.col === col && place.row === row).map(({ chance }) => ({ piece, chance })),
    )
    .sort((a, b) => b.chance - a.chance);
