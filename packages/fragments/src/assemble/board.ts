import { type Motion, norm } from "@puzzlewerk/imaging";
import type { Candidate } from "../match/search.js";
import { reachOf } from "../seam/model.js";
import { compose, relative, STILL } from "../seam/pose.js";
import type { Seam, Seams } from "../seam/seams.js";
import type { Trace } from "../seam/trace.js";

/** The model is learnt from at most this many seams, each with at least so much evidence. */
const MOST_SAMPLES = 150;
const TELLING = 3;

/** Fragments that lie together, and the seams between them. A group that changes is replaced by a new one. */
export interface Group {
  members: number[];
  seams: Seam[];
}

/** Where every fragment lies, each group in a frame of its own. */
export class Board {
  readonly seams: Seams;
  readonly poses: Motion[];
  readonly groupOf: Group[];
  /** For each fragment, the rim points that a seam takes up. */
  readonly taken: Uint8Array[];

  constructor(seams: Seams) {
    this.seams = seams;
    this.poses = seams.rims.map(() => STILL);
    this.groupOf = seams.rims.map((_, fragment) => ({ members: [fragment], seams: [] }));
    this.taken = seams.rims.map(({ count }) => new Uint8Array(count));
  }

  get groups(): Group[] {
    return [...new Set(this.groupOf)];
  }

  get joins(): Seam[] {
    return this.groups.flatMap((group) => group.seams);
  }

  /** The traces of some seams to learn from. Each holds until the next. */
  *samples(): Iterable<Trace> {
    const { seams } = this;
    const joins = this.joins.filter(({ evidence }) => evidence > TELLING);
    const stride = Math.ceil(joins.length / MOST_SAMPLES);
    for (let k = 0; k < joins.length; k += stride) yield seams.trace(joins[k].a, seams.rims[joins[k].b], joins[k].pose);
  }

  /** Whether fragment `b` at a pose could touch fragment `a` where it lies. */
  isNear(a: number, b: number, pose: Motion): boolean {
    const { rims, model } = this.seams;
    const reach = rims[a].radius + rims[b].radius + reachOf(model);
    return norm(this.poses[a].dx - pose.dx, this.poses[a].dy - pose.dy) < reach;
  }

  /** Whether no seam has yet taken the place of a candidate. */
  isOpen({ a, b, middleA, middleB }: Candidate): boolean {
    return !this.taken[a][middleA] && !this.taken[b][middleB];
  }

  merge(fixed: Group, moving: Group, motion: Motion, seams: Seam[]): void {
    for (const member of moving.members) this.poses[member] = compose(motion, this.poses[member]);
    this.form([...fixed.members, ...moving.members], [...fixed.seams, ...moving.seams, ...seams]);
  }

  /** Makes a group of each part, with the seams that lie within it. */
  split({ seams }: Group, parts: number[][]): void {
    const partOf = new Map(parts.flatMap((part, index) => part.map((member) => [member, index])));
    const within = parts.map((): Seam[] => []);
    for (const seam of seams) if (partOf.get(seam.a) === partOf.get(seam.b)) within[partOf.get(seam.a) ?? 0].push(seam);
    for (const [index, part] of parts.entries()) this.form(part, within[index]);
  }

  copy(): Board {
    return new Board(this.seams).restore(this);
  }

  restore({ poses, groups }: Board): this {
    for (const [fragment, pose] of poses.entries()) this.poses[fragment] = pose;
    for (const { members, seams } of groups) this.form(members, seams);
    return this;
  }

  /** Makes a group of fragments as they lie, and measures every seam in it, `rigidly` or letting each settle. */
  survey(members: number[], rigidly = false): void {
    const seams: Seam[] = [];
    for (const [index, a] of members.entries()) {
      for (let other = index + 1; other < members.length; other++) {
        const b = members[other];
        if (!this.isNear(a, b, this.poses[b])) continue;
        const pose = relative(this.poses[a], this.poses[b]);
        const seam = rigidly ? this.seams.measure(a, b, pose) : this.seams.measureLoosely(a, b, pose);
        if (seam.onB.length > 0 || seam.evidence < 0) seams.push(seam);
      }
    }
    this.form(members, seams);
  }

  private form(members: number[], seams: Seam[]): void {
    const group = { members, seams };
    for (const member of members) {
      this.groupOf[member] = group;
      this.taken[member].fill(0);
    }
    for (const { a, b, onA, onB } of seams) {
      for (const point of onA) this.taken[a][point] = 1;
      for (const point of onB) this.taken[b][point] = 1;
    }
  }
}
