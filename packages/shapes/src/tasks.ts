import { meanOf, type Picture, patchOf } from "@puzzlewerk/imaging";
import type { TaskContext } from "@puzzlewerk/pool";
import { type CutJob, type Scattered, scatter } from "./cut/scatter.js";
import { cornersOf, type Gauge } from "./find/pieces.js";
import type { Shape } from "./find/shape.js";
import { findShapes } from "./find/shapes.js";
import type { Layout } from "./layout.js";
import type { Progress } from "./options.js";
import { type SolveJob, solveFindings } from "./pipeline.js";

/** The heavy steps, as a worker serves them. */
export const tasks = {
  find: ({ picture, gauge, withPrint }: { picture: Picture; gauge?: Gauge; withPrint: boolean }): Shape[] =>
    findShapes(picture, gauge).map((shape) =>
      withPrint && shape.sides ? { ...shape, patch: patchOf(picture, shape.outline, meanOf(cornersOf(shape))) } : shape,
    ),

  solve: (job: SolveJob, context: TaskContext<Progress>): Promise<Layout> =>
    solveFindings(job, (progress) => context.progress(progress)),

  cut(job: CutJob, context: TaskContext<Progress>): Scattered {
    const scattered = scatter(job, (done, total) => context.progress({ phase: "cut", done, total }));
    context.transfer(scattered.picture.data);
    return scattered;
  },
};
