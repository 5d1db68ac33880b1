import type { Tiles } from "../model/tiles.js";
import { brightnessAt } from "./edges.js";
import { clockwiseWalks } from "./walk.js";

const SAMPLED_PIXELS = 3000;
/** Bleeding makes the colour at the rim change at least this many times as fast as further in. */
const EXCESS = 1.35;
/** The mean change of colour from pixel to pixel, which is small in any clean photo. */
const CLEAN_CHANGE = 4;
const NOISY_CHANGE = 12;
/** In pure noise, a pixel differs from the next by as much as from one in another tile, to within this share. */
const AS_MUCH = 0.08;

/** What has happened to the tiles' pixels. */
export interface Damage {
  /**
   * How many outer lines are tinted by the tile's neighbour in the scrambled picture: 2 if that picture was saved as a
   * JPEG, whose colour has half the resolution, and otherwise 0.
   */
  readonly bleed: number;
  /** From 0 for a clean photo to 1 for one with noise of about 6 levels or more. */
  readonly grain: number;
  /** Set if a pixel says nothing of the next, so that no seam can tell anything. */
  readonly isNoise?: boolean;
}

export const UNDAMAGED: Damage = { bleed: 0, grain: 0 };

export function findDamage(tiles: Tiles): Damage {
  const { width, height, count, data } = tiles;
  if (Math.min(width, height) < 8) return UNDAMAGED;
  const walks = clockwiseWalks(tiles);
  const change = (a: number, b: number): number => {
    const shade = brightnessAt(data, a) - brightnessAt(data, b);
    return Math.abs(data[a] - data[b] - shade) + Math.abs(data[a + 2] - data[b + 2] - shade);
  };
  let rim = 0;
  let inside = 0;
  let fromNext = 0;
  let fromStranger = 0;
  let stranger = 0;
  for (let sample = 0; sample < SAMPLED_PIXELS; sample++) {
    const { corner, along, inward, length } = walks[sample & 3];
    const piece = Math.floor((sample * count) / SAMPLED_PIXELS);
    const at = piece * width * height * 4 + corner + Math.floor(((sample * 0.618034) % 1) * length) * along;
    rim += change(at, at + inward);
    // Four lines in, a picture that was a JPEG before it was cut has the same phase of its blocks' upsampling.
    inside += change(at + 4 * inward, at + 5 * inward);
    const shade = brightnessAt(data, at);
    fromNext += Math.abs(shade - brightnessAt(data, at + inward));
    fromStranger += Math.abs(shade - stranger);
    stranger = shade;
  }
  const grain = (inside / SAMPLED_PIXELS - CLEAN_CHANGE) / (NOISY_CHANGE - CLEAN_CHANGE);
  const isNoise = Math.abs(fromNext / fromStranger - 1) < AS_MUCH;
  return { bleed: rim > EXCESS * inside ? 2 : 0, grain: Math.min(1, Math.max(0, grain)), ...(isNoise && { isNoise }) };
}

/** The kinds of damage that weights are fitted for. */
export type DamageKind = "clean" | "noisy" | "bleeding" | "worn";

/** A fitted number for some tiles: that of their kind, blended with that of noise as far as they have grain. */
export function mixOf({ bleed, grain, gap }: Damage & { gap: number }, valueFor: (kind: DamageKind) => number): number {
  return (1 - grain) * valueFor(bleed > 0 ? "bleeding" : gap > 0 ? "worn" : "clean") + grain * valueFor("noisy");
}
