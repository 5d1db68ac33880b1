// The tile solver is most of the page's weight, so it is built alone, and `loadSolver` fetches it.
export { mayBeShredded, solve, startWorkers } from "@puzzlewerk/jigsaw";
