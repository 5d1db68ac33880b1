import { pruneCage } from "./cages";
import { pruneHouse } from "./houses";
import {
  BROKEN,
  CHANGED,
  cellsOf,
  changedEnd,
  dataOf,
  EXTRA_PEERS,
  endOf,
  forgetChanges,
  Kind,
  kindOf,
  MASKS,
  maskAt,
  narrow,
  SCRATCH,
} from "./layout";
import { point, strike } from "./peers";
import { pruneSum } from "./sums";

/** Runs a constraint's `prune` on `MASKS`. */
declare function pruneForeign(index: u32): i32;

/** The address of each constraint's record. */
let records: usize = 0;
/** The set of the constraints that may have something new to say, a bit each, and after it each cell's own set. */
let stale: usize = 0;
let setBytes: usize = 0;
/** The record of the constraint that ran last. After a failure, it takes the blame. */
export let culprit: usize = 0;

export function useConstraints(recordTable: usize, sets: usize, bytesOfSet: usize): void {
  records = recordTable;
  stale = sets;
  setBytes = bytesOfSet;
  culprit = load<u32>(records);
}

function pruneOther(record: usize): i32 {
  const first = cellsOf(record) + 4;
  const end = endOf(cellsOf(record));
  for (let item = first; item < end; item += 4) store<u32>(item - first, maskAt(item), SCRATCH);
  const needed = pruneForeign(<u32>dataOf(record));
  for (let item = first; item < end; item += 4) {
    const mask = maskAt(item);
    store<u32>(load<u32>(item), load<u32>(item - first, SCRATCH), MASKS);
    narrow(load<u32>(item), mask);
  }
  return needed;
}

/** Makes the constraints of the changed cells stale. Returns false if a filled cell leaves a peer without candidates. */
function spreadChanges(): bool {
  for (let item = CHANGED; item < changedEnd; item += 4) {
    const cell = load<u32>(item);
    const own = stale + setBytes * (cell / 4 + 1);
    for (let at: usize = 0; at < setBytes; at += 16) {
      v128.store(stale + at, v128.or(v128.load(stale + at), v128.load(own + at)));
    }
    const peers = load<u32>(cell, EXTRA_PEERS);
    if (peers && popcnt(maskAt(item)) === 1 && !strike(peers, maskAt(item))) return false;
  }
  forgetChanges();
  return true;
}

function fail(): bool {
  forgetChanges();
  for (let at: usize = 0; at < setBytes; at += 16) v128.store(stale + at, i32x4.splat(0));
  return false;
}

function prune(record: usize): bool {
  const kind = kindOf(record);
  if (kind === Kind.House) return pruneHouse(record);
  const needed = kind === Kind.Cage ? pruneCage(record) : kind === Kind.Sum ? pruneSum(record) : pruneOther(record);
  return needed === 0 || (needed !== BROKEN && point(cellsOf(record), needed));
}

/** Prunes until no constraint is stale. It sweeps them in turn, so that each sees many changes at once. */
export function propagate(): bool {
  if (!spreadChanges()) return fail();
  for (let busy = true; busy; ) {
    busy = false;
    for (let at: usize = 0; at < setBytes; at += 8) {
      let ahead = ~(<u64>0);
      for (let bits = load<u64>(stale + at); bits; bits = load<u64>(stale + at) & ahead) {
        const bit = bits & -bits;
        ahead = -bit ^ bit;
        store<u64>(stale + at, load<u64>(stale + at) ^ bit);
        culprit = load<u32>(records + 32 * at + 4 * <usize>ctz(bit));
        if (!prune(culprit)) return fail();
        if (changedEnd === CHANGED) continue;
        if (!spreadChanges()) return fail();
        busy = true;
      }
    }
  }
  return true;
}
