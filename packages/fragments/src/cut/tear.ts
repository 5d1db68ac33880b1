import { areaOf, type Curve, curveThrough, meanOf, type Point, pointsOf, type Size } from "@puzzlewerk/imaging";

type Random = () => number;

/** A tear has a point at about every so many pixels. */
const SPACING = 1.5;
/** Of so many trial tears, the first is taken that leaves the smaller part a fair share, or else the fairest. */
const TRIALS = 12;
const FAIR_SHARE = 0.3;

/** Tears a sheet into clockwise outlines, by tearing the largest part in two again and again. */
export function tearSheet({ width, height }: Size, count: number, random: Random): Curve[] {
  const corners = pointsOf([0, 0, width, 0, width, height, 0, height]);
  const sheet = corners.flatMap((from, side) => {
    const to = corners[(side + 1) % 4];
    const steps = Math.ceil((side & 1 ? height : width) / SPACING);
    return Array.from({ length: steps }, (_, k) => between(from, to, k / steps));
  });
  const size = Math.sqrt((width * height) / count);
  const parts = [{ points: sheet, area: width * height }];
  while (parts.length < count) {
    const largest = parts.reduce((best, { area }, index) => (area > parts[best].area ? index : best), 0);
    const { points, area } = parts[largest];
    let best = { halves: [] as typeof parts, share: 0 };
    for (let trial = 0; best.share < FAIR_SHARE && (trial < TRIALS || best.share === 0); trial++) {
      const halves = split(points, tearAcross(points, size, random)).map((half) => ({
        points: half,
        area: areaOf(curveThrough(half)),
      }));
      const share = halves.length === 2 ? Math.min(halves[0].area, halves[1].area) / area : 0;
      if (share > best.share) best = { halves, share };
    }
    parts.splice(largest, 1, ...best.halves);
  }
  return parts.map(({ points }) => curveThrough(points));
}

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

/** A line of fractal noise: how far it strays to the side at each distance along an axis. */
interface Tear {
  origin: Point;
  cos: number;
  sin: number;
  stray(along: number): number;
}

/** A tear near the middle of an outline, roughly across its longest extent. Each has a roughness of its own. */
function tearAcross(points: Point[], size: number, random: Random): Tear {
  const centre = meanOf(points);
  let [xx, xy, yy] = [0, 0, 0];
  for (const { x, y } of points) {
    xx += (x - centre.x) ** 2;
    xy += (x - centre.x) * (y - centre.y);
    yy += (y - centre.y) ** 2;
  }
  const angle = Math.atan2(2 * xy, xx - yy) / 2 + Math.PI / 2 + 0.9 * (random() - 0.5);
  const origin = between(centre, points[Math.floor(random() * points.length)], 0.2 * random());
  const slope = 0.07 + 0.13 * random();
  const octaves: { length: number; knots: number[] }[] = [];
  for (let length = size; length > 2 * SPACING; length /= 2) {
    octaves.push({
      length: length * (0.7 + 0.6 * random()),
      knots: Array.from({ length: 257 }, () => 2 * random() - 1),
    });
  }
  const stray = (along: number): number =>
    octaves.reduce((sum, { length, knots }) => {
      const at = along / length + 1e6 + knots[256];
      const [before, after] = [knots[Math.floor(at) & 255], knots[(Math.floor(at) + 1) & 255]];
      return sum + slope * length * (before + (at % 1) * (after - before));
    }, 0);
  return { origin, cos: Math.cos(angle), sin: Math.sin(angle), stray };
}

/** The two parts into which the stretch of a tear about its origin divides an outline, or none if it misses. */
function split(points: Point[], { origin, cos, sin, stray }: Tear): Point[][] {
  const alongOf = ({ x, y }: Point): number => (x - origin.x) * cos + (y - origin.y) * sin;
  const sides = points.map((point) => (point.y - origin.y) * cos - (point.x - origin.x) * sin - stray(alongOf(point)));
  const crossings = points
    .flatMap((point, k) => {
      const next = (k + 1) % points.length;
      if (sides[k] < 0 === sides[next] < 0) return [];
      const at = between(point, points[next], sides[k] / (sides[k] - sides[next]));
      return { next, at, along: alongOf(at) };
    })
    .sort((a, b) => a.along - b.along);
  const after = crossings.findIndex(({ along }) => along > 0);
  if (after % 2 !== 1) return [];
  const [from, to] = [crossings[after - 1], crossings[after]];
  const steps = Math.ceil((to.along - from.along) / SPACING);
  const line = Array.from({ length: steps - 1 }, (_, k) => {
    const along = from.along + ((k + 1) / steps) * (to.along - from.along);
    return { x: origin.x + along * cos - stray(along) * sin, y: origin.y + along * sin + stray(along) * cos };
  });
  const arc = (start: number, end: number): Point[] =>
    start < end ? points.slice(start, end) : [...points.slice(start), ...points.slice(0, end)];
  return [
    [from.at, ...line, to.at, ...arc(to.next, from.next)],
    [to.at, ...line.toReversed(), from.at, ...arc(from.next, to.next)],
  ];
}
