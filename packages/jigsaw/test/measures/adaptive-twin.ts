// The adaptive measure in plain float64, written from the formulas of docs/measures.md.
import type { SeamModel } from "../../src/measures/adaptive/model.js";
import type { Tiles } from "../../src/model/tiles.js";

const range = (count) => [...Array(count).keys()];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mix = (...terms) => range(3).map((c) => sum(terms.map(([factor, colour]) => factor * colour[c])));
const outer = (v) => v.map((a) => v.map((b) => a * b));
const addMatrices = (...terms) => range(3).map((r) => mix(...terms.map(([factor, matrix]) => [factor, matrix[r]])));
const clamped = (list, index) => list[Math.min(Math.max(index, 0), list.length - 1)];
const smoothed = (list, index) => sum([1, 2, 3, 2, 1].map((weight, k) => weight * clamped(list, index + k - 2))) / 9;
const determinant = ([[a, b, c], [d, e, f], [g, h, i]]) =>
  a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);

/** A side's size, and the RGB at a place along it (clockwise) and inward. */
export function viewOf({ width, height, data }: Tiles, side: number) {
  const [length, depth] = side % 2 === 0 ? [width, height] : [height, width];
  const rgbAt = (along, inward) => {
    const [x, y] = [
      [along, inward],
      [width - 1 - inward, along],
      [width - 1 - along, height - 1 - inward],
      [inward, height - 1 - along],
    ][side % 4];
    return range(3).map((c) => data[(((side >> 2) * height + y) * width + x) * 4 + c]);
  };
  return { length, depth, rgbAt };
}

function blockStepsOf(tiles: Tiles, side: number) {
  const { length, depth, rgbAt } = viewOf(tiles, side);
  const steps = [8, 16, 24]
    .filter((line) => line < depth)
    .flatMap((line) => range(length).map((along) => mix([1, rgbAt(along, line)], [-1, rgbAt(along, line - 1)])));
  return steps.length === 0 ? Infinity : sum(steps.flat().map((value) => value ** 2)) / steps.length;
}

/** Five lines of colours along a side: four going inward, and the first carried along the contours. */
function linesOf(tiles: Tiles, side: number, model: SeamModel) {
  const { length, depth, rgbAt } = viewOf(tiles, side);
  const colourAt = (along, inward) =>
    model.colours.map((row) => sum(rgbAt(along, inward).map((value, c) => row[c] * value)));
  const last = 3 * Math.max(1, Math.ceil((length - 1) / 3));
  const lines = range(4).map((line) =>
    range(last + 1).map((position) => {
      const exact = (position * (length - 1)) / last;
      const inward = Math.min(line, depth - 1);
      return mix([0.5, colourAt(Math.ceil(exact - 0.5), inward)], [0.5, colourAt(Math.floor(exact + 0.5), inward)]);
    }),
  );
  const rise = (line, p) => mix([0.5, clamped(lines[line], p + 1)], [-0.5, clamped(lines[line], p - 1)]);
  const gradients = range(last + 1).map((p) =>
    range(2).map((line) => [lines[line][p][0] - lines[line + 1][p][0], (rise(line, p)[0] + rise(line + 1, p)[0]) / 2]),
  );
  const products = gradients.map((pair) => sum(pair.map(([across, along]) => across * along)));
  const energies = gradients.map((pair) => sum(pair.map(([across, along]) => along ** 2 + 0.3 * across ** 2)));
  const carried = lines[0].map((colour, p) =>
    mix([1, colour], [smoothed(products, p) / (smoothed(energies, p) + 9), rise(0, p)]),
  );
  return [...lines, carried];
}

/** For each of the four bands: the gradients' covariance, and the predicted value and the activity at each step. */
function describe(tiles: Tiles, side: number, model: SeamModel) {
  const lines = linesOf(tiles, side, model);
  const blockSteps = blockStepsOf(tiles, side);
  const steps = (lines[0].length - 1) / 3;
  const bands = range(4).map((band) => {
    const values = lines.map((line) =>
      range(steps).map((step) =>
        band < 3
          ? mix([1, line[band * steps + step + 1]], [-1, line[band * steps + step]])
          : mix(...range(4).map((k) => [0.25, line[3 * step + k]])),
      ),
    );
    const gradients = range(steps).map((step) => [
      mix([1, values[0][step]], [-1, values[1][step]]),
      band < 3
        ? mix([1.2, values[0][step]])
        : mix([0.6, clamped(values[0], step + 1)], [-0.6, clamped(values[0], step - 1)]),
    ]);
    return { values, gradients, moments: addMatrices(...gradients.flat().map((g) => [1 / steps, outer(g)])) };
  });
  return bands.map(({ values, gradients, moments }, band) => {
    const kind = band < 3 ? 0 : 1;
    const floor = model.floor[kind] + Math.min(model.blockLimit[kind], model.blockGain[kind] * blockSteps);
    const pooled =
      band < 3 ? addMatrices([1 / 2, moments], ...range(3).map((k) => [1 / 6, bands[k].moments])) : moments;
    const covariance = pooled.map((row, r) => row.map((value, c) => (r === c ? value * 1.001 + floor : value)));
    const trace = sum(range(3).map((c) => covariance[c][c]));
    const energies = gradients.map((pair) => sum(pair.flat().map((value) => value ** 2)) + 3 * floor);
    const places = range(steps).map((step) => {
      const local = 0.7 * smoothed(energies, step) + 0.3 * trace;
      const busy = local / (local + model.pivot[kind]);
      const predicted = range(3).map((c) => {
        const differences = [1, 2, 3, 4].map((line) => values[line][step][c] - values[0][step][c]);
        const terms = [values[0][step][c], ...differences.flatMap((d) => [d, d * busy, d * busy ** 2])];
        return sum(terms.map((term, k) => term * model.filters[c][kind][k]));
      });
      return { predicted, activity: local / trace };
    });
    return { covariance, places };
  });
}

/** By channel: the plane through the tile's 4 by 4 blocks, as seen from a side, and their variance about it. */
function planeOf(tiles: Tiles, side: number, model: SeamModel) {
  const { length, depth, rgbAt } = viewOf(tiles, side);
  const quarter = (index, size) => {
    const near = range(Math.max(1, size >> 2)).map((at) => at + ((Math.min(index, 3 - index) * size) >> 2));
    return index < 2 ? near : near.map((at) => size - 1 - at);
  };
  return model.colours.map((row) => {
    const blocks = range(16).map((block) => {
      const pixels = quarter(block % 4, length).flatMap((x) => quarter(block >> 2, depth).map((y) => rgbAt(x, y)));
      const value = sum(pixels.flatMap((rgb) => rgb.map((level, c) => level * row[c]))) / pixels.length;
      return { value, x: (block % 4) / 2 - 0.75, y: 0.75 - (block >> 2) / 2 };
    });
    const mean = sum(blocks.map(({ value }) => value)) / 16;
    const [along, outward] = ["x", "y"].map((axis) => sum(blocks.map((block) => block.value * block[axis])) / 5);
    const roughness = 0.004 + sum(blocks.map(({ value, x, y }) => (value - mean - along * x - outward * y) ** 2)) / 13;
    return { mean, along, outward, roughness };
  });
}

function planeCost(tiles: Tiles, model: SeamModel, side: number, other: number): number {
  const theirs = planeOf(tiles, other, model);
  const { planeMean, planeStep, planeSlope, planeTexture } = model.weights;
  const costs = planeOf(tiles, side, model).map((a, channel) => {
    const [b, kind] = [theirs[channel], Math.min(channel, 1)];
    const spread = a.roughness + b.roughness;
    return (
      planeMean[kind] * Math.log2(1 + (4 * (a.mean - b.mean) ** 2) / spread) +
      planeStep[kind] * Math.log2(1 + (1.6 * (a.mean + a.outward - b.mean - b.outward) ** 2) / spread) +
      planeSlope[kind] * Math.log2(1 + (1.6 * ((a.outward + b.outward) ** 2 + (a.along + b.along) ** 2)) / spread) +
      planeTexture[kind] * Math.log2(spread / 2 / Math.sqrt(a.roughness * b.roughness))
    );
  });
  return sum(costs);
}

export function plainAdaptiveCost(tiles: Tiles, model: SeamModel, side: number, other: number): number {
  const [ours, theirs] = [describe(tiles, side, model), describe(tiles, other, model)];
  const costs = ours.map((a, band) => {
    const [b, kind, sign] = band < 3 ? [theirs[2 - band], 0, -1] : [theirs[3], 1, 1];
    const expected = addMatrices([1, a.covariance], [1, b.covariance]);
    const misses = a.places.map((place, step) => {
      const facing = b.places[b.places.length - 1 - step];
      const weight = (1 / place.activity + 1 / facing.activity) / a.places.length;
      return [weight, outer(mix([1, place.predicted], [-sign, facing.predicted]))];
    });
    const seen = addMatrices([1, expected], ...misses);
    const misfit = (size) => Math.log2(size(seen) / size(expected));
    const texture = (size) =>
      Math.log2(
        size(expected) / Math.sqrt(size(addMatrices([2, a.covariance])) * size(addMatrices([2, b.covariance]))),
      );
    const brightness = (matrix) => matrix[0][0];
    const { colourMisfit, brightnessMisfit, colourTexture, brightnessTexture } = model.weights;
    return (
      colourMisfit[kind] * misfit(determinant) +
      brightnessMisfit[kind] * misfit(brightness) +
      colourTexture[kind] * texture(determinant) +
      brightnessTexture[kind] * texture(brightness)
    );
  });
  return Math.max(0, sum(costs) + planeCost(tiles, model, side, other));
}
