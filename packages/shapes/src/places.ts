import {
  areaOf,
  blankPicture,
  clamp,
  type Drawing,
  distance,
  fitHomography,
  type Homography,
  median,
  type Picture,
  pointAt,
  pointsOf,
  project,
  projectCurve,
  sample,
} from "@puzzlewerk/imaging";
import { soundPicture } from "./checks.js";
import { mapOf, pastePieces } from "./draw/paste.js";
import { ShapesError } from "./errors.js";
import type { Layout } from "./layout.js";
import { picturesOf } from "./stored.js";
import { LIKELY_PLACE } from "./verdict/verdict.js";

/** Cells are drawn as wide as the pieces are, within these bounds. */
const MOST_CELL = 120;
const MOST_PIXELS = 30_000_000;
/** The share of its contrast that the reference keeps beneath the pieces. */
const FADED = 0.35;

/** Draws each piece that has a likely place in that cell, over a faded copy of the reference as seen from above. */
export function renderPlaces(input: Picture | readonly Picture[], layout: Layout, reference: Picture): Drawing {
  const pictures = picturesOf(input, layout);
  const box = soundPicture(reference, "the reference");
  if (!layout.reference)
    throw new ShapesError("bad-layout", "the layout has no places; solve with a reference that shows the pieces");
  const { width, height, cols, rows, corners } = layout.reference;
  if (box.width !== width || box.height !== height) {
    throw new ShapesError(
      "bad-layout",
      `the reference is ${box.width}x${box.height} but was ${width}x${height}; give the one that was used`,
    );
  }
  const placed = layout.pieces.flatMap((piece) => {
    const [place] = piece.places ?? [];
    if (!(place?.chance >= LIKELY_PLACE)) return [];
    const upright = projectCurve(mapOf(piece, { x: 0, y: 0, angle: place.angle, scale: 1 }), piece.corners);
    const [a, b, c, d] = [0, 1, 2, 3].map((k) => pointAt(upright, k - place.turns));
    return {
      piece,
      place,
      size: Math.sqrt(Math.abs(areaOf(upright))),
      aspect: (distance(a, b) + distance(c, d)) / (distance(b, c) + distance(d, a)),
    };
  });
  const size = Math.min(
    median(placed.map((each) => each.size)) || MOST_CELL,
    MOST_CELL,
    Math.sqrt(MOST_PIXELS / (cols * rows)),
  );
  const stretch = Math.sqrt(clamp(median(placed.map(({ aspect }) => aspect)) || 1, 0.5, 2));
  const [across, down] = [size * stretch, size / stretch];
  const drawing = blankPicture({ width: Math.ceil(cols * across), height: Math.ceil(rows * down) });
  pastePieces(
    drawing,
    pictures,
    placed.map(({ piece, place: { col, row, angle }, size: own }) => ({
      piece,
      map: mapOf(piece, { x: (col + 0.5) * across, y: (row + 0.5) * down, angle, scale: size / own }),
    })),
  );
  const frame = [0, 0, drawing.width, 0, drawing.width, drawing.height, 0, drawing.height];
  fillBehind(drawing, box, fitHomography(pointsOf(frame), pointsOf(corners)));
  return drawing;
}

function fillBehind({ width, height, data }: Drawing, reference: Picture, toReference: Homography): void {
  const colour = new Float64Array(4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const open = 1 - data[at + 3] / 255;
      if (open === 0) continue;
      const spot = project(toReference, { x: x + 0.5, y: y + 0.5 });
      sample(reference, spot.x, spot.y, colour);
      for (let k = 0; k < 3; k++) data[at + k] += open * (255 - FADED * (255 - colour[k]) - data[at + k]);
      data[at + 3] = 255;
    }
  }
}
