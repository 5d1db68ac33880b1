// Reads a strip out of its picture along its ribs, which pulls it straight.
import { blockOf, type Picture } from "@puzzlewerk/imaging";
import type { Ground } from "./ground.js";
import { type Course, ribAt } from "./ribs.js";

/** The pixels past a bite in the paper's edge that are blurred with the ground. */
const BLURRED = 2;
/** The middle of a strip is probed at this many places. If more than the next look like the ground, so does its ink. */
const PROBES = 1500;
const MOST_BARE = 3;

export class StripReader {
  private readonly picture: Picture;
  private readonly words: Int32Array;
  private readonly course: Course;
  private readonly ground: Ground | undefined;
  private readonly rib = new Float64Array(4);

  constructor(picture: Picture, course: Course, ground: Ground | undefined) {
    this.picture = picture;
    this.words = blockOf(picture).words;
    this.course = course;
    // Black ink at a cut cannot be told from a bite on a black ground, and is far commoner.
    this.ground = ground && this.bareProbes(ground) <= MOST_BARE ? ground : undefined;
  }

  private bareProbes({ isBare }: Ground): number {
    const place = new Int32Array(1);
    let bare = 0;
    for (let probe = 0; probe < PROBES; probe++) {
      this.locate(0.05 + (0.9 * probe) / PROBES, place);
      if (isBare(4 * place[0])) bare++;
    }
    return bare;
  }

  /** Fills `line` with the indices of the pixels across the strip at `share` of its length. */
  private locate(share: number, line: Int32Array): void {
    const { rib } = this;
    const { width, height } = this.picture;
    ribAt(this.course, share, rib);
    const stepX = (rib[2] - rib[0]) / line.length;
    const stepY = (rib[3] - rib[1]) / line.length;
    let x = rib[0] + stepX / 2;
    let y = rib[1] + stepY / 2;
    for (let at = 0; at < line.length; at++, x += stepX, y += stepY) {
      line[at] = Math.max(0, Math.min(height - 1, y | 0)) * width + Math.max(0, Math.min(width - 1, x | 0));
    }
  }

  /** Fills `line` with those pixels. Where the ground shows, it puts `paper`. */
  read(share: number, line: Int32Array, paper: number): void {
    const { words, ground } = this;
    this.locate(share, line);
    let first = 0;
    let end = line.length;
    if (ground) {
      while (first < end && ground.isBare(4 * line[first])) first++;
      while (first < end && ground.isBare(4 * line[end - 1])) end--;
      if (first > 0) first += BLURRED;
      if (end < line.length) end -= BLURRED;
    }
    for (let at = 0; at < line.length; at++) line[at] = at >= first && at < end ? words[line[at]] : paper;
  }
}
