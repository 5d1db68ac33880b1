export const loadSolver = (): Promise<typeof import("./solver.js")> =>
  import(new URL("solver/solver.js", document.baseURI).href);
