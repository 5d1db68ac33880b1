import type { Picture, Size } from "@puzzlewerk/imaging";
import type { TaskContext } from "@puzzlewerk/pool";
import { type ArrangeJob, arrange } from "./arrange/arrange.js";
import { type CutJob, type Scattered, scatter } from "./cut/scatter.js";
import { describe } from "./describe.js";
import { findShapes, type Shape } from "./find/shapes.js";
import type { Layout } from "./layout.js";
import type { Progress } from "./options.js";

/** A layout, and about how many of its sides are surely right. */
export interface Attempt {
  layout: Layout;
  merit: number;
}

/** The heavy steps, as a worker serves them. */
export const tasks = {
  find: ({ picture, shadows }: { picture: Picture; shadows: boolean }): Shape[] => findShapes(picture, shadows),

  async solve(job: ArrangeJob & { pictures: Size[] }, context: TaskContext<Progress>): Promise<Attempt> {
    const arrangement = await arrange(job, (progress) => context.progress(progress));
    return { layout: describe(job.findings, arrangement, job.pictures), merit: arrangement.merit };
  },

  cut(job: CutJob, context: TaskContext<Progress>): Scattered {
    const scattered = scatter(job, (done, total) => context.progress({ phase: "cut", done, total }));
    context.transfer(scattered.picture.data);
    return scattered;
  },
};
