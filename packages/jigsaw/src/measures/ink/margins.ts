import { INK, type InkMaps } from "./ink-maps.js";

/**
 * The evidence, in nats, that each map's left (0) and right (1) side is on the page's frame: a blank margin counts
 * for as much as blanks of its width are rare inside the tiles.
 */
export function marginEvidence(maps: InkMaps): [Float32Array, Float32Array] {
  const { count, width, height, marks } = maps;
  const margins: [Float32Array, Float32Array] = [new Float32Array(count), new Float32Array(count)];
  // By width: the columns at which a blank of at least that width ends.
  const blanks = new Float64Array(width + 2);
  for (let map = 0; map < count; map++) {
    let run = 0;
    for (let x = 0; x < width; x++) {
      const column = maps.columnAt(map, x);
      let ink = 0;
      for (let y = 0; y < height; y++) ink += (marks[column + y] >> INK) & 1;
      // A long side gathers specks and fold marks.
      run = ink > height / 200 ? 0 : run + 1;
      if (run > x) margins[0][map] = run;
      else blanks[run]++;
    }
    margins[1][map] = run;
  }
  for (let run = width; run >= 0; run--) blanks[run] += blanks[run + 1];
  const evidence = (margin: number): number => Math.log((blanks[0] + 1) / (blanks[margin] + blanks[0] / 100 + 1));
  return [margins[0].map(evidence), margins[1].map(evidence)];
}
