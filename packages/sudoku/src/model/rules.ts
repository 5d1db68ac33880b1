/** The size of a box, in cells. */
export interface BoxShape {
  readonly rows: number;
  readonly columns: number;
}

/** Cells whose digits all differ. */
export interface Cage {
  readonly cells: readonly number[];
  /** What they add up to, if that is given. */
  readonly sum?: number;
}

/** The digits along the shaft add up to the number in the bulb. */
export interface Arrow {
  /** One cell, or up to three that are read as a decimal number. */
  readonly bulb: readonly number[];
  readonly shaft: readonly number[];
}

/** A Kropki dot between two cells. */
export interface Dot {
  readonly cells: readonly number[];
  /** White: the digits differ by `value`. Black: one is `value` times the other. */
  readonly color: "white" | "black";
  /** Default: 1 for white, 2 for black. */
  readonly value?: number;
}

/** A number outside the grid. */
export interface OutsideClue {
  /** The whole row, column or diagonal that it looks along, nearest cell first. */
  readonly cells: readonly number[];
  readonly value: number;
}

/** Some digits that belong to some cells. */
export interface DigitClue {
  readonly cells: readonly number[];
  readonly digits: readonly number[];
}

/** Lists of cells. A line's cells are in order along it. */
export type CellLists = readonly (readonly number[])[];

/** The rules of a puzzle, as plain data. Cells count by rows from 0. `{}` is classic Sudoku. */
export interface Rules {
  /** The number of rows, columns and digits, from 4 to 25. Default: 9. */
  readonly size?: number;
  /** Default: the squarest shape that is at least as wide as tall. */
  readonly box?: BoxShape;
  /** In place of boxes: for each cell, its region, from 0. */
  readonly regions?: readonly number[];
  /** The characters of the digits from 1 up, in text, steps and drawings. Default: numbers; in a line, A for 10. */
  readonly symbols?: string;
  /** The setter's own words. They are not applied, so a puzzle that has no single solution without them is refused. */
  readonly description?: string;
  /** The long diagonals that hold every digit. The falling one starts at the top left. */
  readonly diagonal?: "both" | "falling" | "rising";
  /** The box-sized windows between the boxes hold every digit. */
  readonly windoku?: boolean;
  /** The cells at the same place in their boxes hold every digit. */
  readonly disjointGroups?: boolean;
  /** Further groups of cells whose digits all differ. */
  readonly extraRegions?: CellLists;
  /** Killer cages. */
  readonly cages?: readonly Cage[];
  /** Cells a knight's move apart differ. */
  readonly antiKnight?: boolean;
  /** Cells that touch at a corner differ. */
  readonly antiKing?: boolean;
  /** Neighbours are not consecutive, unless a Kropki dot joins them. */
  readonly nonConsecutive?: boolean;
  /** Digits rise from the bulb, which is the first cell. */
  readonly thermometers?: CellLists;
  /** Digits rise or stay the same from the bulb. */
  readonly slowThermometers?: CellLists;
  /** Sums along arrows. */
  readonly arrows?: readonly Arrow[];
  /** Kropki dots. `negative` lists the colours of which all dots are given. */
  readonly kropki?: { readonly dots: readonly Dot[]; readonly negative?: readonly Dot["color"][] };
  /** Neighbours that add up to 10 (`x`) or 5 (`v`). With `negative`, no others do. */
  readonly xv?: { readonly x?: CellLists; readonly v?: CellLists; readonly negative?: boolean };
  /** The sums of diagonals, on which digits may repeat. */
  readonly littleKillers?: readonly OutsideClue[];
  /** Cells with an odd digit. */
  readonly odd?: readonly number[];
  /** Cells with an even digit. */
  readonly even?: readonly number[];
  /** Cells that hold one of the listed digits. */
  readonly givenMarks?: readonly DigitClue[];
  /** Cells that are lower than each neighbour that is not listed too. */
  readonly minimums?: readonly number[];
  /** Cells that are higher than each neighbour that is not listed too. */
  readonly maximums?: readonly number[];
  /** Four cells around a corner, which hold the listed digits among others. */
  readonly quadruples?: readonly DigitClue[];
  /** Pairs of areas that hold the same digits, cell for cell. */
  readonly clones?: readonly { readonly cells: readonly number[]; readonly copy: readonly number[] }[];
  /** Lines that read the same from both ends. */
  readonly palindromes?: CellLists;
  /** Lines whose inner digits lie strictly between those at the ends. */
  readonly betweenLines?: CellLists;
  /** Lines of consecutive digits, in any order. */
  readonly renbans?: CellLists;
  /** Lines whose neighbours differ by at least half the size, rounded up. */
  readonly whispers?: CellLists;
  /** Lines that have the same sum on each pass through a box. */
  readonly regionSumLines?: CellLists;
  /** Lines on which any three cells in a row hold a low, a middle and a high digit. */
  readonly entropicLines?: CellLists;
  /** Lines on which cells equally far from the middle have the same sum: the middle digit, if there is one. */
  readonly zipperLines?: CellLists;
  /** Cells whose digit says in which column their row holds the number of their own column. */
  readonly columnIndexers?: readonly number[];
  /** Cells whose digit says in which row their column holds the number of their own row. */
  readonly rowIndexers?: readonly number[];
  /** The sums between the lowest and the highest digit of a line. */
  readonly sandwiches?: readonly OutsideClue[];
  /** The sums of the first X digits of a line, where X is the first. */
  readonly xSums?: readonly OutsideClue[];
  /** How many digits of a line are higher than all before them. */
  readonly skyscrapers?: readonly OutsideClue[];
}
