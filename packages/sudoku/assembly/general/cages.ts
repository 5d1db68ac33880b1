import { BROKEN, cellsOf, dataOf, endOf, maskAt, narrow, SCRATCH } from "./layout";

/** The bits that any 16-bit lane has. */
function unionOfLanes(lanes: v128): u32 {
  let bits = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  bits |= bits >>> 32;
  return <u32>(bits | (bits >>> 16)) & 0xffff;
}

const isZero = (lanes: v128): v128 => i16x8.eq(lanes, i16x8.splat(0));
const hasOneAtMost = (lanes: v128): v128 => isZero(v128.and(lanes, i16x8.add(lanes, i16x8.splat(-1))));

/**
 * Tries eight of the cage's sets of digits at once, each in a lane, as if the cage were a house of just those digits.
 * Keeps the candidates that survive in some set, and returns the open digits that all such sets have.
 */
export function pruneCage(record: usize): i32 {
  const first = cellsOf(record) + 4;
  const end = endOf(cellsOf(record));
  const vectors = dataOf(record) + 4;
  const vectorsEnd = endOf(dataOf(record));
  let spare = i16x8.splat(0);
  for (let vector = vectors; vector < vectorsEnd; vector += 16) {
    // Find each set's singles. A set dies if a cell has none of its digits, or a digit has no cell or two filled ones.
    const sets = v128.load(vector);
    let once = i16x8.splat(0);
    let twice = once;
    let filled = once;
    let faults = once;
    for (let item = first; item < end; item += 4) {
      const mask = v128.and(i16x8.splat(<i16>maskAt(item)), sets);
      const single = v128.and(mask, hasOneAtMost(mask));
      faults = v128.or(faults, v128.or(isZero(mask), v128.and(filled, single)));
      filled = v128.or(filled, single);
      twice = v128.or(twice, v128.and(once, mask));
      once = v128.or(once, mask);
    }
    const live = v128.and(sets, isZero(v128.or(faults, v128.xor(once, sets))));
    spare = v128.or(spare, v128.andnot(v128.not(live), isZero(live)));

    // Apply them.
    const lone = v128.andnot(live, twice);
    const isFirst = vector === vectors;
    for (let item = first, kept = SCRATCH; item < end; item += 4, kept += 4) {
      const mask = v128.and(i16x8.splat(<i16>maskAt(item)), live);
      const own = v128.and(mask, lone);
      const open = v128.andnot(mask, v128.andnot(filled, hasOneAtMost(mask)));
      const left = unionOfLanes(v128.or(v128.and(own, hasOneAtMost(own)), v128.and(open, isZero(own))));
      store<u32>(kept, left | select<u32>(0, load<u32>(kept), isFirst));
    }
  }

  let emptied: u32 = 0;
  let placed: u32 = 0;
  for (let item = first, kept = SCRATCH; item < end; item += 4, kept += 4) {
    emptied |= <u32>(load<u32>(kept) === 0);
    placed |= select<u32>(load<u32>(kept), 0, popcnt(load<u32>(kept)) === 1);
    narrow(load<u32>(item), load<u32>(kept));
  }
  return emptied ? BROKEN : ~(unionOfLanes(spare) | placed) & 0x1ff;
}
