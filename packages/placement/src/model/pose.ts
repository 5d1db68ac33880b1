// Pieces, sides and poses are plain integers, so that they fit typed arrays. Only this module knows how.
//
//   direction  0 up, 1 right, 2 down, 3 left: where something faces in the assembled puzzle
//   side       piece * 4 + the direction that the side faces in the input
//   pose       piece * 4 + the clockwise quarter turns applied to the piece
//
// Turns are four of the square's eight symmetries. For the other four, the caller flips a piece before it is matched,
// so that every table and search serves both; `turnsAfter` composes the two.

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** The step to the neighbouring cell, by direction. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/** Stands for no side, pose or cell. */
export const NONE = -1;

export const opposite = (direction: number): number => direction ^ 2;

/** 0 for up and down, 1 for right and left. It takes a direction or a side. */
export const axisOf = (direction: number): number => direction & 1;

/** Any number of clockwise quarter turns, as 0 to 3. */
export const quarterTurns = (turns: number): number => turns & 3;

/** The turns of one symmetry that follows another's. A symmetry flips first, if at all, and so reverses earlier turns. */
export const turnsAfter = (earlier: number, mirrored: boolean | undefined, turns: number): number =>
  quarterTurns(mirrored ? turns - earlier : turns + earlier);

/** The turns of the symmetry that undoes one. A flip with turns after it is its own inverse. */
export const turnsToUndo = (mirrored: boolean | undefined, turns: number): number =>
  quarterTurns(mirrored ? turns : -turns);

/** The length of a table by side or by pose. */
export const sideCount = (pieces: number): number => pieces * 4;

/** How many pieces a table by side or by pose is for. */
export const pieceCount = (table: ArrayLike<unknown>): number => table.length / 4;

export const pieceOf = (sideOrPose: number): number => sideOrPose >> 2;

export const sideOf = (piece: number, direction: number): number => piece * 4 + direction;

/** A piece's sides run from this one up to the next piece's. */
export const firstSideOf = (piece: number): number => piece * 4;

/** The direction that a side faces in the input, or after its piece has taken some turns or a pose. */
export const directionOf = (side: number, turnsOrPose = 0): number => (side + turnsOrPose) & 3;

export const turnsOf = (pose: number): number => pose & 3;

export const poseOf = (piece: number, turns: number): number => piece * 4 + (turns & 3);

/** The pose after further clockwise quarter turns. */
export const turned = (pose: number, turns: number): number => (pose & ~3) | ((pose + turns) & 3);

/** The side that a pose shows in a direction. */
export const sideFacing = (pose: number, direction: number): number => (pose & ~3) | ((direction - pose) & 3);

/** The pose in which a side faces a direction. */
export const poseShowing = (side: number, direction: number): number => (side & ~3) | ((direction - side) & 3);

/** The quarter turns from one allowed pose to the next, for pieces that may lie in so many ways. */
export const turnStep = (orientations: number): number => 4 / orientations;

export const allowedTurns = (orientations: number): number[] =>
  [0, 1, 2, 3].filter((turns) => isAllowedTurn(turns, orientations));

/** It takes turns or a pose. */
export const isAllowedTurn = (turns: number, orientations: number): boolean => ((turns * orientations) & 3) === 0;

/** Whether two sides, or sides in two directions, can face each other. */
export const canMeet = (side: number, other: number, orientations: number): boolean =>
  isAllowedTurn(side - other + 2, orientations);

/** Whether a side's seam closes a loop of four round the corner at its one end, given each side's partner or `NONE`. */
export function closesLoop(partners: ArrayLike<number>, first: number): boolean {
  let side = first;
  for (let corner = 0; corner < 4; corner++) {
    if (partners[side] === NONE) return false;
    side = turned(partners[side], 1);
    // Two neighbours that also mirror each other's next sides would go round twice.
    if (corner === 1 && pieceOf(side) === pieceOf(first)) return false;
  }
  return side === first;
}
