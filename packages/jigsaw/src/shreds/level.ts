// Where each strip is to be read from, so that a page's lines run on level from strip to strip.
import { median, type Size } from "@puzzlewerk/imaging";
import { farSide, stripOf } from "@puzzlewerk/placement";
import type { Strip } from "../model/layout.js";
import type { Ink } from "./band.js";
import { STEPS, STRETCH } from "./describe.js";
import type { Page } from "./doubts.js";
import type { Matched, ShredJob } from "./match.js";
import { dropsOf, levelled } from "./offsets.js";
import type { Piece } from "./read.js";
import { sideIn } from "./tasks.js";

const STRETCHES = STEPS / STRETCH;
/** A page whose seams are mostly offset by less than this many rows is level already, and is left as it is. */
const LEVEL = 0.4;
/** Across a seam that is less likely than this, only lines of print on both hands tell the offset. */
const TRUSTED = 0.5;

const isTurned = (entry: number): boolean => entry % 2 === 1;

/** The strips of a page that need moving, by piece. */
export async function levelPage(
  { pool, signal }: ShredJob,
  { run, seams }: Page,
  pieces: readonly Piece[],
  { descriptions, slacks }: Matched,
): Promise<[number, Strip][]> {
  const inkAt = (entry: number): Ink => {
    const { ink } = pieces[stripOf(entry)];
    return isTurned(entry) ? { ...ink, data: ink.data.toReversed() } : ink;
  };
  const offsets = await Promise.all(
    seams.map((chance, at) => {
      const facing = [farSide(run[at]), run[at + 1]];
      if (chance < TRUSTED && facing.some((side) => slacks[side] === 0)) return new Float32Array(STRETCHES);
      const sides = facing.map((side) => sideIn(descriptions, side).slice());
      return pool.run("measureOffsets", { sides, inks: [inkAt(run[at]), inkAt(run[at + 1])] }, { signal });
    }),
  );
  const sizes = offsets.map((offset) => median(offset.map(Math.abs)));
  if (!(median(sizes) > LEVEL) && sizes.every((size) => size < 4 * LEVEL)) return [];
  return dropsOf(offsets, STRETCHES).map((drops, at) => {
    const { piece, picture, course } = pieces[stripOf(run[at])];
    return [piece, { picture, ...levelled(course, isTurned(run[at]) ? drops.map((drop) => -drop).reverse() : drops) }];
  });
}

/** Whether a strip is its whole picture, as that lies. */
export const isPlain = ({ ribs }: Strip, { width, height }: Size): boolean =>
  ribs.join() === [0, 0, width, 0, 0, height, width, height].join();
