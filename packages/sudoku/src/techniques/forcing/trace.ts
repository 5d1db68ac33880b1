import type { Constraint } from "../../model/constraint.js";
import { type Incidence, isOn, off } from "./incidence.js";

/** Why a candidate is false, when no single placement rules it out. */
export interface Lemma {
  /** The literals that it rests on. */
  readonly premises: readonly number[];
  /** A pattern: the candidates of the `bases` all lie in as many `covers`. */
  readonly pattern?: { readonly bases: readonly number[]; readonly covers: readonly number[] };
  /** Or a chain within the chain, which refutes the candidate. */
  readonly proof?: Proof;
  /** Or a clue of the rules. */
  readonly clue?: Constraint;
}

/** A literal that follows from earlier ones. */
export interface Fact {
  readonly literal: number;
  readonly premises: readonly number[];
  /** For a true candidate, the constraint in which it was the last. */
  readonly constraint?: number;
  readonly lemma?: Lemma;
}

/** What an assumption leads to, cut down to what the end needs. */
export interface Proof {
  readonly assumption: number;
  readonly facts: readonly Fact[];
  /** The constraint left without a candidate, if it ends in a contradiction. */
  readonly emptied?: number;
  /** The literals that it takes from an enclosing chain. */
  readonly borrowed: readonly number[];
  /** The number of inferences, those of inner chains included. */
  readonly size: number;
}

/** A longer proof would run to pages, so it names its inner chains without spelling them out. */
export const LONGEST_IN_FULL = 500;

export const ASSUMED = -1;
export const BY_LEMMA = -2;

/** The literals known under some assumptions, in the order found, and the cause of each. */
export class Trace {
  length = 0;

  constructor(
    readonly incidence: Incidence,
    /** The open slots of each constraint before any assumption. */
    readonly root: Int32Array,
    /** For each literal, its place in `literals`, from 1; or 0 while it is unknown. */
    readonly rank = new Uint16Array(2 * incidence.candidateCount),
    readonly literals = new Uint16Array(2 * incidence.candidateCount),
    /** By place: for a true candidate its constraint, for a false one the true literal that rules it out. */
    readonly causes = new Int16Array(2 * incidence.candidateCount),
    /** By place, where the cause is BY_LEMMA. */
    readonly lemmas = new Map<number, Lemma>(),
  ) {}

  add(literal: number, cause: number): void {
    this.literals[this.length] = literal;
    this.causes[this.length] = cause;
    this.rank[literal] = ++this.length;
  }

  /** Sets the flag of each candidate that is true from a place on. */
  markTrue(flags: Uint8Array, start: number): void {
    for (let place = start; place < this.length; place++) flags[this.literals[place] >> 1] |= this.literals[place] & 1;
  }

  truncate(length: number): void {
    while (this.length > length) this.rank[this.literals[--this.length]] = 0;
  }

  copy(): Trace {
    const { root, rank, literals, causes, lemmas, length } = this;
    const copy = new Trace(
      this.incidence,
      root,
      rank.slice(),
      literals.slice(0, length),
      causes.slice(0, length),
      new Map(lemmas),
    );
    copy.length = length;
    return copy;
  }

  /** The literals that say that a constraint's candidates are false, for those that are. */
  struckFrom(constraint: number): number[] {
    return this.incidence
      .membersOf(constraint, this.root[constraint])
      .map(off)
      .filter((literal) => this.rank[literal]);
  }

  /** The places from `start` on that the goals rest on, latest first. Earlier literals go to `borrowed`. */
  private support(goals: readonly number[], start: number, borrowed?: number[]): number[] {
    const { size, members, scratch: needed } = this.incidence;
    const { rank, root } = this;

    for (const goal of goals) needed[rank[goal] - 1] = 1;
    const places: number[] = [];
    for (let place = this.length - 1; place >= 0; place--) {
      if (!needed[place]) continue;
      const [literal, cause] = [this.literals[place], this.causes[place]];
      if (place < start) borrowed?.push(literal);
      else {
        places.push(place);
        if (cause === BY_LEMMA)
          for (const premise of this.lemmas.get(place)?.premises ?? []) needed[rank[premise] - 1] = 1;
        else if (cause !== ASSUMED && !isOn(literal)) needed[rank[cause] - 1] = 1;
        else if (cause !== ASSUMED) {
          for (let rest = root[cause]; rest; rest &= rest - 1) {
            const other = members[size * cause + 31 - Math.clz32(rest & -rest)];
            if (other !== literal >> 1) needed[rank[off(other)] - 1] = 1;
          }
        }
      }
      needed[place] = 0;
    }
    return places;
  }

  /** The number of inferences behind the goals. */
  sizeOf(goals: readonly number[], start = 0): number {
    return this.weigh(this.support(goals, start));
  }

  private weigh(places: readonly number[]): number {
    let size = places.length;
    for (const place of places) if (this.causes[place] === BY_LEMMA) size += this.lemmas.get(place)?.proof?.size ?? 0;
    return size;
  }

  /** The proof of the goals from the assumption at `start`. */
  prove(goals: readonly number[], start = 0, emptied?: number): Proof {
    const borrowed: number[] = [];
    const places = this.support(goals, start, borrowed);
    const facts = places
      .filter((place) => place > start)
      .reverse()
      .map((place) => this.factAt(place));
    return { assumption: this.literals[start], facts, emptied, borrowed, size: this.weigh(places) };
  }

  private factAt(place: number): Fact {
    const [literal, cause] = [this.literals[place], this.causes[place]];
    const lemma = cause === BY_LEMMA ? this.lemmas.get(place) : undefined;
    if (lemma) return { literal, premises: lemma.premises, lemma };
    if (!isOn(literal)) return { literal, premises: [cause] };
    return { literal, premises: this.struckFrom(cause).filter((other) => other !== literal - 1), constraint: cause };
  }
}
