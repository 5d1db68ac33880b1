import { inputChecks, type Picture } from "@puzzlewerk/imaging";
import { FragmentsError } from "./errors.js";

/** The largest input that is accepted: its fragments, and its pixels in all. */
export const LIMITS: { readonly pieces: number; readonly pixels: number } = { pieces: 3000, pixels: 200_000_000 };

export const { checkNumber, checkPixelCount, checkWorkOptions, pictureList, soundPicture } =
  /* @__PURE__ */ inputChecks(FragmentsError, LIMITS.pixels);

export function checkPieceCount(pieces: number): void {
  if (pieces <= LIMITS.pieces) return;
  const [count, limit] = [pieces, LIMITS.pieces].map((each) => each.toLocaleString("en"));
  throw new FragmentsError("too-large", `there are ${count} fragments and the limit is ${limit}; use fewer`);
}

export function checkReference(reference: Picture, shapeOnly = false): Picture {
  if (!shapeOnly) return soundPicture(reference, "the reference");
  const message = "a reference is matched by colour; it cannot be used when judging by shape alone";
  throw new FragmentsError("bad-option", message);
}
