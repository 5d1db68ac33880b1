import { existsSync } from "node:fs";
import {
  checkSquare,
  type DrawOptions,
  drawSquare,
  type Exact,
  type Format,
  formatRows,
  formatSquare,
  type MagicOptions,
  magicCell,
  magicConstant,
  magicCube,
  magicProduct,
  magicRows,
  magicSquare,
  methodsFor,
  parseSquare,
  type Square,
} from "@puzzlewerk/lux";
import { UsageError } from "../shared/exit.js";
import { writeOutput } from "../shared/write-file.js";
import { streamArray, streamJson } from "./json.js";
import { formatOf, type OutputFlags } from "./output-format.js";
import { squareText } from "./read.js";

const MAX_DRAWN_ORDER = 500;
const MAX_BUILT_ORDER = 5000;

export async function make(order: number, flags: MagicOptions<bigint> & OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (format === "svg") {
    // The library would refuse too, but only after the square is built.
    if (order > MAX_DRAWN_ORDER) throw new UsageError(`an SVG goes up to order ${MAX_DRAWN_ORDER}; use --to csv`);
    return writeOutput(flags.output, drawSquare(magicSquare(order, flags), flags));
  }
  const rows = magicRows(order, flags);
  const { start = 1n, step = 1n } = flags;
  const width = Math.max(`${start}`.length, `${start + step * (BigInt(order) ** 2n - 1n)}`.length);
  const chunks = formatRows(rows, { format, width });
  const method = flags.method === "auto" ? methodsFor(order)[0] : flags.method;
  const head = { order, method, constant: magicConstant(order, flags) };
  await writeOutput(flags.output, format === "json" ? streamJson(head, "square", chunks) : chunks);
}

export function cell(order: number, row: number, column: number, flags: MagicOptions<bigint>): void {
  methodsFor(order);
  if (Math.min(row, column) < 1 || Math.max(row, column) > order) {
    throw new UsageError(`row and column must be from 1 to ${order}`);
  }
  console.log(`${magicCell(order, row - 1, column - 1, flags)}`);
}

export async function product(outer: string, inner: string, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  const isOrder = (source: string): boolean => /^\d+$/.test(source) && !existsSync(source);
  // The library would refuse too, but only after both squares are built.
  const order = [outer, inner].reduce((least, source) => least * (isOrder(source) ? Number(source) : 1), 1);
  if (order > MAX_BUILT_ORDER) {
    throw new UsageError(`a product goes up to order ${MAX_BUILT_ORDER}, not ${order}; multiply smaller squares`);
  }
  const load = async (source: string): Promise<Exact[][]> =>
    isOrder(source) ? magicSquare(Number(source)) : parseSquare(await squareText(source));
  const square = magicProduct(await load(outer), await load(inner));
  await writeOutput(flags.output, written(square, format, flags), {
    inputs: [outer, inner].filter((path) => path === "-" || existsSync(path)),
  });
}

export async function cube(order: number, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (format === "svg" || format === "latex") throw new UsageError("a cube is written as text, csv or json; use --to");
  const layers = magicCube(order);
  const head = { order, constant: (order * (order ** 3 + 1)) / 2 };
  const width = `${order ** 3}`.length;
  function* asText(format: Format): Generator<string> {
    for (const [index, layer] of layers.entries()) yield (index ? "\n" : "") + formatSquare(layer, { format, width });
  }
  await writeOutput(flags.output, format === "json" ? streamJson(head, "cube", streamArray(layers)) : asText(format));
}

function written(square: Square, format: Format | "svg", flags: DrawOptions): string | Iterable<string> {
  if (format === "svg") return drawSquare(square, flags);
  if (format !== "json") return formatSquare(square, { format });
  const head = { order: square.length, method: "product", constant: checkSquare(square).constant };
  return streamJson(head, "square", formatRows(square, { format }));
}
