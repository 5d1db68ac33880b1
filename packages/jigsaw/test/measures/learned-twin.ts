// The learned measure's network in plain float64, for tiles that lie in no sheet.
import { viewOf } from "./adaptive-twin.js";

const range = (count, from = 0) => Array.from({ length: count }, (_, at) => from + at);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
const squashed = (value) => value / Math.sqrt(1 + value ** 2 / 36);
const YCC = [
  [0.299, 0.587, 0.114],
  [-0.1687, -0.3313, 0.5],
  [0.5, -0.4187, -0.0813],
];

function through({ bytes, unit }, inputs) {
  const weights = new Int8Array(Buffer.from(bytes, "base64"));
  const outputs = weights.length / inputs.length;
  return range(outputs).map((out) => unit * sum(inputs.map((value, at) => value * weights[at * outputs + out])));
}

function windowsOf({ tiles, bleed, gap, grain }, side) {
  const { length, depth, rgbAt } = viewOf(tiles, side);
  let count = Math.ceil(length / 4);
  if (count % 2 === 1 && length % 2 === 1) count++;
  const startOf = (index) => Math.floor((index * (length - 4)) / (count - 1));
  return range(count).map((index) => {
    const start = 2 * index < count ? startOf(index) : length - 4 - startOf(count - 1 - index);
    const at = (x, line, c) =>
      dot(YCC[c], rgbAt(Math.min(Math.max(start + x - 4, 0), length - 1), Math.min(line, depth - 1))) - (c ? 0 : 128);
    const over = (xs, lines, c) => mean(xs.flatMap((x) => lines.map((line) => at(x, line, c))));
    const colour = range(3).map((c) => over(range(6, 3), [0], c));
    const step = (bands, band, xs, c) => over(xs, bands[band], c) - (band ? over(xs, bands[band - 1], c) : colour[c]);
    const lumas = range(5).flatMap((band) => range(12).map((x) => step([[0], [1], [2], [3], [4, 5]], band, [x], 0)));
    const pooled = range(16).map((k) =>
      range(3).map((c) => step([[0], [1], [2, 3], range(4, 4)], k >> 2, range(3, 3 * (k % 4)), c)),
    );
    const luma = Math.sqrt(0.3 + mean(lumas.slice(0, 36).map((value) => value ** 2)));
    const chroma = Math.sqrt(0.1 + mean(pooled.flatMap(([, cb, cr]) => [cb ** 2, cr ** 2])));
    const inputs = [
      ...lumas.slice(0, 36).map((value) => value / luma),
      ...pooled.flatMap((values) => values.map((value, c) => squashed(value / (c ? chroma : luma)))),
      ...lumas.slice(36).map((value) => squashed(value / luma)),
      ...Array(24).fill(0),
      ...[0.6 * Math.log2(luma / 4), 0.8 * Math.log2(chroma), 0, 0, colour[0] / 64, colour[1] / 32, colour[2] / 32],
      ...[0, 0, Number(index === 0), Number(index === count - 1), 0, 0, 0, 0, 0, bleed / 2, Math.sqrt(gap), grain, 1],
    ];
    return { inputs, colour, units: [luma, luma, luma, luma, chroma, chroma, chroma, 1] };
  });
}

/** For each window and group: the three predicted values, their variance, and a bias. */
function embed(facts, { layers, head }, side) {
  const rectified = (values) => values.map((value) => Math.max(0, value));
  return windowsOf(facts, side).map(({ inputs, colour, units }) => {
    const first = rectified(through(layers[0], inputs));
    const second = rectified(through(layers[1], [...inputs.slice(-20), ...first]));
    const outputs = through(layers[2], [...second, ...inputs.slice(0, 84)]);
    return units.map((unit, group) => {
      const [half, lane] = [group >> 2, group % 4];
      const output = (index) => outputs[20 * half + 4 * index + lane];
      const gains = (index) => range(3).map((c) => head[36 * half + 12 * index + 4 * c + lane]);
      return {
        values: range(3).map((index) => unit * output(index) + dot(gains(index), colour)),
        variance: 0.01 + (unit * Math.exp(Math.asinh(output(3)))) ** 2,
        bias: output(4) ** 2,
      };
    });
  });
}

export function plainNetworkCost(facts, weights, side, other) {
  const theirs = embed(facts, weights, other).reverse();
  const terms = embed(facts, weights, side).flatMap((groups, window) =>
    groups.map((a, group) => {
      const b = theirs[window][group];
      const spread = a.variance + b.variance;
      const distance = sum([0, 2, 1].map((facing, index) => (a.values[index] - b.values[facing]) ** 2));
      const texture = Math.log2(spread / 2 / Math.sqrt(a.variance * b.variance));
      const misfit = Math.log2(1 + distance / spread);
      return weights.head[72 + group] * misfit + weights.head[80 + group] * texture + a.bias + b.bias;
    }),
  );
  return sum(terms) * (theirs.length / 7) ** (weights.lengthPower - 1);
}
