import { clamp } from "@puzzlewerk/imaging";
import { opposite, type Puzzle, poseOf, RIGHT, sideFacing } from "@puzzlewerk/placement";
import type { Continuity, SeamLook } from "../measures/continuity.js";

/** A seam of a solved puzzle. */
export interface SolvedSeam extends SeamLook {
  /** The lesser confidence of its two cells. */
  readonly confidence: number;
}

const MOST_SEAMS = 16;

/** A puzzle seen along one axis: a band is a column (`RIGHT`) or a row (`DOWN`), and line k lies before band k. */
export class Bands {
  readonly count: number;
  /** The cells in a band. */
  readonly length: number;
  /** A long line is judged by some of its seams, each of which stands for so many. */
  private readonly stride: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly direction: number,
    private readonly continuity: Continuity,
  ) {
    [this.count, this.length] = direction === RIGHT ? [puzzle.cols, puzzle.rows] : [puzzle.rows, puzzle.cols];
    this.stride = Math.ceil(this.length / MOST_SEAMS);
  }

  /** The seams on a line. Line 0 is the frame, with those that the picture would have if it were wrapped round. */
  seamsOn(line: number, slide = 0): SolvedSeam[] {
    const { cells } = this.puzzle;
    const seams: SolvedSeam[] = [];
    for (let at = 0; at < this.length; at += this.stride) {
      const [before, after] = [cells[this.cellAt(line + this.count - 1, at + slide)], cells[this.cellAt(line, at)]];
      if (!before || !after) continue;
      const side = sideFacing(poseOf(before.piece, before.turns), this.direction);
      const other = sideFacing(poseOf(after.piece, after.turns), opposite(this.direction));
      const { brokenness, detail, texture, isFlush, length } = this.continuity.look(side, other);
      seams.push({
        brokenness,
        detail,
        texture,
        isFlush,
        length: length * this.stride,
        confidence: Math.min(before.confidence, after.confidence),
      });
    }
    return seams;
  }

  /** The puzzle with its frame on a line. The parts on either side then meet after a `slide`, which the smaller makes. */
  reframed(line: number, slide: number): Puzzle {
    const cells = this.puzzle.cells.slice();
    const isFirstSmaller = 2 * line < this.count;
    for (let band = 0; band < this.count; band++) {
      const by = band < line ? (isFirstSmaller ? this.length - slide : 0) : isFirstSmaller ? 0 : slide;
      for (let at = 0; at < this.length; at++)
        cells[this.cellAt(band + this.count - line, at)] = this.puzzle.cells[this.cellAt(band, at + by)];
    }
    return { ...this.puzzle, cells };
  }

  private cellAt(band: number, at: number): number {
    const [across, along] = [band % this.count, at % this.length];
    return this.direction === RIGHT ? along * this.count + across : across * this.length + along;
  }
}

export const meanOver = (seams: readonly SolvedSeam[], valueIn: (seam: SolvedSeam) => number): number =>
  seams.reduce((sum, seam) => sum + valueIn(seam), 0) / Math.max(1, seams.length);

/** The brokenness that no detail excuses: an edge in the picture may lie right on a true seam. */
export const misfitOf = ({ brokenness, detail }: SeamLook): number => Math.max(0, brokenness - Math.max(0, detail));

/** How firmly a line holds the picture together. Two plain borders meet without a step, but no texture runs across. */
export const holdOf = (line: readonly SolvedSeam[]): number =>
  meanOver(line, (seam) => clamp(2 * seam.detail, 0, 1) * Math.log1p(seam.texture / 2) - 2 * misfitOf(seam));

/** Whether two parts of a picture lie between lines that are all alike, so that they would fit as well swapped. */
export function hasLooseParts(lines: readonly (readonly SolvedSeam[])[]): boolean {
  const looks = [...lines, lines[0]].map((seams) =>
    seams.length > 0 && seams.every(({ isFlush }) => isFlush)
      ? seams.map(({ detail, texture }) => `${detail} ${texture}`).join()
      : undefined,
  );
  const [lastAt, parted] = [new Map<string, number>(), new Set<string>()];
  for (const [line, look] of looks.entries()) {
    if (look === undefined) continue;
    // A single band between like lines may well be blank.
    if (line - (lastAt.get(look) ?? line) > 1) {
      if (parted.has(look)) return true;
      parted.add(look);
    }
    lastAt.set(look, line);
  }
  return false;
}
