import type { Size } from "@puzzlewerk/jigsaw";

/** Where a sprite's centre lies, in the scene's pixels, and its clockwise turn in degrees. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
  scale: number;
  /** -1 flips it left to right before it is turned. */
  flip?: number;
}

/** A piece's pixels: a rectangle of an image. */
export interface Sprite extends Size {
  image: CanvasImageSource;
  left: number;
  top: number;
}

/** A pose for each sprite, within a frame. */
export interface Placement extends Size {
  poses: Pose[];
}

/** What a stage shows. When only the placement changes, the sprites fly there. */
export interface Scene {
  sprites: Sprite[];
  /** How the pieces lay in the input. */
  before: Placement;
  now: Placement;
}

export const upright = (x: number, y: number): Pose => ({ x, y, angle: 0, scale: 1 });

/** Sets boxes side by side in lines, and returns the top left corner of each. */
export function shelve(boxes: readonly Size[], gap: number): Size & { corners: { x: number; y: number }[] } {
  const area = boxes.reduce((sum, box) => sum + (box.width + gap) * (box.height + gap), 0);
  const lineWidth = boxes.reduce((widest, box) => Math.max(widest, box.width), Math.sqrt(1.5 * area));
  let [x, y, width, height] = [0, 0, 1, 1];
  const corners = boxes.map((box) => {
    if (x + box.width > lineWidth) [x, y] = [0, height + gap];
    const corner = { x, y };
    [width, height] = [Math.max(width, x + box.width), Math.max(height, y + box.height)];
    x += box.width + gap;
    return corner;
  });
  return { width, height, corners };
}

/** Whole pictures, side by side. */
export function sceneOfPictures(images: readonly (ImageBitmap | OffscreenCanvas)[]): Scene {
  const sprites = images.map((image) => ({ image, left: 0, top: 0, width: image.width, height: image.height }));
  const { corners, ...size } = shelve(images, Math.min(images[0].width, images[0].height) / 10);
  const poses = corners.map(({ x, y }, index) => upright(x + images[index].width / 2, y + images[index].height / 2));
  const placement = { ...size, poses };
  return { sprites, before: placement, now: placement };
}
