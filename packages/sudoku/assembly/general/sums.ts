// Sums of digits up to 9. A set of totals is 64 bits, with bit t for the total t.
import { BROKEN, cellsOf, dataOf, endOf, maskAt, narrow, SCRATCH } from "./layout";

/** By count and mask, the totals of so many different digits of the mask. */
const TOTALS = memory.data(8 * 10 * 512, 8);

const totalsOf = (count: u32, mask: u32): u64 => load<u64>(8 * ((count << 9) | mask), TOTALS);

for (let mask: u32 = 0; mask < 512; mask++) {
  store<u64>(TOTALS + 8 * mask, 1);
  const rest = mask & (mask - 1);
  for (let count: u32 = 1; count <= popcnt(mask); count++) {
    const totals = totalsOf(count, rest) | (totalsOf(count - 1, rest) << (ctz(mask) + 1));
    store<u64>(TOTALS + 8 * ((count << 9) | mask), totals);
  }
}

function between(low: i32, high: i32): u64 {
  const span = (~(<u64>0) << max(low, 0)) & (~(<u64>0) >> (63 - min(high, 63)));
  return select<u64>(0, span, <u32>(high < 0) | <u32>(low > 63));
}

/** What a pass finds out about the open cells of a group. */
@unmanaged
class Group {
  totals: u64;
  first: usize;
  end: usize;
  sign: i32;
  open: u32;
  union: u32;
  /** The sums of the lowest and of the highest candidates. */
  lows: i32;
  highs: i32;
}

const GROUP_BYTES: usize = 40;
const leastOf = (totals: u64): i32 => <i32>ctz(totals);
const mostOf = (totals: u64): i32 => 63 - <i32>clz(totals);

/** Bounds each group's total by those of the others. With two groups open, their totals are matched one by one. */
export function pruneSum(record: usize): i32 {
  let total = load<i32>(dataOf(record));
  let least = 0;
  let most = 0;
  let groupsEnd = SCRATCH;
  let item = cellsOf(record) + 4;
  const shapes = dataOf(record) + 4;
  for (let shape = shapes + 4, shapesEnd = endOf(shapes); shape < shapesEnd; shape += 8) {
    const group = changetype<Group>(groupsEnd);
    const sign = load<i32>(shape);
    const end = item + 4 * load<u32>(shape, 4);
    group.first = item;
    let open: u32 = 0;
    let union: u32 = 0;
    let filled: u32 = 0;
    let sum = 0;
    let lows = 0;
    let highs = 0;
    for (; item < end; item += 4) {
      const mask = maskAt(item);
      const isOpen = <u32>((mask & (mask - 1)) !== 0);
      const high = 32 - <i32>clz(mask);
      open += isOpen;
      union |= mask;
      filled |= mask & (isOpen - 1);
      sum += high & (isOpen - 1);
      lows += <i32>ctz(mask) + 1;
      highs += high;
    }
    const totals = totalsOf(open, union & ~filled) & between(lows - sum, highs - sum);
    if (!totals) return BROKEN;
    total -= sign * sum;
    least += select(leastOf(totals), -mostOf(totals), sign > 0);
    most += select(mostOf(totals), -leastOf(totals), sign > 0);
    group.totals = totals;
    group.end = end;
    group.sign = sign;
    group.open = open;
    group.union = union & ~filled;
    group.lows = lows - sum;
    group.highs = highs - sum;
    groupsEnd += select<usize>(GROUP_BYTES, 0, open);
  }
  if (total < least || total > most) return BROKEN;

  if (groupsEnd === SCRATCH + 2 * GROUP_BYTES) {
    const a = changetype<Group>(SCRATCH);
    const b = changetype<Group>(SCRATCH + GROUP_BYTES);
    const ofA = a.totals & partnersOf(b, a.sign, total);
    if (!ofA) return BROKEN;
    const ofB = b.totals & partnersOf(a, b.sign, total);
    return keepTotals(a, ofA) | keepTotals(b, ofB);
  }
  let needed = 0;
  for (let at = SCRATCH; at < groupsEnd; at += GROUP_BYTES) {
    const group = changetype<Group>(at);
    const up = select(total - least, most - total, group.sign > 0);
    const down = most - least - up;
    needed |= keepTotals(group, group.totals & between(mostOf(group.totals) - down, leastOf(group.totals) + up));
  }
  return needed;
}

/** Swaps each run of so many bits with its neighbour. */
function swapRuns(bits: u64, length: u64): u64 {
  const lower = u64.MAX_VALUE / ((1 << length) + 1);
  return ((bits >> length) & lower) | ((bits & lower) << length);
}

/** The totals of another group, of this sign, that make up the whole with one of this group's. */
function partnersOf(group: Group, sign: i32, whole: i32): u64 {
  let totals = group.totals;
  let shift = sign * whole;
  if (group.sign === sign) {
    totals = inline.always(swapRuns(swapRuns(swapRuns(bswap(totals), 4), 2), 1));
    shift -= 63;
  }
  return select<u64>(totals << shift, totals >> -shift, shift >= 0);
}

/** Keeps the candidates that let a group have one of these totals. Returns the digits that it needs, or BROKEN. */
function keepTotals(group: Group, totals: u64): i32 {
  if (totals === group.totals) return 0;
  let possible: u32 = 0;
  let needed: u32 = 0;
  const union = group.union;
  for (let rest = union; rest; rest &= rest - 1) {
    const bit = rest & -rest;
    possible |= select<u32>(bit, 0, ((totalsOf(group.open - 1, union ^ bit) << (ctz(bit) + 1)) & totals) !== 0);
    needed |= select<u32>(0, bit, (totalsOf(group.open, union ^ bit) & totals) !== 0);
  }
  const down = group.highs - leastOf(totals);
  const up = mostOf(totals) - group.lows;
  let emptied: u32 = 0;
  for (let item = group.first; item < group.end; item += 4) {
    const mask = maskAt(item);
    const range = <u32>between(31 - <i32>clz(mask) - down, <i32>ctz(mask) + up);
    const left = select<u32>(mask & possible & range, mask, mask & (mask - 1));
    emptied |= <u32>(left === 0);
    narrow(load<u32>(item), left);
  }
  return emptied ? BROKEN : needed;
}
