import { blankPicture, boxOf, type Picture, pasteOutline } from "@puzzlewerk/imaging";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { type CutOptions, cut, type Scattered, type TruePiece } from "../dist/index.js";

export const INLINE = { workers: 0 };

export const torn = async (name: string, options: CutOptions): Promise<Scattered> =>
  cut(await loadPhoto(name), { pieceSize: 64, ...INLINE, ...options });

/** Several sheets as one puzzle, each torn from a picture of its own. */
export function mixed(sheets: Scattered[]) {
  const pieces = sheets.flatMap(({ truth }, index) =>
    truth.pieces.map((piece) => ({ ...piece, picture: index, group: index })),
  );
  return { pictures: sheets.map(({ picture }) => picture), truth: { version: 1 as const, pieces } };
}

/** One fragment of a sheet, in a picture of its own. */
export function alone(sheet: Picture, piece: TruePiece, index: number): { picture: Picture; piece: TruePiece } {
  const box = boxOf(piece.outline);
  const [dx, dy] = [4 - Math.floor(box.left), 4 - Math.floor(box.top)];
  const picture = blankPicture({ width: Math.ceil(box.right + dx + 4), height: Math.ceil(box.bottom + dy + 4) });
  pasteOutline(picture, sheet, piece.outline, { cos: 1, sin: 0, dx, dy });
  const [a, b, c, d, e, f] = piece.matrix;
  const outline = piece.outline.map((value, at) => value + (at & 1 ? dy : dx));
  const matrix: TruePiece["matrix"] = [a, b, c - a * dx - b * dy, d, e, f - d * dx - e * dy];
  return { picture, piece: { ...piece, picture: index, x: piece.x + dx, y: piece.y + dy, outline, matrix } };
}

/** A transparent sheet as a scanner would show it, on a coloured lid. */
export function onGround(sheet: Picture, colour: [number, number, number]): Picture {
  const { width, height } = sheet;
  const scan = blankPicture({ width: width + 40, height: height + 40 }, colour);
  pasteOutline(scan, sheet, [0, 0, width, 0, width, height, 0, height], { cos: 1, sin: 0, dx: 0, dy: 0 });
  return scan;
}
