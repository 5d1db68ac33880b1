import type { LpOptions, Measure, Method, Score } from "@puzzlewerk/jigsaw";

/** What one row of the benchmark tries. Whatever is left out has its default. */
export interface Setting extends LpOptions {
  method: Method;
  measure?: Measure;
  noise: number;
}

interface Work {
  seconds: number;
  cpuSeconds: number;
  /** Under the `lp` method: its rounds, the solver's iterations, and the processor time up to the last round. */
  rounds?: number;
  iterations?: number;
  roundsCpuSeconds?: number;
}

/** One picture under one setting. */
export interface Outcome extends Score, Work {
  file: string;
  tiles: number;
}

/** Means over the pictures, but `perfect` is a count. */
export interface Row extends Setting, Omit<Score, "perfect">, Work {
  perfect: number;
  pictures: Outcome[];
}

export function summarise(setting: Setting, pictures: Outcome[]): Row {
  const mean = (name: Exclude<keyof Outcome, "file" | "perfect">): number =>
    pictures.reduce((sum, trial) => sum + (trial[name] ?? 0), 0) / pictures.length;
  return {
    ...setting,
    direct: mean("direct"),
    neighbor: mean("neighbor"),
    largestComponent: mean("largestComponent"),
    perfect: pictures.filter(({ perfect }) => perfect).length,
    seconds: mean("seconds"),
    cpuSeconds: mean("cpuSeconds"),
    ...(setting.method === "lp" && {
      rounds: mean("rounds"),
      iterations: mean("iterations"),
      roundsCpuSeconds: mean("roundsCpuSeconds"),
    }),
    pictures,
  };
}

const percent = (share: number): string => (100 * share).toFixed(1);

type Columns = Record<string, (row: Row) => string | undefined>;

const WORDS: Columns = {
  method: (row) => row.method,
  measure: (row) => row.measure,
  variant: (row) => row.variant,
  selection: (row) => row.selection,
  solver: (row) => row.solver,
};

const NUMBERS: Columns = {
  epsilon: (row) => row.epsilon?.toString(),
  noise: (row) => row.noise.toString(),
  direct: (row) => percent(row.direct),
  neighbor: (row) => percent(row.neighbor),
  largest: (row) => percent(row.largestComponent),
  perfect: (row) => `${row.perfect}/${row.pictures.length}`,
  seconds: (row) => row.seconds.toFixed(3),
  cpu: (row) => row.cpuSeconds.toFixed(3),
  rounds: (row) => row.rounds?.toFixed(1),
  iterations: (row) => row.iterations?.toFixed(0),
  "rounds-cpu": (row) => row.roundsCpuSeconds?.toFixed(3),
};

/** The rows as aligned text, without the columns that no row has. */
export function tableOf(rows: readonly Row[]): string {
  const columns = Object.entries({ ...WORDS, ...NUMBERS })
    .filter(([, cellOf]) => rows.some((row) => cellOf(row) !== undefined))
    .map(([heading, cellOf]) => {
      const cells = [heading, ...rows.map((row) => cellOf(row) ?? "-")];
      const width = Math.max(...cells.map((cell) => cell.length));
      return cells.map((cell) => (heading in WORDS ? cell.padEnd(width) : cell.padStart(width)));
    });
  return columns[0].map((_, line) => columns.map((cells) => cells[line]).join("  ")).join("\n");
}
