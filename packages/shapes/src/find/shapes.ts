import {
  areaOf,
  boxOf,
  distance,
  encloses,
  median,
  middleOf,
  type Picture,
  type Point,
  pointAt,
  quantile,
  Scene,
  type SceneView,
  type Silhouette,
  weightedMedian,
} from "@puzzlewerk/imaging";
import { recoverFaint } from "./faint/recover.js";
import { type Gauge, pitchesOf } from "./pieces.js";
import { grown, isWithin, overlap, Reader, type Reading } from "./readings.js";
import { cellsOf } from "./sections.js";
import { isPiece, LARGEST, MOST_COST, type Shape, SMALLEST, shapeOf } from "./shape.js";
import { separate } from "./touching.js";

/** A first look takes this many of the things. */
const SAMPLE = 40;
/** A piece whose corners cost less than this is traced as well as it can be. */
const CLEAN_COST = 14;
const SOUND_COST = 20;
/** As multiples of a piece's area: what is litter, and the most that is traced a second time. */
const LITTER = 0.2;
const MOST_RETRIED = 12;
const READINGS_RETRIED = 7;
const MOST_RETRIES = 150;

const PROBES = 10;
/** Among so few pieces, each is traced under several readings, however sound it seems. */
const FEW_PIECES = 20;
const USUAL_SHADOW = 0.25;
const STRICT_THRESHOLD = 34;
/** A poor shape's edge is softer than a good piece's by at most this, as a logarithm. */
const STAIN_SOFTNESS = 1.5;

interface Look {
  reading: Reading;
  view: SceneView;
  things: Silhouette[];
  sample: Shape[];
  /** A usual piece's area; `NaN` if nothing lies there. */
  usual: number;
  isClean: boolean;
  merit: number;
}

/** Finds all that might be a piece in one picture. One that shows only joined sections needs a `gauge`. */
export function findShapes(picture: Picture, gauge?: Gauge): Shape[] {
  // A first look tells the pieces' size and whether anything is amiss. Shadows may run pieces together.
  const scene = new Scene(picture);
  const plain = lookAt(scene, 0);
  const shaded = plain.isClean || scene.isTransparent ? plain : lookAt(scene, USUAL_SHADOW);
  const look = shaded.merit > plain.merit ? shaded : plain;
  const { reading: first, view, things, sample } = look;
  const [usual, isClean] = gauge ? [gauge.usual, false] : [look.usual, look.isClean];
  if (!usual) return sample;
  const sizeable = sample.filter(({ area, cutOff }) => area > LITTER * usual && !cutOff);
  if (isClean && things.length <= SAMPLE && sizeable.length < 4) return sample;

  // The reading that traces a few pieces best serves for the whole picture.
  const reader = new Reader(scene, usual);
  const readings = scene.isTransparent ? [first] : reader.rank(first, probesAmong(sizeable, usual), isClean);
  const [best] = readings;
  const bestView = best.shadow === first.shadow ? view : scene.view(best.shadow);
  const traced = best === first && !gauge ? things : bestView.trace(best.threshold, usual);
  const shapes = traced
    .filter(({ outline }) => areaOf(outline) > 0.1 * usual)
    .map((rough) => reader.shapeOf(rough, best));

  // What is too large for a piece is a joined section, or pieces that touch. What still fails gets other readings.
  const pitches = gauge?.pitches ?? pitchesOf(shapes.filter(isPiece));
  let sections = 0;
  const parted = shapes.flatMap((shape) => {
    if (shape.area < 1.3 * usual) return [shape];
    const parts = shape.cutOff ? [shape] : separate(picture, shape, usual);
    if (shape.cutOff || !pitches || shape.area < 1.5 * usual || (parts.length > 1 && parts.every(isPiece)))
      return parts;
    const cells = cellsOf(picture, shape, pitches, sections);
    if (!cells) return parts;
    sections++;
    return cells;
  });
  const found = withoutStains(
    scene,
    retried(reader, parted, readings.slice(1, READINGS_RETRIED + 1), !isClean && parted.length <= FEW_PIECES),
  );
  if (isClean || scene.isTransparent) return found;
  const all = [...found, ...overlooked(reader, bestView, best, found)];
  return pitches ? recoverFaint(scene, all, plain, usual, pitches) : all;
}

/** Pieces on a patch of ground of another shade are lost with it, unless the threshold is stricter. */
function overlooked(reader: Reader, view: SceneView, { shadow, threshold }: Reading, known: Shape[]): Shape[] {
  const reading = { shadow, threshold: Math.max(2 * threshold, STRICT_THRESHOLD) };
  const taken = known.filter(({ area }) => area > SMALLEST * reader.usual).map(({ outline }) => outline);
  const boxes = taken.map(boxOf);
  const isTaken = (point: Point): boolean =>
    boxes.some((box, at) => isWithin(point, box) && encloses(taken[at], point));
  return view
    .trace(reading.threshold, reader.usual)
    .filter(({ outline, cutOff }) => !cutOff && !isTaken(middleOf(outline)))
    .flatMap((rough) => separate(reader.scene.picture, reader.shapeOf(rough, reading), reader.usual))
    .filter((shape) => isPiece(shape) && shape.cost < SOUND_COST && !isTaken(middleOf(shape.outline)));
}

/** Drops poor shapes whose edges are far softer than the good pieces': they are patches of light on the ground. */
function withoutStains(scene: Scene, shapes: Shape[]): Shape[] {
  const isGood = (shape: Shape): boolean => isPiece(shape) && shape.cost < CLEAN_COST && !shape.section;
  const usual = median(shapes.filter(isGood).map(({ outline }) => scene.steepness(outline)));
  return shapes.filter(
    (shape) => isGood(shape) || shape.section || !(scene.steepness(shape.outline) < usual - STAIN_SOFTNESS),
  );
}

/** Traces the scene with one allowance for shadows, and looks closely at a sample of what lies there. */
function lookAt(scene: Scene, shadow: number): Look {
  const view = scene.view(shadow);
  const reading = { shadow, threshold: view.threshold() };
  const things = view.trace(reading.threshold);
  const areas = things.map(({ outline }) => areaOf(outline));
  const least = things.length > SAMPLE ? weightedMedian(areas, Math.sqrt) / 30 : 0;
  const sizeable = things.filter((_, at) => areas[at] >= least);
  const stride = Math.ceil(sizeable.length / SAMPLE);
  const sample = sizeable
    .filter((_, at) => at % stride === 0)
    .map((rough) => shapeOf(scene.picture, scene.sharpen(rough, shadow)));
  // Chance shapes pass for pieces too, but seldom for good ones.
  const pieces = sample.filter(isPiece);
  const costs = pieces.map(({ cost }) => cost);
  const good = pieces.filter(({ cost }) => cost <= Math.max(CLEAN_COST, 2 * quantile(costs, 0.1)));
  const whole = sample.filter(({ cutOff }) => !cutOff);
  const usual = weightedMedian(
    (good.length > 0 ? good : whole).map(({ area }) => area),
    Math.sqrt,
  );
  const isClean = whole.every((shape) => shape.area <= LITTER * usual || (isPiece(shape) && shape.cost < CLEAN_COST));
  const merit = stride * good.reduce((sum, { cost }) => sum + MOST_COST - cost, 0);
  return { reading, view, things, sample, usual, isClean, merit };
}

/** A few things of about a piece's size, from all over the picture, since the light varies across it. */
function probesAmong(shapes: Shape[], usual: number): Shape[] {
  const single = shapes.filter(({ area }) => area > SMALLEST * usual && area < LARGEST * usual);
  return single.filter((_, at) => at % Math.ceil(single.length / PROBES) === 0);
}

/** Traces the surroundings of each failed or poor shape under other readings, and keeps what is more like pieces. */
function retried(reader: Reader, shapes: Shape[], readings: Reading[], all: boolean): Shape[] {
  if (readings.length === 0) return shapes;
  const { usual, scene } = reader;
  const poor = Math.max(
    CLEAN_COST,
    1.6 * (median(shapes.filter((each) => isPiece(each) && !each.section).map(({ cost }) => cost)) || 0),
  );
  const isSound = (shape: Shape): boolean => isPiece(shape) && shape.cost <= Math.min(poor, SOUND_COST);
  const failures = shapes.filter(
    (shape) =>
      (!isSound(shape) || (all && !shape.section)) &&
      shape.area > LITTER * usual &&
      (shape.area < MOST_RETRIED * usual || !shape.cutOff),
  );
  const current = new Set(shapes);
  const [strictest] = readings.toSorted((a, b) => b.threshold - a.threshold);
  for (const failure of failures.sort((a, b) => b.area - a.area).slice(0, MOST_RETRIES)) {
    if (!current.has(failure) || (failure.cutOff && failure.area < SMALLEST * usual)) continue;
    const trace = reader.tracerOf(
      grown(boxOf(failure.outline), (failure.area < 0.7 * usual ? 1 : 0.5) * Math.sqrt(usual)),
    );
    const near = [...current].filter((other) => other !== failure && isPiece(other) && overlap(other, failure));
    const isNew = ({ outline }: Silhouette): boolean =>
      !near.some((other) => encloses(outline, middleOf(other.outline)));
    let best = { shapes: [failure], merit: 1.05 * reader.meritOf([failure]) };
    // Something vast is most likely a patch of ground of another shade, which only a stricter reading clears.
    for (const reading of failure.area < MOST_RETRIED * usual ? readings : [strictest]) {
      const found = trace(reading)
        .filter((rough) => overlap(rough, failure) && areaOf(rough.outline) < failure.area + LARGEST * usual)
        .flatMap((rough) => separate(scene.picture, reader.shapeOf(rough, reading), usual))
        .filter((shape) => overlap(shape, failure) && isNew(shape) && !isAmong(shape, current, failure));
      const merit = reader.meritOf(found);
      if (merit > best.merit) best = { shapes: found, merit };
      if (!all && best.shapes.every(isSound)) break;
    }
    if (best.shapes[0] === failure) continue;
    for (const other of current) {
      const isScrap = !isPiece(other) && other.area < usual && best.shapes.some((shape) => overlap(shape, other));
      if (isScrap || other === failure) current.delete(other);
    }
    for (const shape of best.shapes) current.add(shape);
  }
  return [...current];
}

/** Whether a shape is another tracing of a piece that is already known. */
function isAmong({ outline, area }: Shape, known: Set<Shape>, except: Shape): boolean {
  const middle = middleOf(outline);
  const isNear = (other: Shape): boolean =>
    distance(middle, pointAt(other.outline, 0)) < 2 * Math.sqrt(area) &&
    distance(middle, middleOf(other.outline)) < 0.5 * Math.sqrt(area);
  return [...known].some((other) => other !== except && isPiece(other) && isNear(other));
}
