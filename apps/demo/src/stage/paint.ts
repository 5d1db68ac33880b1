import type { Size } from "@puzzlewerk/jigsaw";
import { type Placement, type Sprite, upright } from "./scene.js";

/** The magnification, and the point in the middle of the stage as shares of the scene's width and height. */
export interface View {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE: View = { zoom: 1, x: 0.5, y: 0.5 };

/** Takes the scene's pixels to the canvas's. */
export interface Camera {
  scale: number;
  left: number;
  top: number;
}

/** Draws on top of the sprites, in the scene's pixels. `hairline` is one pixel of the screen. */
export type Overlay = (context: CanvasRenderingContext2D, placement: Placement, hairline: number) => void;

export function cameraFor(canvas: Size, scene: Size, { zoom, x, y }: View): Camera {
  const scale = zoom * Math.min(canvas.width / scene.width, canvas.height / scene.height);
  const offset = (room: number, length: number, middle: number): number =>
    length <= room ? (room - length) / 2 : Math.min(0, Math.max(room - length, room / 2 - middle * length));
  return {
    scale,
    left: offset(canvas.width, scene.width * scale, x),
    top: offset(canvas.height, scene.height * scale, y),
  };
}

/**
 * The sprites joined into one, at their own resolution. Enlarged one by one, each would show a trace of the pixels
 * that lie next to it in its image.
 */
export function flatten(sprites: Sprite[], at: Placement): { sprites: Sprite[]; at: Placement } {
  const image = new OffscreenCanvas(Math.ceil(at.width), Math.ceil(at.height));
  const { width, height } = image;
  const context = image.getContext("2d");
  if (context) paintSprites(context, sprites, { ...at, width, height }, WHOLE);
  return {
    sprites: [{ image, left: 0, top: 0, width, height }],
    at: { ...at, poses: [upright(width / 2, height / 2)] },
  };
}

export function paintSprites(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  sprites: Sprite[],
  at: Placement,
  view: View,
): void {
  const { width: right, height: bottom } = context.canvas;
  const camera = cameraFor(context.canvas, at, view);
  for (let index = 0; index < sprites.length; index++) {
    const { image, left, top, width, height } = sprites[index];
    const pose = at.poses[index];
    const { angle, flip = 1 } = pose;
    const x = camera.left + pose.x * camera.scale;
    const y = camera.top + pose.y * camera.scale;
    const across = width * pose.scale * camera.scale;
    const down = height * pose.scale * camera.scale;
    const reach = across + down;
    if (x < -reach || y < -reach || x > right + reach || y > bottom + reach) continue;
    if (angle % 90 === 0) {
      // Edges on whole pixels, or the background would show through the seams.
      const isSideways = angle % 180 !== 0;
      const halfX = (isSideways ? down : across) / 2;
      const halfY = (isSideways ? across : down) / 2;
      const x0 = snap(x - halfX);
      const y0 = snap(y - halfY);
      const w = snap(x + halfX) - x0;
      const h = snap(y + halfY) - y0;
      const cos = Math.round(Math.cos(angle * RADIANS));
      const sin = Math.round(Math.sin(angle * RADIANS));
      context.setTransform(flip * cos * w, flip * sin * h, -sin * w, cos * h, x0 + w / 2, y0 + h / 2);
    } else {
      const cos = Math.cos(angle * RADIANS);
      const sin = Math.sin(angle * RADIANS);
      context.setTransform(flip * cos * across, flip * sin * across, -sin * down, cos * down, x, y);
    }
    context.drawImage(image, left, top, width, height, -0.5, -0.5, 1, 1);
  }
  context.resetTransform();
}

const RADIANS = Math.PI / 180;

/** The nudge makes two neighbours round a shared edge that lies on a half the same way. */
const snap = (edge: number): number => Math.round(edge + 1e-4);
