// The seams worth weighing, and the loops that they close.
//
// A link is a seam seen from one of its sides. Links 2s and 2s + 1 are seam s, so `link ^ 1` goes back.

export const NONE = -1;
/** A candidate this many nats behind the best of both its sides is not worth weighing. */
const HORIZON: f64 = 7;
/** Costs are trusted this far: a stranger fits well by chance more often than they say. */
const TEMPER: f64 = 0.7;
/** The logarithm of the odds of a seam that costs what strangers do. */
const PRIOR: f64 = 1;
/** Equal tiles all list the same few sides, so a side is weighed for at most this many. */
const MOST_SUITORS = 64;
/** Equal tiles close loops without number, so there are at most so many for each link, and so many in all. */
const MOST_LOOPS_PER_LINK = 16;
const MOST_LOOPS = 1 << 24;

/** An array that is not cleared, so that only the pages in use are ever touched. */
export function uncleared<T>(length: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(heap.alloc(<usize>length * sizeof<T>()));
}

export function filled<T>(length: i32, value: T): StaticArray<T> {
  const array = uncleared<T>(length);
  for (let at = 0; at < length; at++) array[at] = value;
  return array;
}

/** The side after so many more quarter turns round its piece. */
function turned(side: i32, turns: i32): i32 {
  return (side & ~3) | ((side + turns) & 3);
}

export class Links {
  /** Twice the number of seams. */
  count: i32 = 0;
  /** By link: the side that it starts from. */
  readonly sides: StaticArray<i32>;
  /** By seam: its odds on its own cost, against both sides staying open. 0 once it is ruled out. */
  readonly odds: StaticArray<f64>;
  /** Side s has the links from `bySide[starts[s]]` up to `bySide[starts[s + 1]]`. */
  readonly starts: StaticArray<i32>;
  readonly bySide: StaticArray<i32>;
  /** Four links a loop, up to `loopsEnd`. */
  loops: StaticArray<i32> = uncleared<i32>(0);
  loopsEnd: i32 = 0;

  /** `width` is the most candidates weighed for a side. */
  constructor(
    readonly sideCount: i32,
    readonly width: i32,
  ) {
    this.sides = uncleared<i32>(2 * width * sideCount);
    this.odds = uncleared<f64>(width * sideCount);
    this.starts = filled<i32>(sideCount + 1, 0);
    this.bySide = uncleared<i32>(2 * width * sideCount);
  }

  /** Lists the seams already made, and each open side's best few among the other open sides. */
  choose(
    depth: i32,
    candidates: StaticArray<i32>,
    costs: StaticArray<f32>,
    openCosts: StaticArray<f32>,
    partners: StaticArray<i32>,
  ): void {
    const width = this.width;
    const suitors = filled<i32>(this.sideCount, 0);
    const chosen = filled<i32>(this.sideCount * width, NONE);
    for (let side = 0; side < this.sideCount; side++) {
      if (partners[side] > side) this.add(side, partners[side], 1);
      if (partners[side] !== NONE) continue;
      let horizon: f64 = Infinity;
      for (let at = side * depth, taken = 0; at < (side + 1) * depth && taken < width && costs[at] < horizon; at++) {
        const other = candidates[at];
        if (other === NONE || partners[other] !== NONE) continue;
        horizon = min(horizon, HORIZON + costs[at]);
        chosen[side * width + taken++] = other;
        let known = false;
        for (let theirs = other * width; theirs < (other + 1) * width; theirs++)
          known = known || chosen[theirs] === side;
        if (known || ++suitors[other] > MOST_SUITORS) continue;
        const gain = <f64>openCosts[side] + <f64>openCosts[other] - <f64>costs[at];
        this.add(side, other, Math.exp(min(30, TEMPER * gain + PRIOR)));
      }
    }
    this.sortBySide();
    this.findLoops();
  }

  private add(side: i32, other: i32, odds: f64): void {
    this.odds[this.count >> 1] = odds;
    this.sides[this.count++] = side;
    this.sides[this.count++] = other;
  }

  private sortBySide(): void {
    const starts = this.starts;
    for (let link = 0; link < this.count; link++) starts[this.sides[link]]++;
    for (let side = 1; side <= this.sideCount; side++) starts[side] += starts[side - 1];
    for (let link = 0; link < this.count; link++) this.bySide[--starts[this.sides[link]]] = link;
  }

  /** Walks round each corner: across a seam, then on to the next side of the piece reached. */
  private findLoops(): void {
    const sides = this.sides;
    const starts = this.starts;
    const links = this.bySide;
    const capacity = 4 * min(MOST_LOOPS, MOST_LOOPS_PER_LINK * (this.count + 1));
    const loops = uncleared<i32>(capacity);
    let end = 0;
    // By side: its link that closes a loop into the side that the walk started from.
    const closing = filled<i32>(this.sideCount, NONE);
    for (let first = 0; first < this.sideCount && end < capacity; first++) {
      const home = turned(first, 3);
      for (let at = starts[home]; at < starts[home + 1]; at++) closing[sides[links[at] ^ 1]] = links[at] ^ 1;
      for (let i = starts[first]; i < starts[first + 1]; i++) {
        const second = turned(sides[links[i] ^ 1], 1);
        // Each loop is found from its lowest side only.
        if (second <= first) continue;
        for (let j = starts[second]; j < starts[second + 1]; j++) {
          const third = turned(sides[links[j] ^ 1], 1);
          if (third <= first || third >> 2 === first >> 2) continue;
          for (let k = starts[third]; k < starts[third + 1] && end < capacity; k++) {
            const fourth = turned(sides[links[k] ^ 1], 1);
            if (closing[fourth] === NONE || fourth <= first || fourth >> 2 === second >> 2) continue;
            loops[end++] = links[i];
            loops[end++] = links[j];
            loops[end++] = links[k];
            loops[end++] = closing[fourth];
          }
        }
      }
      for (let at = starts[home]; at < starts[home + 1]; at++) closing[sides[links[at] ^ 1]] = NONE;
    }
    this.loops = loops;
    this.loopsEnd = end;
  }
}
