import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { cruise } from "dependency-cruiser";
import { RULES } from "./layers.mjs";

/** What is wrong with the imports of the packages and apps in the current folder, type-only imports included. */
export async function importFaults() {
  const sources = ["packages", "apps"]
    .flatMap((group) => readdirSync(group).map((name) => join(group, name, "src")))
    .filter(existsSync);
  const { output } = await cruise(
    sources,
    {
      validate: true,
      ruleSet: { forbidden: RULES },
      parser: "tsc",
      tsPreCompilationDeps: true,
      exclude: "node_modules|/generated/",
      doNotFollow: "/dist/|json$",
    },
    { plugins: [toManifests] },
  );
  const imports = output.modules.flatMap(({ source, dependencies }) =>
    dependencies.filter(({ couldNotResolve }) => !couldNotResolve).map(({ resolved }) => [source, resolved]),
  );
  return [
    ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}:\n  ${from} -> ${to}`),
    ...folderCycles(imports).map((cycle) => `these import each other:${cycle.map((step) => `\n  ${step}`).join("")}`),
  ];
}

/** Any import of one of our packages counts as one of its manifest, so that nothing need be built first. */
const toManifests = {
  apply(resolver) {
    resolver.getHook("resolve").tapAsync("manifests", (request, _context, done) => {
      const name = /^@puzzlewerk\/([^/]+)/.exec(request.request)?.[1];
      if (!name) return done();
      const path = ["packages", "apps", "."].map((group) => resolve(group, name, "package.json")).find(existsSync);
      done(null, { ...request, path, request: undefined });
    });
  },
};

/**
 * Cycles among the entries of any one folder, each subfolder taken whole, as one import for each step.
 * dependency-cruiser's own folder rule misses a cycle that enters a folder by one subfolder and leaves by another.
 */
function folderCycles(imports) {
  const graph = new Map();
  for (const paths of imports) {
    const [from, to] = paths.map((path) => path.split("/"));
    const fork = from.findIndex((part, depth) => part !== to[depth]);
    if (fork < 0) continue;
    const [tail, head] = [from, to].map((parts) => parts.slice(0, fork + 1).join("/"));
    if (!graph.has(tail)) graph.set(tail, new Map());
    graph.get(tail).set(head, paths.join(" -> "));
  }

  const cycles = new Map();
  for (const start of graph.keys()) {
    if (/\.[cm]?[jt]s$/.test(start)) continue;
    // Breadth first, for the shortest way back.
    const routes = new Map([...graph.get(start)].map(([head, step]) => [head, [step]]));
    for (const [entry, route] of routes) {
      for (const [head, step] of graph.get(entry) ?? []) if (!routes.has(head)) routes.set(head, [...route, step]);
    }
    if (routes.has(start)) cycles.set(routes.get(start).toSorted().join(), routes.get(start));
  }
  return [...cycles.values()];
}
