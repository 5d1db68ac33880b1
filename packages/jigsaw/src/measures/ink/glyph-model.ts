// Cuts through the tiles' interiors are true seams in endless supply. Logistic regression learns from them a weight
// for each pair of fern codes, so the document teaches its own glyphs, in any script.
import { type Random, seededRandom } from "@puzzlewerk/placement";
import type { Fraying } from "./fraying.js";
import type { InkMaps } from "./ink-maps.js";
import { type Facing, FERNS, PROBES, Probes } from "./probes.js";

const MOST_SAMPLES = 15_000;
/** A few tiles are told apart by a rougher model. */
const SAMPLES_PER_MAP = 400;
const LEARNING_RATE = 0.05;
/** The length of a sample's seam, in strokes: about one line of text. */
const SPAN = 16;

/** Tells a true seam from a false one, in nats, by the ink on its two sides. */
export class GlyphModel {
  /** The rows that were learnt from at once. */
  readonly span: number;
  private readonly maps: InkMaps;
  private readonly fraying: Fraying;
  private readonly probes: Probes;
  /** Adjacent rows say much the same, so each fern reads only one in this many. */
  private readonly step: number;
  /** By fern, code left of the cut and code right of it. */
  private readonly weights = new Float32Array(FERNS << (2 * PROBES));

  constructor(maps: InkMaps, fraying: Fraying) {
    const random = seededRandom(1);
    this.maps = maps;
    this.fraying = fraying;
    this.probes = new Probes(maps, Math.floor(maps.width / 3) - fraying.frayed, random);
    this.span = Math.min(maps.height, Math.round(SPAN * maps.stroke));
    this.step = Math.max(1, Math.round(maps.stroke / 2));
    this.learn(random);
  }

  /** The codes down a map's right side (facing -1) or left side (1), fern after fern. */
  codesOf(map: number, facing: Facing): Uint8Array {
    const { width, height } = this.maps;
    const x = facing > 0 ? this.fraying.frayed : width - 1 - this.fraying.frayed;
    const codes = new Uint8Array(FERNS * height + 3);
    this.readAll(this.maps.columnAt(map, x), facing, new DataView(codes.buffer), height);
    return codes;
  }

  /** The evidence from some rows of a right side, against the rows `shift` lower in a left side. */
  weigh(right: Uint8Array, left: Uint8Array, from: number, to: number, shift: number): number {
    const { weights, step } = this;
    const { height } = this.maps;
    const first = Math.max(from, -shift);
    const last = Math.min(to, height - shift);
    let total = 0;
    for (let fern = 0; fern < FERNS; fern++) {
      const end = fern * height + last;
      for (let at = fern * height + first + (fern % step); at < end; at += step) {
        total += weights[cellOf(fern, right[at], left[at + shift])];
      }
    }
    return total;
  }

  private readAll(start: number, facing: Facing, codes: DataView, rows: number): void {
    for (let fern = 0; fern < FERNS; fern++) this.probes.read(fern, start, facing, codes, fern * rows, rows);
  }

  /** Stochastic gradient descent, with AdaGrad's rate for each weight. */
  private learn(random: Random): void {
    const { weights, span, step } = this;
    const samples = Math.min(MOST_SAMPLES, SAMPLES_PER_MAP * this.maps.count);
    const squares = new Float32Array(weights.length).fill(1);
    const [own, facing] = [0, 1].map(() => new Uint8Array(FERNS * span + 3));
    const [ownView, facingView] = [own, facing].map(({ buffer }) => new DataView(buffer));
    const cells = new Int32Array(FERNS * span);
    const train = (start: number, truth: number, sample: number): void => {
      this.readAll(start, 1, facingView, span);
      let count = 0;
      let evidence = 0;
      for (let fern = 0; fern < FERNS; fern++) {
        for (let at = fern * span + ((sample + fern) % step); at < (fern + 1) * span; at += step) {
          cells[count] = cellOf(fern, own[at], facing[at]);
          evidence += weights[cells[count++]];
        }
      }
      const error = truth - 1 / (1 + Math.exp(-evidence));
      if (Math.abs(error) < 0.003) return;
      const change = LEARNING_RATE * (1 - sample / samples) * error;
      for (let i = 0; i < count; i++) {
        squares[cells[i]] += error * error;
        weights[cells[i]] += change / Math.sqrt(squares[cells[i]]);
      }
    };
    for (let sample = 0; sample < samples; sample++) {
      const [side, partner, stranger] = this.pickSample(random);
      this.readAll(side, -1, ownView, span);
      train(partner, 1, sample);
      train(stranger, 0, sample);
    }
  }

  /** Where one side of an inner cut starts, then its true partner and a stranger, damaged as the real seams are. */
  private pickSample(random: Random): [number, number, number] {
    const { maps } = this;
    const { frayed, lost, jitter } = this.fraying;
    const between = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));
    const first = this.probes.reach + frayed;
    const room = maps.width - 2 * first;
    const gap = Math.min(room, 2 * frayed + between(lost[0], lost[1]));
    const map = between(0, maps.count - 1);
    const x = between(0, room - gap);
    const y = between(0, maps.height - this.span);
    const leftSide = (owner: number, at: number): number =>
      maps.columnAt(owner, first + at) + y + between(-jitter, jitter);
    // Half the strangers come from the same tile: they share its lines of text, and only the glyphs tell them apart.
    const stranger =
      random() < 0.5
        ? leftSide(map, (x + between((room + 1) >> 2, (3 * (room + 1)) >> 2)) % (room + 1))
        : leftSide(between(0, maps.count - 1), between(0, room));
    return [maps.columnAt(map, first + x - 1) + y, leftSide(map, x + gap), stranger];
  }
}

const cellOf = (fern: number, before: number, after: number): number => (((fern << PROBES) | before) << PROBES) | after;
