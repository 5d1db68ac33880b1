import type { Picture, Size } from "@puzzlewerk/imaging";
import type { TaskContext } from "@puzzlewerk/pool";
import { type ArrangeJob, arrange } from "./arrange/arrange.js";
import { type CutJob, type Scattered, scatter } from "./cut/scatter.js";
import { describe } from "./describe.js";
import type { Shape } from "./find/shape.js";
import { findShapes } from "./find/shapes.js";
import type { Layout } from "./layout.js";
import type { Progress } from "./options.js";

/** The heavy steps, as a worker serves them. */
export const tasks = {
  find: ({ picture }: { picture: Picture }): Shape[] => findShapes(picture),

  async solve(job: ArrangeJob & { pictures: Size[] }, context: TaskContext<Progress>): Promise<Layout> {
    const arrangement = await arrange(job, (progress) => context.progress(progress));
    return describe(job.findings, arrangement, job.pictures);
  },

  cut(job: CutJob, context: TaskContext<Progress>): Scattered {
    const scattered = scatter(job, (done, total) => context.progress({ phase: "cut", done, total }));
    context.transfer(scattered.picture.data);
    return scattered;
  },
};
