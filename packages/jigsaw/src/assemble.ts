// The entry "@puzzlewerk/jigsaw/assemble": the assemblers for pieces of any kind, given their matches.
export type { Arrangement, AssembleOptions, Cell, Grid, Matches, Puzzle } from "@puzzlewerk/placement";
export { JigsawError } from "@puzzlewerk/placement";
export { assemble, rankMatches } from "@puzzlewerk/placement/solvers";
