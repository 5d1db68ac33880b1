import { inverse, type Motion, median } from "@puzzlewerk/imaging";
import type { Candidate } from "../match/search.js";
import { giveOf } from "../seam/model.js";
import { apart, compose, relative } from "../seam/pose.js";
import { Pull } from "../seam/pull.js";
import type { Seam } from "../seam/seams.js";
import type { Board, Group } from "./board.js";

/** A way to merge two groups, with every seam that it would make. */
export interface Proposal {
  match: Candidate;
  fixed: Group;
  moving: Group;
  motion: Motion;
  seams: Seam[];
  evidence: number;
}

/** How deep the groups may still overlap at each step of closest points, beyond the model's give. */
const DEPTHS = [9, 6, 4, 3, 3];
/** Proposals that put a fragment within this many steps of one place are the same. */
const SAME_PLACE = 4;

const pull = new Pull();

/** Lays the smaller of a match's groups against the larger, unless they overlap. */
export function propose(board: Board, match: Candidate): Proposal | undefined {
  const { poses, groupOf, seams } = board;
  const swap = groupOf[match.b].members.length > groupOf[match.a].members.length;
  const [a, b, pose] = swap ? [match.b, match.a, inverse(match.pose)] : [match.a, match.b, match.pose];
  const [fixed, moving] = [groupOf[a], groupOf[b]];
  let motion = compose(compose(poses[a], pose), inverse(poses[b]));
  const contacts: [number, number][] = [];
  for (const own of moving.members) {
    const laid = compose(motion, poses[own]);
    for (const other of fixed.members) if (board.isNear(other, own, laid)) contacts.push([other, own]);
  }
  const poseOf = (other: number, own: number): Motion => relative(poses[other], compose(motion, poses[own]));
  const { gap, slack } = seams.model;
  const pivot = { x: poses[a].dx, y: poses[a].dy };
  for (let step = 0; contacts.length > 1 && step < DEPTHS.length; step++) {
    pull.start(pivot, gap, slack + 1 / (1 + step * step));
    for (const [other, own] of contacts) {
      pull.add(seams.field(other), seams.rims[own], poseOf(other, own), 2, poses[other]);
      if (pull.depth > DEPTHS[step] + giveOf(seams.model)) return undefined;
    }
    motion = pull.move(motion);
  }
  const made: Seam[] = [];
  for (const [other, own] of contacts) {
    const seam = seams.measureLoosely(other, own, poseOf(other, own));
    if (swallows(board, seam)) return undefined;
    if (seam.onB.length > 0 || seam.evidence < 0) made.push(seam);
  }
  return { match, fixed, moving, motion, seams: made, evidence: made.reduce((sum, seam) => sum + seam.evidence, 0) };
}

/** Whether `a` lies inside `b`, which the points of `b` alone cannot show. */
function swallows({ seams }: Board, { a, b, pose }: Seam): boolean {
  pull.start({ x: 0, y: 0 }, 0, 1).add(seams.field(b), seams.rims[a], inverse(pose), 8);
  return pull.depth > DEPTHS[1] + giveOf(seams.model);
}

/** The same for all proposals between two groups. */
function groupsKey({ fixed, moving }: Proposal, count: number): number {
  const [a, b] = [fixed.members[0], moving.members[0]];
  return Math.min(a, b) * count + Math.max(a, b);
}

/** The best of each set of proposals that come to the same, best first. */
export function distinct(board: Board, proposals: Proposal[]): Proposal[] {
  const kept = new Map<number, Proposal[]>();
  const isSame = (one: Proposal, other: Proposal): boolean => {
    const motion = one.fixed === other.fixed ? other.motion : inverse(other.motion);
    const { b } = one.seams[0];
    const pose = board.poses[b];
    return apart(compose(one.motion, pose), compose(motion, pose), board.seams.rims[b].radius / 2) < SAME_PLACE;
  };
  return proposals
    .toSorted((one, other) => other.evidence - one.evidence)
    .filter((proposal) => {
      const key = groupsKey(proposal, board.poses.length);
      const others = kept.get(key) ?? [];
      if (others.some((other) => isSame(proposal, other))) return false;
      kept.set(key, [...others, proposal]);
      return true;
    });
}

/** For each proposal, given best first, the evidence of the best other that wants the same groups or rims. */
export function rivalsOf({ seams: { rims } }: Board, proposals: Proposal[]): number[] {
  // For each rim point, the first two proposals that claim it.
  const claims = rims.map(({ count }) => new Int32Array(2 * count).fill(-1));
  const claim = (points: number[], table: Int32Array, index: number): void => {
    for (const point of points) {
      if (table[2 * point] < 0) table[2 * point] = index;
      else if (table[2 * point + 1] < 0 && table[2 * point] !== index) table[2 * point + 1] = index;
    }
  };
  const leaders = new Map<number, Proposal[]>();
  for (const proposal of proposals) {
    const key = groupsKey(proposal, rims.length);
    leaders.set(key, [...(leaders.get(key) ?? []), proposal].slice(0, 2));
  }
  for (const [index, { seams }] of proposals.entries()) {
    for (const { a, b, onA, onB } of seams) {
      claim(onA, claims[a], index);
      claim(onB, claims[b], index);
    }
  }
  return proposals.map((proposal, index) => {
    const { seams } = proposal;
    const against = (points: number[], table: Int32Array): number[] =>
      points.map((point) => {
        const rival = table[table[2 * point] === index ? 2 * point + 1 : 2 * point];
        return rival < 0 ? 0 : proposals[rival].evidence;
      });
    return Math.max(
      leaders.get(groupsKey(proposal, rims.length))?.find((other) => other !== proposal)?.evidence ?? 0,
      median(seams.flatMap(({ a, onA }) => against(onA, claims[a]))),
      median(seams.flatMap(({ b, onB }) => against(onB, claims[b]))),
    );
  });
}
