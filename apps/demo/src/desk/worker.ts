import { detectTiles, type Picture } from "@puzzlewerk/jigsaw";
import { serve } from "@puzzlewerk/pool/worker";
import { DECODERS, type Decoded } from "./decoders.js";

const tasks = {
  async decode({ file, format, room }: { file: File; format: keyof typeof DECODERS; room: number }): Promise<Decoded> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      const decoded = DECODERS[format](bytes, room);
      return typeof decoded === "object" && "data" in decoded && decoded.data.length === 0 ? "unreadable" : decoded;
    } catch {
      return "unreadable";
    }
  },
  looksScrambled: (picture: Picture): boolean => detectTiles(picture).sure,
};

export type DeskTasks = typeof tasks;
serve(tasks);
