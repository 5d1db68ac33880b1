import { type Arrangement, isCutByFrame, type Note, type Shortlist } from "@puzzlewerk/placement";
import type { TileFacts } from "../measures/measure.js";
import { MEASURE_DEFINITIONS, type NamedMeasure } from "../measures/measures.js";
import type { Sheet } from "../model/layout.js";
import type { SolveOptions } from "../model/options.js";

/** Below this mean confidence, a result is probably wrong. */
const DOUBTFUL = 0.7;

/** What the solver worked out, and what it doubts. */
export function notesOn(
  { puzzles, unplaced }: Arrangement,
  { facts, measure, sheet }: { facts: TileFacts; measure: NamedMeasure; sheet: Sheet | undefined },
  ranking: Shortlist,
  options: SolveOptions,
): Note[] {
  const notes: Note[] = [];
  const add = (level: Note["level"], code: string, message: string): number => notes.push({ code, level, message });
  const { count } = facts.tiles;
  if (count === 1) return notes;
  const onMeasure = MEASURE_DEFINITIONS[measure].noteOn?.(facts);
  if (onMeasure) notes.push(onMeasure);

  const grids = puzzles.map(({ cols, rows }) => `${cols}x${rows}`).join(", ");
  if (puzzles.length > 1)
    add("info", "several-puzzles", `The tiles make ${puzzles.length} separate puzzles: ${grids}.`);
  else if (options.grid === "unknown" || (!options.grid && !sheet))
    add("info", "grid-found", `The grid was worked out as ${grids}.`);

  const grid = typeof options.grid === "object" ? options.grid : undefined;
  const room = Math.min(count, grid ? grid.cols * grid.rows : count);
  const isSheetsGrid = sheet && (!grid || (grid.cols === sheet.cols && grid.rows === sheet.rows));
  if (unplaced.length > 0) {
    const cause = room < count ? ` The grid has room for only ${room}; try leaving out \`grid\`.` : "";
    add("warning", "unplaced", `${unplaced.length} of ${count} tiles found no place.${cause}`);
  } else if (options.grid !== "unknown" && !isSheetsGrid && isCutByFrame(puzzles[0], ranking)) {
    const cure = grid ? "leaving out `grid`" : '`grid: "unknown"` if tiles may be missing';
    add("warning", "grid-mismatch", `The picture seems to go on beyond the ${grids} grid; try ${cure}.`);
  }

  // A tile that had room and found no place counts as wrong.
  const cells = puzzles.flatMap((puzzle) => puzzle.cells.filter((cell) => cell !== null));
  const confidence = cells.reduce((sum, cell) => sum + cell.confidence, 0) / room;
  if (confidence < DOUBTFUL) {
    const cures = [
      !options.rotate && "`rotate` if tiles may be turned",
      !options.gap && "`gap` if their edges are worn",
      options.grid !== "unknown" && '`grid: "unknown"` if some are missing or strangers',
      options.effort !== "thorough" && '`effort: "thorough"`',
    ].filter(Boolean);
    const advice = cures.length > 0 ? ` Try ${cures.join("; ")}.` : "";
    add(
      "warning",
      "probably-wrong",
      `The result is probably wrong in places: about ${Math.round(100 * confidence)}% of the tiles seem well placed.${advice}`,
    );
  }
  return notes;
}
