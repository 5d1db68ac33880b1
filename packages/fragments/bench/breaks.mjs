// Breaks that the package's own cutter does not make: the cells of a warped Voronoi diagram, with the flaws of real
// fragments. Tests, the benchmark and the fitting script use them, so that nothing depends on one kind of edge.
import { blankPicture, sample } from "@puzzlewerk/imaging";
import { randomLcg, randomNormal } from "d3-random";

/**
 * Lengths are shares of a fragment's width.
 *   bend, grain  how far cracks wander, and how jagged they are
 *   wear, chips  what every edge has lost, and the most that it has lost here and there
 *   gape, blunt  the most by which a crack is wider than others, and the most that is lost where cracks meet
 *   ragged       how uneven the picture's own border is; it then has a frame of one colour
 *   bevel        torn paper: its white core sticks out on one side of a tear, and lay under the other
 *   scuff        the print has come off along the edges
 *   fade, tint   the contrast that is lost, and by how much the light differs between fragments
 *   soil         how much darker the edges are
 *   rows         from 0 to 1, how nearly the fragments lie in rows and columns
 *   missing      the share of fragments that are lost
 */
export const KINDS = {
  smooth: { bend: 0.2 },
  jagged: { bend: 0.15, grain: 0.8, wear: 0.01 },
  straight: { wear: 0.004, chips: 0.008 },
  paper: { bend: 0.15, grain: 0.4, bevel: 0.07, tint: 0.02 },
  scuffed: { bend: 0.15, grain: 0.4, scuff: 0.06 },
  plaster: { bend: 0.15, grain: 0.6, wear: 0.008, chips: 0.04, fade: 0.5, tint: 0.03 },
  fresco: { bend: 0.15, grain: 0.7, chips: 0.03, gape: 0.03, blunt: 0.2, ragged: 0.03, soil: 0.3, fade: 0.2 },
  ruin: { bend: 0.15, grain: 0.6, wear: 0.015, chips: 0.05, fade: 0.3, tint: 0.03, missing: 0.2 },
  eroded: { bend: 0.08, grain: 0.3, wear: 0.04, chips: 0.01, missing: 0.1 },
};

const CORE = [238, 235, 226];
const FRAME = [120, 90, 70];
const NOISE = 2;

/** Smooth noise from -1 to 1, with features one unit wide. */
function noiseOf(random) {
  const knots = Float32Array.from({ length: 4096 }, () => 2 * random() - 1);
  const knot = (col, row) => knots[((row & 63) << 6) | (col & 63)];
  return (x, y) => {
    const col = Math.floor(x);
    const row = Math.floor(y);
    const u = (x - col) ** 2 * (3 - 2 * (x - col));
    const v = (y - row) ** 2 * (3 - 2 * (y - row));
    const above = knot(col, row) + u * (knot(col + 1, row) - knot(col, row));
    return above + v * (knot(col, row + 1) + u * (knot(col + 1, row + 1) - knot(col, row + 1)) - above);
  };
}

/** Random points, of which no two are very close; or with `rows`, points near those of a grid. */
function sitesOf(count, width, height, rows, random) {
  const sites = [];
  const cols = Math.round(width);
  for (let k = 0; rows > 0 && k < count; k++) {
    const [col, row] = [k % cols, Math.floor(k / cols)].map((at) => at + 0.5 + (1 - rows) * (random() - 0.5));
    sites.splice(Math.floor((k + 1) * random()), 0, {
      x: (col * width) / cols,
      y: (row * height) / Math.ceil(count / cols),
    });
  }
  while (sites.length < count) {
    const [x, y] = [width * random(), height * random()];
    if (sites.every((site) => Math.hypot(site.x - x, site.y - y) > 0.55)) sites.push({ x, y });
  }
  return sites;
}

/** One picture for each fragment, `size` pixels wide, and their key by index. */
export function shatter(photo, kind, { pieces, size = 90, seed = 1 }) {
  const { bend = 0, grain = 0, wear = 0, chips = 0, bevel = 0, scuff = 0, fade = 0, tint = 0, missing = 0 } = kind;
  const { soil = 0, rows = 0, gape = 0, blunt = 0, ragged = 0 } = kind;
  const random = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const normal = randomNormal.source(random)();
  const unit = Math.sqrt((photo.width * photo.height) / pieces);
  const [width, height] = [photo.width / unit, photo.height / unit];
  const sites = sitesOf(pieces, width, height, rows, random);
  const [warpX, warpY, flaws] = [0, 1, 2].map(() => noiseOf(random));
  const warp = (noise, x, y) => {
    let sum = noise(1.5 * x, 1.5 * y);
    for (let k = 2; k <= 16; k *= 2) sum += (grain * noise(1.6 * k * x + k, 1.6 * k * y - k)) / k;
    return bend * sum;
  };

  function draw(site, index) {
    const walls = sites.flatMap(({ x, y }, other) => {
      const apart = Math.hypot(x - site.x, y - site.y);
      const wall = { other, nx: (x - site.x) / apart, ny: (y - site.y) / apart, at: apart / 2 };
      return other !== index && apart < 3.5 ? [wall] : [];
    });
    let across = -1;
    let second = 0;
    /** How far inside the fragment a point lies. Sets the neighbour `across` the nearest crack, and the `second` depth. */
    const depthAt = (x, y) => {
      const u = x + warp(warpX, x, y) - site.x;
      const v = y + warp(warpY, x, y) - site.y;
      let depth = Infinity;
      second = Infinity;
      for (const { other, nx, ny, at } of walls) {
        second = Math.min(second, Math.max(depth, at - u * nx - v * ny));
        if (at - u * nx - v * ny >= depth) continue;
        depth = at - u * nx - v * ny;
        across = other;
      }
      return depth;
    };
    const marginAt = (x, y) =>
      Math.min(x, y, width - x, height - y) -
      (ragged && ragged * (1 + flaws(3 * x, 3 * y) + 0.3 * flaws(11 * x, 11 * y)));
    const angle = 2 * Math.PI * random();
    const [cos, sin, gain] = [Math.cos(angle), Math.sin(angle), 1 + tint * normal()];
    const inside = [];
    for (let u = -2.5; u < 2.5; u += 0.08) {
      for (let v = -2.5; v < 2.5; v += 0.08) {
        const [x, y] = [site.x + cos * u - sin * v, site.y + sin * u + cos * v];
        if (marginAt(x, y) > -0.1 && depthAt(x, y) > -0.12 - bevel) inside.push([u, v]);
      }
    }
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((extreme) => extreme(...inside.map((point) => point[axis]))),
    );
    const picture = blankPicture({ width: Math.ceil((right - left) * size), height: Math.ceil((bottom - top) * size) });
    const [dx, dy] = [site.x + cos * left - sin * top, site.y + sin * left + cos * top];
    const colour = new Float64Array(4);
    for (let pixel = 0; 4 * pixel < picture.data.length; pixel++) {
      const u = ((pixel % picture.width) + 0.5) / size;
      const v = (Math.floor(pixel / picture.width) + 0.5) / size;
      const x = dx + cos * u - sin * v;
      const y = dy + sin * u + cos * v;
      const margin = marginAt(x, y);
      const depth = margin < -0.02 ? -1 : depthAt(x, y);
      if (depth < -0.02 - bevel) continue;
      const own = flaws(5 * x + 7.3 * index, 5 * y) + 0.4 * flaws(14 * x, 14 * y + 3.1 * index);
      const open = gape * Math.max(0, flaws(1.1 * x + 20, 1.1 * y) + 0.4 * Math.sin(index * across + index + across));
      const tip = blunt * Math.max(0, 1 - second / 0.3) ** 2 * (0.5 + 0.5 * flaws(1.7 * x, 1.7 * y + 20)) ** 2;
      const left = depth - wear - chips * Math.max(0, own) ** 2 - open - tip;
      const slope = (index < across ? 1 : -1) * (flaws(2 * x, 2 * y) + 0.3 * flaws(9 * x, 9 * y));
      const alpha = 0.5 + size * Math.min(margin, left + bevel * Math.max(0, slope));
      if (alpha <= 0) continue;
      const bare = bevel + scuff > 0 && left < scuff * (0.4 + 0.5 * own);
      sample(photo, unit * x, unit * y, colour);
      if (ragged > 0 && margin < 0.06) colour.set(FRAME);
      const shade = soil > 0 && left < 0.1 ? 1 - soil * (0.6 + 0.4 * own) * Math.exp(-50 * Math.max(left, 0)) : 1;
      for (let c = 0; c < 3; c++) {
        const value = bare ? CORE[c] : colour[c] + fade * (170 - colour[c]);
        picture.data[4 * pixel + c] = gain * shade * value + NOISE * 3.5 * (random() - 0.5);
      }
      picture.data[4 * pixel + 3] = 255 * Math.min(alpha, 1);
    }
    return { picture, matrix: [cos, -sin, size * dx, sin, cos, size * dy] };
  }

  const kept = sites.slice(Math.round(missing * pieces)).map((site) => draw(site, sites.indexOf(site)));
  return {
    pictures: kept.map(({ picture }) => picture),
    truth: { version: 1, pieces: Object.fromEntries(kept.map(({ matrix }, index) => [index, matrix])) },
  };
}

/** A layout whose pictures are named as `shatter`'s key names them. */
export const named = (layout) => ({
  ...layout,
  pictures: layout.pictures.map((picture, index) => ({ ...picture, file: `${index}` })),
});
