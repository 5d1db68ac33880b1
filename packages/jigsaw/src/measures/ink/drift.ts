import type { InkMaps } from "./ink-maps.js";

/** The furthest that two scanned strips may be out of line, in strokes. */
const REACH = 8;
/** The overlap of ink that it must gain to change the shift by one row. */
const BEND = 0.4;

/** Lines up long strips, which a shredder stretches and a scanner shifts, by the ink in their rows. */
export class Drift {
  private readonly span: number;
  private readonly reach: number;
  /** By map: the ink in each row of its right and its left half, with `reach` blank rows on either end. */
  private readonly rights: Float32Array[];
  private readonly lefts: Float32Array[];
  /** By stretch and shift: the best overlap of any path that ends there. */
  private readonly overlaps: Float32Array[];

  /** Each stretch of `span` rows gets its own shift. */
  constructor(maps: InkMaps, span: number) {
    const { count, width, height } = maps;
    this.span = span;
    this.reach = Math.round(REACH * maps.stroke);
    const halves = (from: number, to: number): Float32Array[] =>
      Array.from({ length: count }, (_, map) => {
        const rows = new Float32Array(height + span + 2 * this.reach);
        rows.set(
          maps.profile(map, from, to).map((ink) => Math.sqrt(ink / (to - from))),
          this.reach,
        );
        return rows;
      });
    this.lefts = halves(0, width >> 1);
    this.rights = halves(width >> 1, width);
    this.overlaps = Array.from({ length: Math.ceil(height / span) }, () => new Float32Array(2 * this.reach + 1));
  }

  /** For each stretch of a map, how much lower its rows lie in a neighbour to the right. By Viterbi's algorithm. */
  shifts(map: number, neighbour: number): Int32Array {
    const { span, reach, overlaps } = this;
    const [own, other] = [this.rights[map], this.lefts[neighbour]];
    const last = 2 * reach;
    overlaps.forEach((now, stretch) => {
      now.set(stretch > 0 ? overlaps[stretch - 1] : now.map((_, at) => (-BEND * Math.abs(at - reach)) / 4));
      for (let at = 1; at <= last; at++) now[at] = Math.max(now[at], now[at - 1] - BEND);
      for (let at = last - 1; at >= 0; at--) now[at] = Math.max(now[at], now[at + 1] - BEND);
      for (let y = stretch * span; y < (stretch + 1) * span; y++) {
        const ink = own[y + reach];
        if (ink > 0) for (let at = 0; at <= last; at++) now[at] += ink * other[y + at];
      }
    });
    const shifts = new Int32Array(overlaps.length);
    for (let stretch = overlaps.length - 1, next = reach; stretch >= 0; stretch--) {
      const pull = stretch === overlaps.length - 1 ? 0 : BEND;
      const value = (at: number): number => overlaps[stretch][at] - pull * Math.abs(at - next);
      let best = next;
      for (let at = 0; at <= last; at++) if (value(at) > value(best)) best = at;
      shifts[stretch] = best - reach;
      next = best;
    }
    return shifts;
  }
}
