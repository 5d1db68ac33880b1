/** Each group's commands are in the folder of its name. */
export const GROUPS: Record<string, string> = {
  fragments: "join torn photos and broken frescoes",
  jigsaw: "put scrambled pictures back together",
  magic: "build and check magic squares",
  shapes: "solve and cut jigsaws of interlocking pieces",
  sudoku: "solve, explain, rate and generate Sudoku puzzles",
};

/** The group that the arguments name, first or after `help`. */
export const groupInUse = (): string | undefined =>
  process.argv.slice(2, 4).find((name) => Object.hasOwn(GROUPS, name));
