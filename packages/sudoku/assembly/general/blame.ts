// Where to guess: in the cell whose constraints have failed most, for its number of candidates. This is the weighted
// degree of Boussemart, Hemery, Lecoutre and Sais (2004), with old failures fading. bench/rules.mjs measures it.
import { endOf, MASKS, MOST_CELLS } from "./layout";

const BLAME = memory.data(4 * MOST_CELLS, 16);
/** How much more each failure counts than the one before. */
const GROWTH: f32 = 1.002;
const TOO_LARGE: f32 = 1e12;

let bump: f32 = 1;

export function forgetBlame(bytes: usize): void {
  for (let cell: usize = 0; cell < bytes; cell += 4) store<f32>(cell, 1, BLAME);
  bump = 1;
}

/** Blames the cells of a constraint that failed. Of a few cells, each is likelier to be the cause. */
export function blame(cells: usize, bytes: usize): void {
  const share = (bump * 4) / <f32>(load<u32>(cells) * load<u32>(cells));
  for (let item = cells + 4; item < endOf(cells); item += 4) {
    store<f32>(load<u32>(item), load<f32>(load<u32>(item), BLAME) + share, BLAME);
  }
  bump *= GROWTH;
  if (bump < TOO_LARGE) return;
  for (let cell: usize = 0; cell < bytes; cell += 4) store<f32>(cell, load<f32>(cell, BLAME) / bump + 1e-9, BLAME);
  bump = 1;
}

/** The open cell with the best score, or -1. A score's lowest bits carry its cell, so that one maximum finds both. */
export function chooseCell(bytes: usize): i32 {
  let best = i32x4.splat(0);
  let tags = i32x4(1023, 1022, 1021, 1020);
  for (let at: usize = 0; at < bytes; at += 16) {
    const counts = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(at, MASKS))));
    const scores = f32x4.div(v128.load(at, BLAME), f32x4.convert_i32x4_s(counts));
    const tagged = v128.bitselect(tags, scores, i32x4.splat(1023));
    best = i32x4.max_s(best, v128.and(tagged, i32x4.gt_s(counts, i32x4.splat(1))));
    tags = i32x4.sub(tags, i32x4.splat(4));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const top = max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return top ? 4 * (1023 - (top & 1023)) : -1;
}
