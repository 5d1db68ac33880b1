import { NONE } from "../../model/pose.js";

/** By edge of a multigraph: 1 if it lies on no loop. Tarjan's search, without recursion. */
export function findBridges(nodes: number, edges: readonly { tail: number; head: number }[]): Uint8Array {
  // Edge e is the arcs 2e and 2e + 1, which are listed by the node that they leave.
  const endOf = (arc: number): number => (arc & 1 ? edges[arc >> 1].tail : edges[arc >> 1].head);
  const untried = new Int32Array(nodes).fill(NONE);
  const nextArc = new Int32Array(edges.length * 2);
  for (let arc = 0; arc < nextArc.length; arc++) {
    nextArc[arc] = untried[endOf(arc ^ 1)];
    untried[endOf(arc ^ 1)] = arc;
  }

  const bridges = new Uint8Array(edges.length);
  const entry = new Int32Array(nodes).fill(NONE);
  const depth = new Int32Array(nodes);
  /** The least depth that a node's subtree reaches by one arc other than the way in. */
  const highest = new Int32Array(nodes);
  for (let root = 0; root < nodes; root++) {
    if (depth[root] > 0) continue;
    depth[root] = highest[root] = 1;
    for (let node = root; node !== root || untried[root] !== NONE; ) {
      const arc = untried[node];
      if (arc === NONE) {
        const parent = endOf(entry[node] ^ 1);
        if (highest[node] === depth[node]) bridges[entry[node] >> 1] = 1;
        highest[parent] = Math.min(highest[parent], highest[node]);
        node = parent;
        continue;
      }
      untried[node] = nextArc[arc];
      const next = endOf(arc);
      if (depth[next] === 0) {
        depth[next] = highest[next] = depth[node] + 1;
        entry[next] = arc;
        node = next;
      } else if (arc !== (entry[node] ^ 1)) {
        highest[node] = Math.min(highest[node], depth[next]);
      }
    }
  }
  return bridges;
}
