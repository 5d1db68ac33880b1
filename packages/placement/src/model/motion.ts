import { opposite, quarterTurns, STEP_X, STEP_Y } from "./pose.js";

const COS: readonly number[] = [1, 0, -1, 0];
const SIN: readonly number[] = [0, 1, 0, -1];

/** The coordinates of a point after clockwise quarter turns about the origin, with y pointing down. */
export const turnedX = (x: number, y: number, turns: number): number =>
  x * COS[quarterTurns(turns)] - y * SIN[quarterTurns(turns)];
export const turnedY = (x: number, y: number, turns: number): number =>
  x * SIN[quarterTurns(turns)] + y * COS[quarterTurns(turns)];

/** Clockwise quarter turns of cells about the origin, and then a shift. */
export interface Motion {
  readonly turns: number;
  readonly x: number;
  readonly y: number;
}

export const movedX = (motion: Motion, x: number, y: number): number => motion.x + turnedX(x, y, motion.turns);
export const movedY = (motion: Motion, x: number, y: number): number => motion.y + turnedY(x, y, motion.turns);

/** The motion that brings a moving side against a fixed one. Each is given by its cell and the direction that it faces. */
export function motionJoining(
  x: number,
  y: number,
  direction: number,
  movingX: number,
  movingY: number,
  movingDirection: number,
): Motion {
  const turns = quarterTurns(opposite(direction) - movingDirection);
  return {
    turns,
    x: x + STEP_X[direction] - turnedX(movingX, movingY, turns),
    y: y + STEP_Y[direction] - turnedY(movingX, movingY, turns),
  };
}
