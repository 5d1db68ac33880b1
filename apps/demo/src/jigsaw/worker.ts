import { type Picture, type Shuffled, type ShuffleOptions, shuffle } from "@puzzlewerk/jigsaw";
import { serve } from "@puzzlewerk/pool/worker";

const tasks = {
  shuffle: ({ picture, options }: { picture: Picture; options: ShuffleOptions }): Shuffled => shuffle(picture, options),
};

export type JigsawTasks = typeof tasks;
serve(tasks);
