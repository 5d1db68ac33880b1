import { distance, type Motion, movePoint, type Point, pointAt } from "@puzzlewerk/imaging";
import { Field } from "../rim/field.js";
import { Palette } from "../rim/palette.js";
import type { Rim } from "../rim/rim.js";
import { evidenceOf, OVERLAP_COST } from "./evidence.js";
import type { Model } from "./model.js";
import { Pull } from "./pull.js";
import { isStraight } from "./terms.js";
import { Trace } from "./trace.js";

/** A way to lay fragment `b` against fragment `a`. */
export interface Match {
  a: number;
  b: number;
  /** Of `b`, as seen from `a`. */
  pose: Motion;
  evidence: number;
}

/** A match, with the rim points that it takes up on each side. */
export interface Seam extends Match {
  onA: number[];
  onB: number[];
}

/** A seam with fewer points, or more evidence, is taken as it lies. */
const LEAST_LOOSE = 8;
const FIRM = 15;
/** In a group, this share of true seams is too short or too damaged to look like one. */
const SPOILT = 0.15;
/** Chance contacts in a group are short, so one of `LONG` points earns this much, unless it is as straight as a border. */
const CLOSURE = 2.5;
const LONG = 40;
/** Settling costs this much evidence, and half as much again if it moves the seam by `PLAY` steps. */
const SETTLING_COST = 1;
const PLAY = 1.2;

/** Measures the seam between any two fragments of a puzzle, under the present model. */
export class Seams {
  readonly rims: readonly Rim[];
  readonly palette: Palette;
  model: Model;
  private readonly fields: Field[] = [];
  private readonly pull = new Pull();
  private readonly scratch = new Trace();

  constructor(rims: readonly Rim[], model: Model) {
    this.rims = rims;
    this.model = model;
    this.palette = new Palette(rims);
  }

  field(fragment: number): Field {
    this.fields[fragment] ??= new Field(this.rims[fragment]);
    return this.fields[fragment];
  }

  /** The trace holds until the next call. */
  trace(a: number, moving: Rim, pose: Motion): Trace {
    return this.scratch.follow(this.field(a), moving, pose, this.model);
  }

  weigh(trace: Trace): number {
    return evidenceOf(trace, this.model, this.palette);
  }

  /**
   * The seam of two fragments that lie in a group. Paper stretches and errors add up, so they are also allowed to
   * settle against each other alone, at a price that grows with the distance.
   */
  measureLoosely(a: number, b: number, pose: Motion): Seam {
    const rigid = this.measure(a, b, pose);
    if (rigid.onB.length < LEAST_LOOSE || rigid.evidence > FIRM) return rigid;
    const rim = this.rims[b];
    const points = [0, 0.5, 1].map((share) =>
      pointAt(rim.points, rigid.onB[Math.round(share * (rigid.onB.length - 1))]),
    );
    const settled = this.settle(a, b, pose, movePoint(pose, points[1]));
    const moved = points.reduce(
      (sum, point) => sum + distance(movePoint(pose, point), movePoint(settled, point)) ** 2,
      0,
    );
    const price = SETTLING_COST + moved / points.length / (2 * PLAY ** 2);
    const evidence = this.weighContact(this.trace(a, rim, settled)) - price;
    return evidence > rigid.evidence ? { ...rigid, pose: settled, evidence } : rigid;
  }

  /** Lets `b` settle against `a` by closest points, turning about a point of their seam. */
  settle(a: number, b: number, pose: Motion, pivot: Point): Motion {
    const { gap, slack } = this.model;
    let settled = pose;
    for (let step = 0; step < 3; step++) {
      this.pull.start(pivot, gap, slack + 0.6 / (1 + step * step)).add(this.field(a), this.rims[b], settled, 2);
      settled = this.pull.move(settled);
    }
    return settled;
  }

  /** The evidence of a contact that a merge brings with it, and that no search chose for its looks. */
  weighContact(trace: Trace): number {
    const overlap = OVERLAP_COST * trace.overlap;
    const looks = this.weigh(trace) + overlap;
    let length = 0;
    for (const run of trace.runs) {
      trace.read(run);
      if (!isStraight(trace, run)) length += run.length;
    }
    return (
      (looks > 30 ? looks : Math.log(SPOILT + (1 - SPOILT) * Math.exp(looks))) -
      overlap +
      CLOSURE * Math.min(length / LONG, 1)
    );
  }

  measure(a: number, b: number, pose: Motion): Seam {
    const trace = this.trace(a, this.rims[b], pose);
    const seam: Seam = { a, b, pose, evidence: this.weighContact(trace), onA: [], onB: [] };
    for (const { from, length } of trace.runs) {
      for (let k = from; k < from + length; k++) {
        const own = k % trace.moving.count;
        seam.onB.push(own);
        seam.onA.push(Math.max(trace.nearest[own], 0));
      }
    }
    return seam;
  }
}
