import { endOf, MASKS, maskAt, narrow } from "./layout";

/** For each cell, its peers as a set of `setBytes`. */
let peerSets: usize = 0;
let setBytes: usize = 0;

export function usePeers(sets: usize, bytesOfSet: usize): void {
  peerSets = sets;
  setBytes = bytesOfSet;
}

/** Removes digits from a list of cells. Returns false if that empties one. */
export function strike(list: usize, digits: u32): bool {
  let emptied: u32 = 0;
  for (let item = list + 4, end = endOf(list); item < end; item += 4) {
    const left = maskAt(item) & ~digits;
    emptied |= <u32>(left === 0);
    narrow(load<u32>(item), left);
  }
  return !emptied;
}

/** Removes each digit that some cells need from the cells that see all its places there. Returns false on a failure. */
export function point(list: usize, needed: u32): bool {
  const end = endOf(list);
  let emptied: u32 = 0;
  for (; needed; needed &= needed - 1) {
    const bit = needed & -needed;
    for (let at: usize = 0; at < setBytes; at += 8) {
      let seeing = ~(<u64>0);
      let places: u32 = 0;
      for (let item = list + 4; item < end; item += 4) {
        const isPlace = <u64>((maskAt(item) & bit) !== 0);
        places |= <u32>isPlace;
        seeing &= load<u64>(peerSets + (setBytes / 4) * load<u32>(item) + at) | (isPlace - 1);
      }
      if (!places) return false;
      for (; seeing; seeing &= seeing - 1) {
        const cell: usize = 32 * at + 4 * <usize>ctz(seeing);
        const left = load<u32>(cell, MASKS) & ~bit;
        emptied |= <u32>(left === 0);
        narrow(cell, left);
      }
    }
  }
  return !emptied;
}
