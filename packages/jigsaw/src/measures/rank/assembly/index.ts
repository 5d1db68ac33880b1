// Keeps each side's cheapest partners in order. test/measures/rank-twin.ts is the plain twin.

let partners: usize = 0;
let costs: usize = 0;
let rowBytes: usize = 0;
let firstSide: i32 = 0;
let rowCount: u32 = 0;

/** Names the two tables that `offerRows` adds to, with `depth` words in whole vectors for each side of a range. */
export function rankInto(partnerTable: usize, costTable: usize, depth: usize, from: i32, to: i32): void {
  partners = partnerTable;
  costs = costTable;
  rowBytes = depth << 2;
  firstSide = from;
  rowCount = to - from;
}

/** Each lane's left neighbour in a row of vectors. */
function movedUp(previous: v128, vector: v128): v128 {
  return v128.shuffle<i32>(previous, vector, 3, 4, 5, 6);
}

/** Rewrites the whole row, which is quicker than guessing wrongly where a loop will end. */
function offer(side: i32, other: i32, cost: f32): void {
  if (<u32>(side - firstSide) >= rowCount) return;
  const row = <usize>(side - firstSide) * rowBytes;
  const end = row + rowBytes;
  if (cost > load<f32>(costs + end - 4)) return;
  const newPartner = i32x4.splat(other);
  let listed = i32x4.splat(0);
  for (let at = row; at < end; at += 16) listed = v128.or(listed, i32x4.eq(v128.load(partners + at), newPartner));
  if (v128.any_true(listed)) return;

  const newCost = f32x4.splat(cost);
  let lastCosts = newCost;
  let lastPartners = newPartner;
  let lastMoves = i32x4.splat(0);
  for (let at = row; at < end; at += 16) {
    const oldCosts = v128.load(costs + at);
    const oldPartners = v128.load(partners + at);
    const losesTie = v128.and(f32x4.eq(oldCosts, newCost), i32x4.gt_s(oldPartners, newPartner));
    const moves = v128.or(f32x4.gt(oldCosts, newCost), losesTie);
    const incoming = v128.bitselect(movedUp(lastPartners, oldPartners), newPartner, movedUp(lastMoves, moves));
    v128.store(partners + at, v128.bitselect(incoming, oldPartners, moves));
    v128.store(costs + at, f32x4.pmin(oldCosts, f32x4.pmax(movedUp(lastCosts, oldCosts), newCost)));
    lastCosts = oldCosts;
    lastPartners = oldPartners;
    lastMoves = moves;
  }
}

/** Offers the pairs of a shortlist, a row of `depth` for each of some sides, to both their sides. */
export function offerRows(sides: usize, shortlist: usize, listedCosts: usize, rows: i32, depth: i32): void {
  for (let row = 0; row < rows; row++) {
    const side = load<i32>(sides + (row << 2));
    for (let at: usize = (row * depth) << 2, end = at + (depth << 2); at < end; at += 4) {
      const other = load<i32>(shortlist + at);
      if (other < 0) break;
      offer(side, other, load<f32>(listedCosts + at));
      offer(other, side, load<f32>(listedCosts + at));
    }
  }
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
