// The entry "@puzzlewerk/fragments/worker", and the source of the built-in worker. It runs only inside a worker.
import { serve } from "@puzzlewerk/pool/worker";
import { tasks } from "./tasks.js";

serve(tasks);
