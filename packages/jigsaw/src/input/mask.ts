import type { Picture } from "@puzzlewerk/imaging";

/** Whether the picture is drawn in one colour, by its alpha. Matching reads colour alone, and would see nothing. */
export function isMask(data: Picture["data"]): boolean {
  let varies = false;
  for (let at = 4; at < data.length; at += 4) {
    if (data[at] !== data[0] || data[at + 1] !== data[1] || data[at + 2] !== data[2]) return false;
    varies ||= data[at + 3] !== data[3];
  }
  return varies;
}

/** A copy with the alpha drawn in black on white. */
export function maskInGrey(data: Picture["data"]): Uint8Array {
  const grey = new Uint8Array(data);
  for (let at = 0; at < grey.length; at += 4) grey[at] = grey[at + 1] = grey[at + 2] = 255 - grey[at + 3];
  return grey;
}
