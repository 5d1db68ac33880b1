// What is drawn on top of the tiles.
import type { Cell, Layout, LpRound, Size } from "@puzzlewerk/jigsaw";
import { type Verdict, verdictOf } from "@puzzlewerk/placement";
import type { Overlay } from "../stage/paint.js";

/** A tint for each grade of confidence. They differ for colour-blind eyes too. */
export const TINTS: Record<Verdict["level"], string> = {
  sure: "rgb(37 130 255 / 0.4)",
  doubtful: "rgb(255 205 50 / 0.55)",
  failed: "rgb(235 30 60 / 0.7)",
};

/** Tints each tile by the grade of its confidence. */
export function confidenceOverlay({ puzzles, tile }: Layout): Overlay {
  const cells = puzzles.flatMap((puzzle) => puzzle.cells.filter((cell) => cell !== null));
  return (context, { poses }, hairline) => {
    const cover = (blend: GlobalCompositeOperation, colourOf: (cell: Cell) => string, inset: number): void => {
      context.globalCompositeOperation = blend;
      for (const cell of cells) {
        const { x, y } = poses[cell.piece];
        const [width, height] = [tile.width - inset, tile.height - inset];
        context.fillStyle = colourOf(cell);
        context.fillRect(x - width / 2, y - height / 2, width, height);
      }
    };
    // The picture turns grey first, so that its own colours cannot be taken for a grade.
    cover("saturation", () => "#888", -hairline);
    cover("source-over", (cell) => TINTS[verdictOf(cell.confidence).level], 0);
  };
}

/** Joins the tiles of each match that a round of the linear program kept or rejected. */
export function matchesOverlay({ kept, rejected }: LpRound): Overlay {
  return (context, { poses, width, height }, hairline) => {
    const join = (pairs: Int32Array, colour: string, thickness: number): void => {
      context.strokeStyle = colour;
      context.lineWidth = thickness * hairline;
      // One path of thousands of crossing lines is far slower to draw than the lines one by one.
      for (let at = 0; at < pairs.length; at += 2) {
        context.beginPath();
        context.moveTo(poses[pairs[at]].x, poses[pairs[at]].y);
        context.lineTo(poses[pairs[at + 1]].x, poses[pairs[at + 1]].y);
        context.stroke();
      }
    };
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = "rgb(0 0 0 / 0.35)";
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "source-over";
    join(kept, "rgb(74 222 128 / 0.85)", 1);
    join(rejected, `rgb(255 77 109 / ${Math.max(0.25, Math.min(1, 300 / rejected.length))})`, 1);
  };
}

/** Puts a padlock on each locked tile. */
export function locksOverlay(pieces: ReadonlySet<number>, tile: Size): Overlay {
  const padlock = new Path2D(
    "M-3 -0.5h6v4.5h-6zM-2.3 -0.5v-1.5a2.3 2.3 0 0 1 4.6 0v1.5h-1v-1.5a1.3 1.3 0 0 0-2.6 0v1.5z",
  );
  return (context, { poses }, hairline) => {
    const scale = Math.min(Math.min(tile.width, tile.height) / 26, 1.3 * hairline);
    for (const piece of pieces) {
      context.save();
      context.translate(poses[piece].x, poses[piece].y);
      context.scale(scale, scale);
      context.fillStyle = "rgb(0 0 0 / 0.55)";
      context.fillRect(-6, -6, 12, 12);
      context.fillStyle = "#fff";
      context.fill(padlock);
      context.restore();
    }
  };
}

/** Frames a cell, in two tones so that it shows on any picture. */
export function frameOverlay({ x, y }: { x: number; y: number }, { width, height }: Size, colour: string): Overlay {
  return (context, _, hairline) => {
    for (const [style, thickness] of [["#000", 5] as const, [colour, 3] as const]) {
      context.strokeStyle = style;
      context.lineWidth = thickness * hairline;
      context.strokeRect(x - width / 2, y - height / 2, width, height);
    }
  };
}
