import { type Placement, type Pose, type Scene, type Sprite, shelve, upright } from "../stage/scene.js";
import type { Found, Group } from "./engine.js";

/** Lifts the pieces out of the scene of the input pictures, and gives each its place in the layout. */
export function assembledScene(input: Scene, pieces: Found[], groups: Group[]): Scene {
  const sprites = pieces.map((piece) => cutOut(input.sprites[piece.picture].image, piece));
  const found = pieces.map(({ picture, x, y }) => {
    const [middle, { width, height }] = [input.before.poses[picture], input.sprites[picture]];
    return upright(middle.x - width / 2 + x, middle.y - height / 2 + y);
  });
  return { sprites, before: { ...input.before, poses: found }, now: placementOf(groups, sprites) };
}

/** The groups side by side, and then the loose pieces. */
export function placementOf(groups: Group[], sprites: Sprite[]): Placement {
  const loose = [...sprites.entries()].filter(([piece]) => !groups.some(({ poses }) => poses.has(piece)));
  const all = groups.concat(
    loose.map(([piece, { width, height }]) => ({
      width,
      height,
      poses: new Map([[piece, upright(width / 2, height / 2)]]),
    })),
  );
  const { corners, ...size } = shelve(all, (sprites[0]?.width ?? 0) / 8);
  const poses: Pose[] = [];
  for (const [index, { x, y }] of corners.entries()) {
    for (const [piece, pose] of all[index].poses) poses[piece] = { ...pose, x: x + pose.x, y: y + pose.y };
  }
  return { ...size, poses };
}

/** The piece alone, with its centre in the middle of the sprite and a faint edge. */
function cutOut(image: CanvasImageSource, { outline, x, y, flat: [a, b, c, d] = [1, 0, 0, 1] }: Found): Sprite {
  const path = new Path2D();
  let [width, height] = [0, 0];
  for (let at = 0; at < outline.length; at += 2) {
    path.lineTo(outline[at], outline[at + 1]);
    const [dx, dy] = [outline[at] - x, outline[at + 1] - y];
    width = Math.max(width, 2 * Math.ceil(Math.abs(a * dx + b * dy) + 1));
    height = Math.max(height, 2 * Math.ceil(Math.abs(c * dx + d * dy) + 1));
  }
  path.closePath();
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  if (context) {
    context.setTransform(a, c, b, d, width / 2, height / 2);
    context.translate(-x, -y);
    context.save();
    context.clip(path);
    context.drawImage(image, 0, 0);
    context.restore();
    context.strokeStyle = "rgb(0 0 0 / 0.45)";
    context.lineWidth = Math.max(1, width / 150);
    context.stroke(path);
  }
  return { image: canvas.transferToImageBitmap(), left: 0, top: 0, width, height };
}
