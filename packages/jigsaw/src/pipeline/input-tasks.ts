// The tasks that look at the input and at the solved picture. They run in workers, or on the calling thread.
import type { Picture, Size } from "@puzzlewerk/imaging";
import type { Arrangement } from "@puzzlewerk/placement";
import type { TaskContext } from "@puzzlewerk/pool";
import { type Interpretation, interpret } from "../hypotheses/interpret.js";
import type { Posing } from "../hypotheses/posing.js";
import { CLEARLY_BROKEN, screened } from "../hypotheses/screen.js";
import { tilesOf } from "../hypotheses/tiles-of.js";
import { edgeVariants } from "../hypotheses/variants.js";
import { type CutTiles, cutTiles } from "../input/cut.js";
import { type SolvedLines, solveLines } from "../lines/solve-lines.js";
import { findDamage } from "../measures/damage.js";
import type { TileFacts } from "../measures/measure.js";
import { chooseMeasure, MEASURE_DEFINITIONS } from "../measures/measures.js";
import { probePoses } from "../measures/symmetries.js";
import { type Facts, gapOf, type Hypothesis, type Poses, posesOf } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import type { Cut } from "../model/layout.js";
import type { Note } from "../model/notes.js";
import { type Judged, judge } from "../verdict/judge.js";
import type { Examined } from "./match-tasks.js";

interface Reading {
  input: Input;
  hypothesis: Hypothesis;
  facts: Facts;
}

/** A given tile size is doubted if the input is this many times as broken along another. */
const CLEARER = 2;

/** Only tiles that lie edge to edge from the corner show where a JPEG's blocks lay. */
const edgeToEdgeCols = ({ sheet, smear }: Cut): number | undefined =>
  sheet && !smear && sheet.left + sheet.top + sheet.gutterX + sheet.gutterY === 0 ? sheet.cols : undefined;

export const inputTasks = {
  interpret: ({ input, facts, isThorough }: { input: Input; facts: Facts; isThorough: boolean }): Interpretation =>
    interpret(input, facts, isThorough),

  /** Cuts the tiles, unless that is done, and finds out what state they are in. */
  examine(
    { source, hypothesis, facts, mayOmit }: Omit<Reading, "input"> & { source: Input | CutTiles; mayOmit: boolean },
    context: TaskContext,
  ): Examined & { posing: Posing; notes: Note[] } {
    const cut = "tiles" in source ? source : cutTiles(source, hypothesis.cut);
    const { tiles, posing, notes } = tilesOf(cut, hypothesis, facts, mayOmit);
    const chosen = chooseMeasure(tiles, {
      rotate: posesOf(hypothesis, facts).rotate,
      gap: gapOf(hypothesis, facts),
      measure: hypothesis.measure ?? facts.measure,
      sheetCols: posing.flips || posing.blank !== undefined ? undefined : edgeToEdgeCols(hypothesis.cut),
    });
    const { shortlisted, closesLoops, isExact, load, noteOn } = MEASURE_DEFINITIONS[chosen.measure];
    const note = tiles.count > 1 ? noteOn?.(chosen.facts) : undefined;
    context.transfer(tiles.data);
    return {
      ...chosen,
      shortlisted,
      closesLoops,
      isExact,
      hasWeights: load !== undefined,
      posing,
      notes: note ? [...notes, note] : notes,
    };
  },

  judge: ({ arrangement, facts, mayRoll }: { arrangement: Arrangement; facts: TileFacts; mayRoll: boolean }): Judged =>
    judge(arrangement, facts, mayRoll),

  solveLines: ({ input, hypothesis }: { input: Picture; hypothesis: Hypothesis }): SolvedLines =>
    solveLines(input, hypothesis),

  probePoses: ({ input, hypothesis }: Reading): Poses | undefined => probePoses(cutTiles(input, hypothesis.cut).tiles),

  edgeVariants: ({ input, hypothesis, facts }: Reading): Hypothesis[] => edgeVariants(input, hypothesis, facts),

  isNoise: ({ width, height, data }: Picture): boolean =>
    findDamage({ width, height, count: 1, data: new Uint8Array(data.buffer, data.byteOffset, data.length) }).isNoise ===
    true,

  /** The tile size that the seams show, if the given one is plainly not it. */
  clearerTile({ input, hypothesis, facts }: Reading & { input: Picture }): Size | undefined {
    const [found] = interpret(input, { ...facts, tile: undefined, grid: undefined, mayGuess: true }, false).hypotheses;
    const { width, height } = hypothesis.cut.tile;
    // Seams at a multiple of the given size bear it out.
    if (!found?.excess || (found.cut.tile.width % width === 0 && found.cut.tile.height % height === 0))
      return undefined;
    const given = screened(input, hypothesis, facts)?.excess ?? 0;
    return found.excess > Math.max(CLEARER * given, CLEARLY_BROKEN) ? found.cut.tile : undefined;
  },
};
