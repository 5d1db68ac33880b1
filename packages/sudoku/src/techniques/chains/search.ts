import type { Candidate } from "../../model/candidate.js";
import { CellSet } from "../../model/cell-set.js";
import { bitOf, digitsOf } from "../../model/masks.js";
import { candidatesFor } from "../strategy.js";
import type { ChainNode, LinkGraph, StrongLink } from "./graph.js";

/** Strong links joined by weak ones: the first link's start or the last link's end is true. */
export interface Chain {
  readonly links: readonly StrongLink[];
  /** Whether the ends exclude each other, which makes exactly one side of every link true. */
  readonly loop: boolean;
  readonly place: readonly Candidate[];
  readonly eliminate: readonly Candidate[];
}

/** The chains to look for. */
export interface ChainShape {
  readonly minLinks: number;
  readonly maxLinks: number;
  /** Whether both ends must be the same digit in different cells. */
  readonly sameDigit: boolean;
}

/** Whether any candidate is false whichever of the two statements is true. */
function hasVictims(graph: LinkGraph, a: ChainNode, b: ChainNode): boolean {
  if (a.digit === b.digit) return a.victims.meets(b.victims);
  if (a.cells.length === 1 && b.cells.length === 1 && a.cells[0] === b.cells[0]) {
    return (graph.board.masks[a.cells[0]] & ~bitOf(a.digit) & ~bitOf(b.digit)) !== 0;
  }
  return (a.cells.length === 1 && a.set.meets(b.victims)) || (b.cells.length === 1 && b.set.meets(a.victims));
}

function victimsOf(graph: LinkGraph, a: ChainNode, b: ChainNode): Candidate[] {
  if (a.digit === b.digit) return candidatesFor(a.victims.and(b.victims).toArray(), a.digit);
  if (a.cells.length === 1 && b.cells.length === 1 && a.cells[0] === b.cells[0]) {
    return graph.board.candidatesIn(a.cells, ~bitOf(a.digit) & ~bitOf(b.digit));
  }
  const inCell = (own: ChainNode, other: ChainNode): Candidate[] =>
    own.cells.length === 1 && own.set.meets(other.victims) ? candidatesFor(own.cells, other.digit) : [];
  return [...inCell(a, b), ...inCell(b, a)];
}

/** In a loop each weak link has a true end, and each set loses one of its two linked digits and keeps the rest. */
function loopVictims(graph: LinkGraph, links: readonly StrongLink[]): Candidate[] {
  return links.flatMap(({ from, to, set }, index) => [
    ...victimsOf(graph, to, links[(index + 1) % links.length].from),
    ...digitsOf((set?.mask ?? 0) & ~bitOf(from.digit) & ~bitOf(to.digit)).flatMap((digit) => {
      const holders = set?.cells.filter((cell) => graph.board.has(cell, digit)) ?? [];
      return candidatesFor(
        CellSet.seeingAll(graph.board.geometry, holders).and(graph.cellsWith[digit]).toArray(),
        digit,
      );
    }),
  ]);
}

/** A breadth-first search from the assumption that one statement is false. Its arrays serve every start. */
class Walk {
  /** By node, the number of the last walk that found it true, found it false, or started from one that it excludes. */
  private readonly trueIn: Uint32Array;
  private readonly falseIn: Uint32Array;
  private readonly closesIn: Uint32Array;
  private readonly madeTrueBy: StrongLink[];
  private readonly madeFalseBy: (ChainNode | undefined)[];
  private readonly queue: ChainNode[];
  private tail = 0;
  private walks = 0;

  constructor(
    { nodes: { length } }: LinkGraph,
    /** Hears of the last link of each chain found, and of the number of strong links in it. */
    private readonly report: (start: ChainNode, last: StrongLink, links: number) => void,
  ) {
    this.trueIn = new Uint32Array(length);
    this.falseIn = new Uint32Array(length);
    this.closesIn = new Uint32Array(length);
    this.madeTrueBy = new Array(length);
    this.madeFalseBy = new Array(length);
    this.queue = new Array(length);
  }

  /** Returns whether the walk could have gone further. */
  from(start: ChainNode, maxLinks: number): boolean {
    const walk = ++this.walks;
    for (const node of start.weak) this.closesIn[node.id] = walk;
    this.tail = 0;
    this.setFalse(start, undefined, start, 1);
    let head = 0;
    for (let links = 2; head < this.tail && links <= maxLinks; links++) {
      for (const end = this.tail; head < end; head++) {
        const cause = this.queue[head];
        for (const node of cause.weak) if (this.falseIn[node.id] !== walk) this.setFalse(node, cause, start, links);
      }
    }
    return head < this.tail;
  }

  private setFalse(node: ChainNode, cause: ChainNode | undefined, start: ChainNode, links: number): void {
    this.falseIn[node.id] = this.walks;
    this.madeFalseBy[node.id] = cause;
    for (const link of node.strong) {
      const { id } = link.to;
      if (this.trueIn[id] !== this.walks) {
        this.trueIn[id] = this.walks;
        this.madeTrueBy[id] = link;
        this.queue[this.tail++] = link.to;
        this.report(start, link, links);
      } else if (this.closesIn[id] === this.walks && link.set) {
        // A second way to close a loop locks another set, which may remove more.
        this.report(start, link, links);
      }
    }
  }

  pathTo(last: StrongLink): StrongLink[] {
    const links = [last];
    for (let node = this.madeFalseBy[last.from.id]; node; node = this.madeFalseBy[links[0].from.id]) {
      links.unshift(this.madeTrueBy[node.id]);
    }
    return links;
  }
}

const excludes = (a: ChainNode, b: ChainNode): boolean =>
  a.digit === b.digit ? b.set.within(a.victims) : a.cells.length === 1 && a.set.meets(b.set) && a.weak.includes(b);

function chainBetween(
  graph: LinkGraph,
  walk: Walk,
  start: ChainNode,
  last: StrongLink,
  shape: ChainShape,
): Chain | undefined {
  const end = last.to;
  if (shape.sameDigit && start.digit !== end.digit) return undefined;
  if (start === end && start.cells.length === 1 && !shape.sameDigit) {
    return { links: walk.pathTo(last), loop: false, place: candidatesFor(end.cells, end.digit), eliminate: [] };
  }
  const closes = excludes(end, start);
  // An open chain is also found from its other end.
  if (!closes && (end.id < start.id || !hasVictims(graph, start, end))) return undefined;
  const links = walk.pathTo(last);
  const loop = closes && links.length > 1;
  const eliminate = loop ? loopVictims(graph, links) : victimsOf(graph, start, end);
  return eliminate.length > 0 ? { links, loop, place: [], eliminate } : undefined;
}

/** Short chains usually suffice, so the search goes this far, and starts again only if the caller wants more. */
const HORIZONS = [3, 5, Infinity];

/** The shortest chain between each two statements that makes a move, in batches of equal length, shortest first. */
export function* chainsByLength(graph: LinkGraph, shape: ChainShape): Iterable<Chain[]> {
  let starts = graph.nodes.filter((node) => node.strong.length > 0);
  let shortest = shape.minLinks;
  const batches: Chain[][] = [];
  const walk: Walk = new Walk(graph, (start, last, links) => {
    const chain = links >= shortest && chainBetween(graph, walk, start, last, shape);
    if (!chain) return;
    batches[links] ??= [];
    batches[links].push(chain);
  });
  for (const horizon of HORIZONS) {
    const longest = Math.min(horizon, shape.maxLinks);
    if (shortest > longest) continue;
    starts = starts.filter((start) => walk.from(start, longest));
    yield* batches.splice(0).filter(Boolean);
    shortest = longest + 1;
  }
}
