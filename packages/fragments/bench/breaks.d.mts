import type { Layout, Matrix, Picture } from "../src/index.js";

type Flaw =
  | "bend"
  | "grain"
  | "wear"
  | "chips"
  | "bevel"
  | "scuff"
  | "fade"
  | "tint"
  | "soil"
  | "gape"
  | "blunt"
  | "ragged"
  | "rows"
  | "missing";
export type Kind = Partial<Record<Flaw, number>>;

export const KINDS: Record<string, Kind>;
export function shatter(
  photo: Picture,
  kind: Kind,
  options: { pieces: number; size?: number; seed?: number },
): { pictures: Picture[]; truth: { version: 1; pieces: Record<string, Matrix> } };
export function named(layout: Layout): Layout;
