import type { Placement } from "./scene.js";

const SHORTEST_MS = 550;
const LONGEST_MS = 1500;

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const easeOut = (time: number): number => 1 - (1 - time) ** 3;
const easeInOut = (time: number): number => time * time * (3 - 2 * time);

/** Moves sprites from one placement to the next. They land in a wave from the top left corner. */
export class Flight {
  #from: Placement;
  #to: Placement;
  #start = -LONGEST_MS;
  #ease = easeInOut;

  constructor(placement: Placement) {
    this.#from = placement;
    this.#to = placement;
  }

  headFor(target: Placement, now: number): void {
    if (target === this.#to) return;
    // Sprites that are already flying must not stall each time the solver reports.
    this.#ease = this.hasLanded(now) ? easeInOut : easeOut;
    this.#from = this.at(now);
    this.#to = target;
    this.#start = matchMedia("(prefers-reduced-motion: reduce)").matches ? -LONGEST_MS : now;
  }

  hasLanded(now: number): boolean {
    return now >= this.#start + LONGEST_MS;
  }

  at(now: number): Placement {
    if (this.hasLanded(now)) return this.#to;
    const [from, to] = [this.#from, this.#to];
    const shareOf = (ms: number): number => this.#ease(Math.min(1, Math.max(0, now - this.#start) / ms));
    const poses = to.poses.map((end, index) => {
      const start = from.poses[index];
      const share = shareOf(mix(SHORTEST_MS, LONGEST_MS, (end.x + end.y) / (to.width + to.height)));
      if (share === 1) return end;
      const turn = end.angle - start.angle;
      return {
        x: mix(start.x, end.x, share),
        y: mix(start.y, end.y, share),
        angle: start.angle + share * (turn - 360 * Math.round(turn / 360)),
        scale: mix(start.scale, end.scale, share),
        flip: mix(start.flip ?? 1, end.flip ?? 1, share),
      };
    });
    const share = shareOf(LONGEST_MS / 2);
    return { width: mix(from.width, to.width, share), height: mix(from.height, to.height, share), poses };
  }
}
