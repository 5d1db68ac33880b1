import { detectTiles, type Picture } from "@puzzlewerk/jigsaw";
import { serve } from "@puzzlewerk/pool/worker";
import { detectPieces } from "@puzzlewerk/shapes";
import { DECODERS, type Decoded } from "./decoders.js";

const MANY_TILES = 200;

const tasks = {
  async decode({ file, format, room }: { file: File; format: keyof typeof DECODERS; room: number }): Promise<Decoded> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      const decoded = DECODERS[format](bytes, room);
      return typeof decoded === "object" && decoded.data.length === 0 ? "unreadable" : decoded;
    } catch {
      return "unreadable";
    }
  },
  detectPieces: (pictures: Picture[]) => detectPieces(pictures),
  hasManySeams(picture: Picture): boolean {
    const { sure, sheet } = detectTiles(picture);
    return sure && sheet.cols * sheet.rows >= MANY_TILES;
  },
};

export type DeskTasks = typeof tasks;
serve(tasks);
