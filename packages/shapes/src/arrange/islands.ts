import {
  directionOf,
  NONE,
  opposite,
  type Puzzle,
  pieceCount,
  pieceOf,
  poseOf,
  quarterTurns,
  STEP_X,
  STEP_Y,
  sideFacing,
  turned,
  turnsOf,
} from "@puzzlewerk/placement";
import type { Partners } from "./seams.js";

/** A piece in an island. */
interface Seat {
  x: number;
  y: number;
  pose: number;
}

interface Island {
  /** Its first piece. */
  id: number;
  seats: Map<number, Seat>;
  /** By direction: how far its pieces reach, and where a flat side says that the frame is. */
  reach: number[];
  frame: number[];
}

/** One island laid against another. */
export interface Merger {
  seams: [side: number, other: number][];
  apply(): void;
}

const keyOf = (x: number, y: number): number => x * 16_384 + y;

/** The pieces as rigid groups, which start as one piece each. No flat side ever lies inside one. */
export class Islands {
  private readonly islands: Island[];
  private readonly seats: Seat[];

  /** `flats` has 1 for each flat side. The seams of `partners` are made at once, as far as they can be. */
  constructor(
    private readonly flats: Int8Array,
    partners: Partners,
  ) {
    this.seats = Array.from({ length: pieceCount(flats) }, (_, piece) => ({ x: 0, y: 0, pose: poseOf(piece, 0) }));
    this.islands = this.seats.map((seat, id) => {
      const island = { id, seats: new Map(), reach: [0, 0, 0, 0], frame: Array(4).fill(Infinity) };
      this.add(island, seat);
      return island;
    });
    for (const [side, other] of partners.entries()) if (other > side) this.merger(side, other, true)?.apply();
  }

  /** The side that lies against this one, or `NONE`. */
  partnerOf(side: number): number {
    const { x, y, pose } = this.seats[pieceOf(side)];
    const direction = directionOf(side, pose);
    const next = this.islands[pieceOf(side)].seats.get(keyOf(x + STEP_X[direction], y + STEP_Y[direction]));
    return next ? sideFacing(next.pose, opposite(direction)) : NONE;
  }

  get partners(): Partners {
    return Int32Array.from(this.flats, (_, side) => this.partnerOf(side));
  }

  /** Names the merger that a seam would make, without trying it. */
  keyOf(side: number, other: number): string {
    const [own, theirs] = [this.islands[pieceOf(side)], this.islands[pieceOf(other)]];
    if (own.id > theirs.id) return this.keyOf(other, side);
    const { x, y, pose } = this.mover(side, other)(this.seats[theirs.id]);
    return `${own.id},${pose},${x},${y}`;
  }

  /** What joining two sides would do; nothing if pieces would overlap or, unless `forced`, cross the frame. */
  merger(side: number, other: number, forced = false): Merger | undefined {
    const [host, guest] = [this.islands[pieceOf(side)], this.islands[pieceOf(other)]];
    if (host === guest) return undefined;
    if (host.seats.size < guest.seats.size) return this.merger(other, side, forced);
    const move = this.mover(side, other);
    const moved: Seat[] = [];
    const seams: Merger["seams"] = [];
    for (const { x, y, pose } of guest.seats.values()) {
      const seat = move({ x, y, pose });
      if (host.seats.has(keyOf(seat.x, seat.y))) return undefined;
      for (let direction = 0; direction < 4; direction++) {
        const [own, reach] = [sideFacing(seat.pose, direction), reachOf(seat, direction)];
        const crosses = reach > host.frame[direction] || (this.flats[own] && reach < host.reach[direction]);
        if (crosses && !forced) return undefined;
        const next = host.seats.get(keyOf(seat.x + STEP_X[direction], seat.y + STEP_Y[direction]));
        if (next) seams.push([sideFacing(next.pose, opposite(direction)), own]);
      }
      moved.push(seat);
    }
    const apply = (): void => {
      for (const seat of moved) {
        this.add(host, seat);
        this.seats[pieceOf(seat.pose)] = seat;
        this.islands[pieceOf(seat.pose)] = host;
      }
    };
    return { seams, apply };
  }

  /** The islands, largest first, with no confidences yet. */
  get puzzles(): Puzzle[] {
    return [...new Set(this.islands)]
      .sort((a, b) => b.seats.size - a.seats.size)
      .map(({ seats, reach: [up, right, down, left] }) => {
        const [cols, rows] = [left + right + 1, up + down + 1];
        const cells: Puzzle["cells"] = Array(cols * rows).fill(null);
        for (const { x, y, pose } of seats.values()) {
          cells[(y + up) * cols + x + left] = { piece: pieceOf(pose), turns: turnsOf(pose), confidence: 0 };
        }
        return { cols, rows, cells };
      });
  }

  /** Takes the seats of `other`'s island to where they lie once it meets `side`. */
  private mover(side: number, other: number): (seat: Seat) => Seat {
    const [anchor, pivot] = [this.seats[pieceOf(side)], this.seats[pieceOf(other)]];
    const direction = directionOf(side, anchor.pose);
    const turns = quarterTurns(opposite(direction) - directionOf(other, pivot.pose));
    const [cos, sin] = [-STEP_Y[turns], STEP_X[turns]];
    return ({ x, y, pose }) => ({
      x: anchor.x + STEP_X[direction] + cos * (x - pivot.x) - sin * (y - pivot.y),
      y: anchor.y + STEP_Y[direction] + sin * (x - pivot.x) + cos * (y - pivot.y),
      pose: turned(pose, turns),
    });
  }

  private add(island: Island, seat: Seat): void {
    island.seats.set(keyOf(seat.x, seat.y), seat);
    for (let direction = 0; direction < 4; direction++) {
      const reach = reachOf(seat, direction);
      island.reach[direction] = Math.max(island.reach[direction], reach);
      if (this.flats[sideFacing(seat.pose, direction)])
        island.frame[direction] = Math.min(island.frame[direction], reach);
    }
  }
}

const reachOf = ({ x, y }: Seat, direction: number): number => x * STEP_X[direction] + y * STEP_Y[direction];
