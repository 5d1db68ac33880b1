import type { Exact, LuxLetter, LuxStep, Square, SquareLine, SquareReport } from "@puzzlewerk/lux";
import type { VNode } from "preact";

interface BoardProps {
  square: Square;
  report: SquareReport;
  heat?: boolean;
  strokes?: boolean;
  /** The LUX construction, of which `done` steps are on the board. */
  lesson?: { steps: LuxStep[]; done: number };
}

const CELL = 48;

/** A square with the sum of each line at its end. While it is being built, empty blocks show their letters. */
export function Board({ square, report, heat, strokes, lesson }: BoardProps): VNode {
  const { order, constant, lines } = report;
  const size = order * CELL;
  const values = square.flat();
  const digits = values.reduce<number>((most, value) => Math.max(most, `${value}`.length), 2);
  const margin = 1.1 * CELL;
  const { steps = [], done = 0 } = lesson ?? {};
  const unwritten = new Set(
    steps.slice(done).flatMap(({ cells }) => cells.map(({ row, column }) => row * order + column)),
  );
  const rules = (spacing: number): string =>
    Array.from({ length: size / spacing + 1 }, (_, i) => `M0 ${i * spacing}h${size}M${i * spacing} 0v${size}`).join("");
  const ranks = new Map(values.toSorted((a, b) => Number(BigInt(a) - BigInt(b))).map((value, rank) => [value, rank]));
  const corner = (cell: number): { x: number; y: number } => ({
    x: (cell % order) * CELL,
    y: Math.floor(cell / order) * CELL,
  });

  return (
    <svg
      class="square-board"
      viewBox={`-4 ${-0.7 * CELL} ${size + margin + 4} ${size + 1.4 * CELL}`}
      style={{ "--widest": `${2 * (size + margin)}px` }}
      role="img"
      aria-label={`Square of order ${order}. First row: ${square[0].join(", ")}`}
    >
      {heat &&
        values.map((value, cell) => {
          const opacity = unwritten.has(cell) ? 0 : (0.7 * (ranks.get(value) ?? 0)) / values.length;
          return <rect key={cell} class="heat" {...corner(cell)} width={CELL} height={CELL} opacity={opacity} />;
        })}
      {report.faults.map((line) => (
        <path key={`${line.kind}${line.index}`} class="fault" d={pathOf(line, size)} stroke-width={0.8 * CELL} />
      ))}
      <path class="thin" d={rules(CELL)} />
      <path class="thick" d={rules(lesson ? 2 * CELL : size)} />
      {steps.map((step, index) =>
        index >= done ? (
          <Letter key={index} letter={step.letter} block={step.block} />
        ) : (
          (strokes || (index === done - 1 && unwritten.size > 0)) && (
            <Stroke key={`stroke${index}`} step={step} fresh={index === done - 1 && unwritten.size > 0} />
          )
        ),
      )}
      <g class="numbers" font-size={Math.min(18, (1.25 * CELL) / digits)}>
        {values.map(
          (value, cell) =>
            !unwritten.has(cell) && (
              <text key={cell} x={corner(cell).x + CELL / 2} y={corner(cell).y + CELL / 2}>
                {`${value}`}
              </text>
            ),
        )}
      </g>
      {unwritten.size === 0 && <Sums lines={lines} constant={constant} size={size} />}
    </svg>
  );
}

function Letter({ letter, block }: { letter: LuxLetter; block: LuxStep["block"] }): VNode {
  const [x, y] = [(2 * block.column + 1) * CELL, (2 * block.row + 1) * CELL];
  return (
    <g class={`letter ${letter}`}>
      <rect x={x - CELL + 1} y={y - CELL + 1} width={2 * CELL - 2} height={2 * CELL - 2} />
      <text x={x} y={y} font-size={1.1 * CELL}>
        {letter}
      </text>
      <text class="turn" x={x + 0.68 * CELL} y={y - 0.72 * CELL} font-size={14}>
        {block.value}
      </text>
    </g>
  );
}

function Stroke({ step, fresh }: { step: LuxStep; fresh: boolean }): VNode {
  const points = step.cells.map(({ row, column }) => [(column + 0.5) * CELL, (row + 0.5) * CELL]);
  return (
    <g class={`stroke ${step.letter} ${fresh ? "fresh" : ""}`}>
      <polyline points={points.join(" ")} pathLength={1} />
      <circle cx={points[0][0]} cy={points[0][1]} r={16} />
    </g>
  );
}

function Sums({ lines, constant, size }: { lines: SquareLine[]; constant: Exact; size: number }): VNode {
  const [right, above, below] = [size + 0.55 * CELL, -0.35 * CELL, size + 0.35 * CELL];
  return (
    <g class="sums" font-size={Math.min(14, (1.3 * CELL) / `${constant}`.length)}>
      {lines.map(({ kind, index, sum }) => {
        const along = (index + 0.5) * CELL;
        const places = {
          row: [right, along],
          column: [along, below],
          diagonal: [right, below],
          antidiagonal: [right, above],
        };
        return (
          <text key={`${kind}${index}`} class={sum === constant ? "" : "off"} x={places[kind][0]} y={places[kind][1]}>
            {`${sum}`}
          </text>
        );
      })}
    </g>
  );
}

function pathOf({ kind, index }: SquareLine, size: number): string {
  const [along, near, far] = [(index + 0.5) * CELL, CELL / 2, size - CELL / 2];
  const paths = {
    row: `M${near} ${along}H${far}`,
    column: `M${along} ${near}V${far}`,
    diagonal: `M${near} ${near}L${far} ${far}`,
    antidiagonal: `M${far} ${near}L${near} ${far}`,
  };
  return paths[kind];
}
