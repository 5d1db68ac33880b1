// Turns layouts into scenes for the stage.
import { type Layout, type Puzzle, render, type Size, type Source, sourceRectangles } from "@puzzlewerk/jigsaw";
import { canvasOf } from "../desk/pictures.js";
import { type Placement, type Pose, type Scene, type Sprite, sceneOfPictures, shelve } from "../stage/scene.js";
import { inputOf, type Jigsaw } from "./bench.js";

/** Narrower pieces are lines of pixels. */
const LEAST_TILE = 3;

// Sprites and placements keep their identity, which is how the stage knows what moved.
const inputs = new WeakMap<Jigsaw["photos"], Map<string, Scene>>();
const scenes = new WeakMap<Layout, Scene>();

/** Lines of pixels and strips of paper are shown as a finished picture, and cannot be moved one by one. */
export const hasTiles = (layout: Layout): boolean =>
  !layout.scanlines && !layout.strips && Math.min(layout.tile.width, layout.tile.height) >= LEAST_TILE;

/** The tiles in a layout, or as they came. */
export function sceneOf(jigsaw: Jigsaw, layout?: Layout): Scene {
  if (!layout) return inputScene(jigsaw);
  const scene =
    scenes.get(layout) ??
    (hasTiles(layout) ? tileScene(jigsaw, layout) : sceneOfPictures([canvasOf(render(inputOf(jigsaw), layout))]));
  scenes.set(layout, scene);
  return scene;
}

/** A result that has no tiles to tint, as the package's heat map. */
export const heatSceneOf = (jigsaw: Jigsaw, layout: Layout): Scene =>
  sceneOfPictures([canvasOf(render(inputOf(jigsaw), layout, { heatMap: true }))]);

function tileScene(jigsaw: Jigsaw, layout: Layout): Scene {
  const input = inputScene(jigsaw, layout);
  return { ...input, now: placementOf(layout, input.sprites) };
}

function inputScene({ photos, truth }: Jigsaw, layout?: Layout): Scene {
  const images = photos.map(({ bitmap }) => bitmap);
  const cut = images.length === 1 && !truth ? layout : undefined;
  const key = JSON.stringify([cut?.tile, cut?.sheet, cut?.sources, cut?.smear]);
  const known = inputs.get(photos) ?? new Map<string, Scene>();
  if (!known.has(key)) {
    const sources = truth ? gridOf(truth.cols, truth.rows, truth.tile) : cut && cleanParts(cut);
    known.set(key, sources?.length ? cutUp(images[0], sources) : sceneOfPictures(images));
  }
  inputs.set(photos, known);
  return known.get(key) as Scene;
}

/** As in the package's drawing, rims that took on the ground's colour or a stranger's are left out. */
function cleanParts(layout: Layout): Source[] {
  const rim = (layout.sources && layout.smear) || 0;
  return sourceRectangles(layout).map((source) => ({
    ...source,
    left: source.left + rim,
    top: source.top + rim,
    width: source.width - 2 * rim,
    height: source.height - 2 * rim,
  }));
}

const gridOf = (cols: number, rows: number, tile: Size): Source[] =>
  Array.from({ length: cols * rows }, (_, piece) => ({
    ...tile,
    left: (piece % cols) * tile.width,
    top: Math.floor(piece / cols) * tile.height,
  }));

function cutUp(image: ImageBitmap, sources: Source[]): Scene {
  const poses = sources.map(({ left, top, width, height, angle = 0 }) => ({
    x: left + width / 2,
    y: top + height / 2,
    angle,
    scale: 1,
  }));
  const sprites = sources.map((source, piece) =>
    source.angle ? straightened(image, source, poses[piece]) : { ...source, image },
  );
  const placement = { width: image.width, height: image.height, poses };
  return { sprites, before: placement, now: placement };
}

function straightened(image: ImageBitmap, { width, height }: Size, { x, y, angle }: Pose): Sprite {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  const context = canvas.getContext("2d");
  context?.translate(width / 2, height / 2);
  context?.rotate((-angle * Math.PI) / 180);
  context?.drawImage(image, -x, -y);
  return { image: canvas, left: 0, top: 0, width, height };
}

/** The largest puzzle lies at the origin; the others and the loose tiles follow. */
function placementOf({ puzzles, unplaced, tile }: Layout, sprites: Sprite[]): Placement {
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
      const { width, height } = sprites[cell.piece];
      // Tiles that are a little too small are stretched, so that no gap shows.
      const scale = Math.max(
        Math.max(tile.width, tile.height) / Math.max(width, height),
        Math.min(tile.width, tile.height) / Math.min(width, height),
      );
      poses[cell.piece] = { x, y, angle: 90 * cell.turns, scale, flip: cell.mirrored ? -1 : 1 };
    }
  }
  return { ...size, poses };
}
