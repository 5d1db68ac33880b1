// The chance that each likely seam is true, by belief propagation over two facts: a side has one partner at most,
// and the four seams round a corner close a loop. test/methods/beliefs-twin.ts is the plain twin.
import { filled, Links, NONE, uncleared } from "./links";

/** The support of a corner that closes no loop: it may lie on the frame, or its loop be off the lists. */
const NO_LOOP: f64 = 0.025;
/** What a closed loop multiplies a seam's odds by. */
const LOOP_GAIN: f64 = 16;

let links!: Links;
/** By seam: whether it is taken as true. */
let settled!: StaticArray<bool>;
/** By link: what the other seams of its side leave it, and the support of the loops at its clockwise end. */
let room!: StaticArray<f64>;
let support!: StaticArray<f64>;
let scratch!: StaticArray<f64>;
let offers!: StaticArray<f64>;

/** `partners` gives, by side, the seams that are already made. Returns the number of seams that are weighed. */
export function startBeliefs(
  sideCount: i32,
  width: i32,
  depth: i32,
  candidates: StaticArray<i32>,
  costs: StaticArray<f32>,
  openCosts: StaticArray<f32>,
  partners: StaticArray<i32>,
): i32 {
  links = new Links(sideCount, width);
  links.choose(depth, candidates, costs, openCosts, partners);
  const seams = links.count >> 1;
  settled = uncleared<bool>(seams);
  for (let seam = 0; seam < seams; seam++) settled[seam] = partners[links.sides[2 * seam]] !== NONE;
  room = filled<f64>(links.count, 1);
  support = filled<f64>(links.count, 1);
  scratch = uncleared<f64>(links.count);
  offers = uncleared<f64>(links.count);
  for (let round = 0; round < 3; round++) shareSides();
  return seams;
}

/** By link: the side that it starts from. */
export function linkSides(): StaticArray<i32> {
  return links.sides;
}

export function ruleOut(seam: i32): void {
  links.odds[seam] = 0;
}

function isOpen(seam: i32): bool {
  return links.odds[seam] > 0 && !settled[seam];
}

/** Takes the seams that segments have made as true, and those that they forbid as false. */
export function observe(partners: StaticArray<i32>, segmentOf: StaticArray<i32>): void {
  for (let seam = 0; seam < links.count >> 1; seam++) {
    if (!isOpen(seam)) continue;
    const side = links.sides[2 * seam];
    const other = links.sides[2 * seam + 1];
    const isTaken = partners[side] !== NONE || partners[other] !== NONE;
    if (partners[side] === other) settled[seam] = true;
    else if (isTaken || segmentOf[side >> 2] === segmentOf[other >> 2]) ruleOut(seam);
  }
}

export function propagate(rounds: i32): void {
  dropDecidedLoops();
  for (let round = 0; round < rounds; round++) {
    closeLoops();
    shareSides();
  }
}

/** Lists the open seams that are at least so likely, writes their `chances` by seam, and returns how many they are. */
export function listLikely(threshold: f64, list: StaticArray<i32>, chances: StaticArray<f64>): i32 {
  let count = 0;
  for (let seam = 0; seam < links.count >> 1; seam++) {
    const total = links.odds[seam] * room[2 * seam] * room[2 * seam + 1] * support[2 * seam] * support[2 * seam + 1];
    chances[seam] = total / (1 + total);
    if (isOpen(seam) && chances[seam] >= threshold) list[count++] = seam;
  }
  return count;
}

/** Each seam gets the room that the other seams of its side leave. */
function shareSides(): void {
  const starts = links.starts;
  for (let side = 0; side < links.sideCount; side++) {
    let total: f64 = 1;
    for (let at = starts[side]; at < starts[side + 1]; at++) {
      const link = links.bySide[at];
      scratch[at] = links.odds[link >> 1] * support[link] * support[link ^ 1] * room[link ^ 1];
      total += scratch[at];
    }
    for (let at = starts[side]; at < starts[side + 1]; at++) room[links.bySide[at]] = 1 / max(1, total - scratch[at]);
  }
}

/** Each end of a seam is supported by the chance that the other three seams of some loop there are true. */
function closeLoops(): void {
  const loops = links.loops;
  for (let link = 0; link < links.count; link++) {
    // What this end lends the seam is left out, so that a loop does not vouch for itself.
    const others = links.odds[link >> 1] * room[link] * room[link ^ 1] * support[link ^ 1];
    offers[link] = settled[link >> 1] ? 1 : others / (1 + others);
    scratch[link] = NO_LOOP;
  }
  for (let at = 0; at < links.loopsEnd; at += 4) {
    const a = offers[loops[at]];
    const b = offers[loops[at + 1]];
    const c = offers[loops[at + 2]];
    const d = offers[loops[at + 3]];
    scratch[loops[at]] += b * c * d;
    scratch[loops[at + 1]] += a * c * d;
    scratch[loops[at + 2]] += a * b * d;
    scratch[loops[at + 3]] += a * b * c;
  }
  // Going only halfway keeps the beliefs from swinging.
  for (let link = 0; link < links.count; link++)
    support[link] = (support[link] + LOOP_GAIN * min(1, scratch[link])) / 2;
}

function dropDecidedLoops(): void {
  const loops = links.loops;
  let end = 0;
  for (let at = 0; at < links.loopsEnd; at += 4) {
    let possible = true;
    let open = false;
    for (let corner = at; corner < at + 4; corner++) {
      possible = possible && links.odds[loops[corner] >> 1] > 0;
      open = open || !settled[loops[corner] >> 1];
    }
    if (possible && open) for (let corner = at; corner < at + 4; corner++) loops[end++] = loops[corner];
  }
  links.loopsEnd = end;
}
