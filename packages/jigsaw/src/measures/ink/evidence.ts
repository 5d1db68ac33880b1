import { LEFT, pieceOf, poseOf, poseShowing, RIGHT, sideCount, sideFacing, turnsOf } from "@puzzlewerk/placement";
import type { TileFacts } from "../measure.js";
import { Drift } from "./drift.js";
import { type Fraying, frayingOf } from "./fraying.js";
import { GlyphModel } from "./glyph-model.js";
import { InkMaps } from "./ink-maps.js";
import { Lines } from "./lines.js";
import { marginEvidence } from "./margins.js";
import { strokeOf, tonesOf } from "./tones.js";

/** Log-likelihood ratios, in nats: above 0 when the ink speaks for a seam, or for a side lying on the frame. */
export interface Evidence {
  seam(side: number, other: number): number;
  readonly frames: Float32Array;
}

/** By orientations: for each family of seams, the turns that stand them upright. */
const TURNS = {
  1: [[0], [1]],
  2: [
    [0, 2],
    [1, 3],
  ],
  4: [[0, 1, 2, 3]],
};
/** A damaged seam this many strokes long is a strip's, and may have slipped. */
const LONG = 200;
/** The chance that a stretch of a damaged seam is too torn to say anything. */
const TORN = 0.1;
/** The least evidence for the frame. Pages are sometimes cropped through their text, and pieces lost. */
const CROPPED = -8;

const mayDrift = (maps: InkMaps, { jitter }: Fraying): boolean => jitter > 0 && maps.height > LONG * maps.stroke;

/** Learns the document's glyphs, lines and margins from its tiles. */
export function gatherEvidence({ tiles, orientations, gap }: TileFacts): Evidence {
  const tones = tonesOf(tiles);
  const stroke = strokeOf(tiles, tones);
  const families = TURNS[orientations].map((turns) => new InkMaps(tiles, turns, tones, stroke));
  const longest = families.reduce((a, b) => (b.height > a.height ? b : a));
  const fraying = frayingOf(longest, gap);
  const glyphs = families.map((maps) => glyphEvidence(maps, fraying));
  const lines = orientations === 1 && !mayDrift(longest, fraying) ? families.map(Lines.find) : [];
  // Where the second map of a seam starts, along the other family's rows. After a quarter turn it is the upper tile.
  const lost = (fraying.lost[0] + fraying.lost[1]) / 2;
  const offsets = [tiles.width + lost, -tiles.height - lost];

  const frames = new Float32Array(sideCount(tiles.count));
  families.forEach((maps, family) => {
    const turns = TURNS[orientations][family];
    const [lefts, rights] = marginEvidence(maps);
    // The frame is like blank paper. Half of what two blanks say for each other goes to each of two frame sides,
    // so that a blank tile gains nothing by lying against another.
    const blank = maps.count;
    const share = glyphs[family](blank, blank) / 2;
    for (let map = 0; map < maps.count; map++) {
      const pose = poseOf(Math.floor(map / turns.length), turns[map % turns.length]);
      frames[sideFacing(pose, LEFT)] = Math.max(CROPPED, glyphs[family](blank, map) - share + lefts[map]);
      frames[sideFacing(pose, RIGHT)] = Math.max(CROPPED, glyphs[family](map, blank) - share + rights[map]);
    }
  });

  const mapOf = (pose: number): number => pieceOf(pose) * orientations + Math.floor(turnsOf(pose) / families.length);
  const standing = (side: number, other: number): number => {
    const pose = poseShowing(side, RIGHT);
    const family = turnsOf(pose) % families.length;
    const map = mapOf(pose);
    const next = mapOf(poseShowing(other, LEFT));
    const along = lines[family]?.evidence(map, next, 0) ?? 0;
    const across = lines[1 - family]?.evidence(map, next, offsets[family]) ?? 0;
    return glyphs[family](map, next) + along + across;
  };
  const seam = (side: number, other: number): number => {
    // Turned tiles can show a seam either way up, and neither may be preferred.
    if (orientations > 1) return (standing(side, other) + standing(other, side)) / 2;
    return turnsOf(poseShowing(side, RIGHT)) < 2 ? standing(side, other) : standing(other, side);
  };
  return { seam, frames };
}

/** The evidence that the ink on one map's right side runs on into the next one's left side. Map `count` is blank. */
function glyphEvidence(maps: InkMaps, fraying: Fraying): (map: number, next: number) => number {
  const { count, height } = maps;
  const model = new GlyphModel(maps, fraying);
  const rights = Array.from({ length: count }, (_, map) => model.codesOf(map, -1));
  const lefts = Array.from({ length: count }, (_, map) => model.codesOf(map, 1));
  for (const sides of [rights, lefts]) sides.push(new Uint8Array(sides[0].length));
  if (fraying.jitter === 0) return (map, next) => model.weigh(rights[map], lefts[next], 0, height, 0);
  const { span } = model;
  const drift = mayDrift(maps, fraying) ? new Drift(maps, span) : undefined;
  return (map, next) => {
    const shifts = map < count && next < count ? drift?.shifts(map, next) : undefined;
    let total = 0;
    for (let stretch = 0; stretch * span < height; stretch++) {
      const to = Math.min((stretch + 1) * span, height);
      const evidence = model.weigh(rights[map], lefts[next], stretch * span, to, shifts?.[stretch] ?? 0);
      total += Math.log(TORN + (1 - TORN) * Math.exp(Math.min(evidence, 50)));
    }
    return total;
  };
}
