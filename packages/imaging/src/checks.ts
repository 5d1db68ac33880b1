import { lengthFaultText, type Picture, pictureFault } from "./pixels/picture.js";

/** A package's own class of errors. */
export type InputError = new (code: "bad-picture" | "bad-option" | "too-large", message: string) => Error;

/** The checks of a package that takes pictures. Each throws an error that names the cause and the cure. */
export interface InputChecks {
  /** Refuses a numeric option that is given and out of its range. It must be whole, unless `whole` is false. */
  checkNumber(name: string, value: number | undefined, least: number, most: number, whole?: boolean): void;
  /** Refuses more pixels than the limit. */
  checkPixelCount(pixels: number, subject: string, cure: string): void;
  /** Refuses unsound settings of a long call. */
  checkWorkOptions(options: { workers?: number; seed?: number; createWorker?: unknown }): void;
  /** A picture as a plain object, once it is known to be sound. `before` counts the pixels of the input before it. */
  soundPicture(picture: Picture, subject: string, before?: number): Picture;
  /** One picture or several, as a list of plain objects, once they are known to be sound. */
  pictureList(input: Picture | readonly Picture[]): Picture[];
}

/** Checks that throw a `Fault`, and accept up to `mostPixels` in all. */
export function inputChecks(Fault: InputError, mostPixels: number): InputChecks {
  const checks: InputChecks = {
    checkNumber(name, value, least, most, whole = true) {
      if (value === undefined) return;
      if ((whole ? Number.isInteger(value) : Number.isFinite(value)) && value >= least && value <= most) return;
      const range = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of at least ${least}` : "";
      throw new Fault("bad-option", `${name} must be a ${whole ? "whole " : ""}number${range}, not ${value}`);
    },

    checkPixelCount(pixels, subject, cure) {
      if (pixels <= mostPixels) return;
      const [count, limit] = [pixels, mostPixels].map((each) => each.toLocaleString("en"));
      throw new Fault("too-large", `${subject} has ${count} pixels and the limit is ${limit}; ${cure}`);
    },

    checkWorkOptions({ workers, seed, createWorker }) {
      checks.checkNumber("workers", workers, 0, Infinity);
      checks.checkNumber("seed", seed, -Infinity, Infinity);
      if (createWorker !== undefined && typeof createWorker !== "function") {
        throw new Fault("bad-option", "createWorker must be a function that returns a new Worker");
      }
    },

    soundPicture(picture, subject, before = 0) {
      const fault = pictureFault(picture);
      if (fault === "malformed") {
        throw new Fault("bad-picture", `${subject} must be { width, height, data } with RGBA bytes, like an ImageData`);
      }
      const { width, height, data } = picture;
      checks.checkPixelCount(before + width * height, "the input", "scale it down");
      if (fault) throw new Fault("bad-picture", `${subject} ${lengthFaultText(picture)}`);
      return { width, height, data };
    },

    pictureList(input) {
      const list: readonly Picture[] = Array.isArray(input) ? input : [input];
      if (list.length === 0) throw new Fault("bad-picture", "the list of pictures is empty; give at least one");
      let pixels = 0;
      return list.map((picture, index) => {
        const sound = checks.soundPicture(picture, Array.isArray(input) ? `picture ${index}` : "the picture", pixels);
        pixels += sound.width * sound.height;
        return sound;
      });
    },
  };
  return checks;
}
