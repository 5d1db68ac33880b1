import type { Seam } from "../seam/seams.js";
import type { Group } from "./board.js";

/** All the seams between two parts of a group, which stand or fall together. */
export interface Link {
  seams: Seam[];
  /** The one of the two parts that is held less firmly. */
  weaker: number[];
  /** The evidence of all seams around that part, which is what it would cost to take it out. */
  support: number;
}

interface Part {
  members: number[];
  bonds: Map<Part, Bond>;
}

interface Bond {
  ends: Part[];
  seams: Seam[];
  evidence: number;
}

const holdOf = ({ bonds }: Part): number => [...bonds.values()].reduce((sum, { evidence }) => sum + evidence, 0);

/**
 * Builds a group up again from its fragments, the strongest bond first. A weak seam in a loop then has the support of
 * that loop, and a weak bridge stands alone. `parts` is what the group falls into, if no seams connect it.
 */
export function linksOf({ members, seams }: Group): { links: Link[]; parts: number[][] } {
  const own = new Map(members.map((member): [number, Part] => [member, { members: [member], bonds: new Map() }]));
  const parts = new Set(own.values());
  const open = new Set<Bond>();
  const connect = (a: Part, b: Part, added: Seam[], evidence: number): void => {
    const bond = a.bonds.get(b) ?? { ends: [a, b], seams: [], evidence: 0 };
    bond.seams.push(...added);
    bond.evidence += evidence;
    a.bonds.set(b, bond);
    b.bonds.set(a, bond);
    open.add(bond);
  };
  for (const seam of seams) connect(own.get(seam.a) as Part, own.get(seam.b) as Part, [seam], seam.evidence);
  const links: Link[] = [];
  while (open.size > 0) {
    let [best] = open;
    for (const bond of open) if (bond.evidence > best.evidence) best = bond;
    const [large, small] = best.ends.sort((a, b) => b.members.length - a.members.length);
    const weaker = holdOf(large) < holdOf(small) ? large : small;
    links.push({ seams: best.seams, weaker: [...weaker.members], support: holdOf(weaker) });
    large.members.push(...small.members);
    parts.delete(small);
    for (const [other, bond] of small.bonds) {
      open.delete(bond);
      other.bonds.delete(small);
      if (other !== large) connect(large, other, bond.seams, bond.evidence);
    }
  }
  return { links, parts: [...parts].map((part) => part.members) };
}

/** The parts of a group that remain when all that has less support than `bar` is taken out, the weakest first. */
export function firmParts(group: Group, bar: number): number[][] {
  const within = (members: number[]): Group => {
    const inside = new Set(members);
    return { members, seams: group.seams.filter(({ a, b }) => inside.has(a) && inside.has(b)) };
  };
  const { links, parts } = linksOf(group);
  if (parts.length > 1) return parts.flatMap((part) => firmParts(within(part), bar));
  const [weakest] = links.sort((a, b) => a.support - b.support);
  if (!weakest || weakest.support >= bar) return parts;
  const out = new Set(weakest.weaker);
  const rest = group.members.filter((member) => !out.has(member));
  return [weakest.weaker, rest].flatMap((part) => firmParts(within(part), bar));
}
