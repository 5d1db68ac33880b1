import { cellsOf, dataOf, endOf, maskAt, narrow } from "./layout";

/** Applies naked and hidden singles. Returns false on a failure. */
export function pruneHouse(record: usize): bool {
  const first = cellsOf(record) + 4;
  const end = endOf(cellsOf(record));
  let once: u32 = 0;
  let twice: u32 = 0;
  let filled: u32 = 0;
  let filledSum: u32 = 0;
  for (let item = first; item < end; item += 4) {
    const mask = maskAt(item);
    const single = select<u32>(0, mask, mask & (mask - 1));
    twice |= once & mask;
    once |= mask;
    filled |= single;
    filledSum += single;
  }
  if ((once ^ <u32>dataOf(record)) | (filled ^ filledSum)) return false;
  const lone = once & ~twice & ~filled;
  if (!(lone | (filled & twice))) return true;

  let broken: u32 = 0;
  for (let item = first; item < end; item += 4) {
    const mask = maskAt(item);
    const own = mask & lone;
    const left = select<u32>(own, select<u32>(mask & ~filled, mask, mask & (mask - 1)), own);
    broken |= (own & (own - 1)) | <u32>(left === 0);
    narrow(load<u32>(item), left);
  }
  return !broken;
}
