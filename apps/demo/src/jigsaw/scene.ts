// Turns layouts into scenes for the stage.
import type { Layout, Puzzle, Sheet, Size } from "@puzzlewerk/jigsaw";
import { type Placement, type Pose, type Scene, sceneOfPictures, shelve, upright } from "../stage/scene.js";
import type { Jigsaw } from "./bench.js";

// Sprites and placements keep their identity, which is how the stage knows what moved.
const inputs = new WeakMap<Jigsaw["photos"], Map<string, Scene>>();
const placements = new WeakMap<Layout, Placement>();

/** The tiles in a layout, or as they came. */
export function sceneOf(jigsaw: Jigsaw, layout?: Layout): Scene {
  const input = inputScene(jigsaw, layout);
  if (!layout) return input;
  const now = placements.get(layout) ?? placementOf(layout);
  placements.set(layout, now);
  return { ...input, now };
}

function inputScene(jigsaw: Jigsaw, layout?: Layout): Scene {
  const images = jigsaw.photos.map(({ bitmap }) => bitmap);
  const tile = images.length === 1 ? (jigsaw.truth ?? layout)?.tile : undefined;
  const sheet = jigsaw.truth ? undefined : layout?.sheet;
  const key = JSON.stringify([tile, sheet]);
  const known = inputs.get(jigsaw.photos) ?? new Map<string, Scene>();
  const scene = known.get(key) ?? (tile ? cutUp(images[0], tile, sheet) : sceneOfPictures(images));
  inputs.set(jigsaw.photos, known.set(key, scene));
  return scene;
}

function cutUp(image: ImageBitmap, { width, height }: Size, sheet?: Sheet): Scene {
  const plain = { cols: Math.floor(image.width / width), rows: Math.floor(image.height / height) };
  const { cols, rows, left = 0, top = 0, gutterX = 0, gutterY = 0 } = { ...plain, ...sheet };
  const sprites = Array.from({ length: cols * rows }, (_, piece) => ({
    image,
    left: left + (piece % cols) * (width + gutterX),
    top: top + Math.floor(piece / cols) * (height + gutterY),
    width,
    height,
  }));
  const poses = sprites.map((sprite) => upright(sprite.left + width / 2, sprite.top + height / 2));
  const placement = { width: image.width, height: image.height, poses };
  return { sprites, before: placement, now: placement };
}

/** The largest puzzle lies at the origin; the others and the loose tiles follow. */
function placementOf({ puzzles, unplaced, tile }: Layout): Placement {
  const loose = unplaced.map((piece): Puzzle => ({ cols: 1, rows: 1, cells: [{ piece, turns: 0, confidence: 0 }] }));
  const groups = [...puzzles, ...loose];
  const boxes = groups.map(({ cols, rows }) => ({ width: cols * tile.width, height: rows * tile.height }));
  const { corners, ...size } = shelve(boxes, Math.min(tile.width, tile.height) / 3);
  const poses: Pose[] = [];
  for (const [group, { cols, cells }] of groups.entries()) {
    for (const [at, cell] of cells.entries()) {
      if (!cell) continue;
      const x = corners[group].x + ((at % cols) + 0.5) * tile.width;
      const y = corners[group].y + (Math.floor(at / cols) + 0.5) * tile.height;
      poses[cell.piece] = { x, y, angle: 90 * cell.turns, scale: 1 };
    }
  }
  return { ...size, poses };
}
