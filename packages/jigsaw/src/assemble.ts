// The entry "@puzzlewerk/jigsaw/assemble": the assemblers for pieces of any kind, given their matches.
export type {
  Arrangement,
  AssembleOptions,
  Cell,
  Grid,
  Matches,
  Puzzle,
} from "@puzzlewerk/placement";
export { JigsawError } from "@puzzlewerk/placement";
export {
  type AssembleProgress,
  assemble,
  rankMatches,
  type WatchedAssembleOptions,
} from "@puzzlewerk/placement/solvers";
