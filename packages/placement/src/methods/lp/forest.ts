import type { AxisProblem } from "../axis-problem.js";

/** Links without a loop, which can therefore all be met. */
export interface Forest {
  /** Coordinates that meet the forest's links and the pins. */
  readonly coordinates: Float64Array;
  /** By link: 1 if it is in the forest. */
  readonly links: Uint8Array;
  /** By node: 1 if it is pinned, or is the one node that holds a tree without pins in place. */
  readonly roots: Uint8Array;
}

/** Kruskal's forest over the links in their order, with all pins counting as one tree. */
export function spanningForest({ nodes, tails, heads, offsets, pins }: AxisProblem): Forest {
  // Union-find, with each node's coordinate relative to its parent's. The pins hang from an extra node at 0.
  const origin = nodes;
  const parents = new Int32Array(nodes + 1).map((_, node) => node);
  const relative = new Float64Array(nodes + 1);
  const sizes = new Int32Array(nodes + 1).fill(1);
  const rootOf = (node: number): number => {
    const parent = parents[node];
    if (parent === node) return node;
    parents[node] = rootOf(parent);
    relative[node] += relative[parent];
    return parents[node];
  };
  const attach = (child: number, parent: number, offset: number): void => {
    parents[child] = parent;
    relative[child] = offset;
    sizes[parent] += sizes[child];
  };
  // Larger than any tree, the origin stays a root.
  sizes[origin] = nodes + 1;
  for (const [node, coordinate] of pins) attach(node, origin, coordinate);

  const links = new Uint8Array(tails.length);
  for (let link = 0; link < tails.length; link++) {
    const tail = rootOf(tails[link]);
    const head = rootOf(heads[link]);
    if (tail === head) continue;
    links[link] = 1;
    const offset = relative[tails[link]] + offsets[link] - relative[heads[link]];
    if (sizes[head] <= sizes[tail]) attach(head, tail, offset);
    else attach(tail, head, -offset);
  }
  const roots = new Uint8Array(nodes).map((_, node) => Number(rootOf(node) === node || pins.has(node)));
  return { coordinates: relative.slice(0, nodes), links, roots };
}
