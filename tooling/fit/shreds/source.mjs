import { LAYERS, weightCount } from "../../../packages/jigsaw/dist/shreds/network.js";

const short = (value) => Number(value.toPrecision(4));

/** Weights go to one byte each, with a scale for each of the layer's outputs. */
function packed(parameters, layer) {
  const weights = parameters.slice(0, weightCount(layer));
  const scale = Array.from({ length: layer.outputs }, (_, output) =>
    short(Math.max(...weights.filter((_, at) => at % layer.outputs === output).map(Math.abs)) / 127),
  );
  const bytes = Buffer.from(Array.from(weights, (weight, at) => 128 + Math.round(weight / scale[at % layer.outputs])));
  return { scale, weights: bytes.toString("base64"), biases: Array.from(parameters.slice(weights.length), short) };
}

/** The text of packages/jigsaw/src/shreds/weights.ts, from each layer's parameters. */
export const sourceOf = (layers, blank) => `// Made by tooling/fit/shreds, from made-up documents alone.

/** The nats that a step of blank paper gives for its partner's being blank too. */
export const BLANK_EVIDENCE = ${short(blank)};

/** By layer. A weight is a byte of the base64 text, less 128, times the scale of its output. */
// biome-ignore format: made by a script
export const PARAMETERS: readonly { scale: number[]; weights: string; biases: number[] }[] = [
${LAYERS.map((layer, index) => `  ${JSON.stringify(packed(layers[index], layer))},`).join("\n")}
];
`;
