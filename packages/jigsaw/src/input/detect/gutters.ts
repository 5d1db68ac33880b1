import { type Division, SMALLEST_FOUND } from "./division.js";
import type { Profile } from "./profile.js";

interface Run {
  start: number;
  end: number;
}

/** The most texture that a grid line may have: little in a lossless file, more in a JPEG. */
const LEVELS = [0.1, 0.25, 0.45];
/** The first and last tile may be this much smaller than the rest, where a frame is drawn over them. */
const SLACK = 2;

/** Finds evenly spaced grid lines or gutters of one colour. */
export function divideByGutters({ texture }: Profile): Division | undefined {
  for (const level of LEVELS) {
    const runs = runsAbove(texture, level);
    const division = runs.length > 1 ? evenDivision(runs) : undefined;
    if (division && hasSharpEdges(runs, texture, level)) return division;
  }
  return undefined;
}

function runsAbove(texture: Float32Array, level: number): Run[] {
  const runs: Run[] = [];
  texture.forEach((value, line) => {
    if (value <= level) return;
    const last = runs.at(-1);
    if (last?.end === line) last.end++;
    else runs.push({ start: line, end: line + 1 });
  });
  return runs;
}

function evenDivision(runs: Run[]): Division | undefined {
  const lengths = runs.map(({ start, end }) => end - start);
  const gutter = runs[1].start - runs[0].end;
  const usual = runs.length > 2 ? lengths[1] : Math.min(...lengths);
  const pitch = usual + gutter;
  const even = runs.every(
    ({ start }, index) =>
      index === 0 || (start === runs[1].start + (index - 1) * pitch && start - runs[index - 1].end === gutter),
  );
  // Gaps wider than this lie between lines of text.
  if (!even || usual < SMALLEST_FOUND || gutter > usual / 2) return undefined;

  const [first, last] = [lengths[0], lengths[runs.length - 1]];
  if (Math.max(first, last) > usual + Math.max(gutter, SLACK)) return undefined;
  const [keepFirst, keepLast] = [first, last].map((length) => length >= usual - SLACK);
  const count = runs.length - Number(!keepFirst) - Number(!keepLast);
  if (count < 2) return undefined;
  const [lead, trail] = [keepFirst ? Math.max(usual - first, 0) : 0, keepLast ? Math.max(usual - last, 0) : 0];
  const size = usual - lead - trail;
  const start = runs[1].start - (keepFirst ? pitch : 0) + lead;
  return size < SMALLEST_FOUND ? undefined : { start, size, gutter: pitch - size, count, merit: 1, clear: true };
}

/** Tiles are busy right up to a gutter. Text and natural stripes fade out. */
function hasSharpEdges(runs: Run[], texture: Float32Array, level: number): boolean {
  const meanOf = (lines: number[]): number => lines.reduce((sum, line) => sum + texture[line], 0) / lines.length;
  const edges = [runs.slice(1).map(({ start }) => start), runs.slice(0, -1).map(({ end }) => end - 1)];
  return edges.every((lines) => meanOf(lines) > 0.45 + level / 2);
}
