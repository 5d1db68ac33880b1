import { type GridInput, type GridText, SudokuError } from "@puzzlewerk/sudoku";
import { EXIT } from "../shared/exit.js";
import { ANSWERS, type Answer, type CommandName } from "./answers.js";
import { type Settings, withSettings } from "./settings.js";

/** What to do with each puzzle. */
export interface Job {
  command: CommandName;
  settings: Settings;
  /** What follows each answer. */
  separator: string;
  /** Whether a puzzle that fails leaves its error's code in the output, which keeps the lines in step. */
  marksFailures: boolean;
}

export interface BatchResult {
  output: string;
  /** How many puzzles could be read, and how many of them got an answer. */
  read: number;
  answered: number;
  notes: { line: number; message: string }[];
  status: number;
  milliseconds: number;
}

/** Answers a run of puzzles, on whichever thread. One that fails costs no other. */
export function answerBatch({ job, puzzles }: { job: Job; puzzles: GridText[] }): BatchResult {
  const start = performance.now();
  const answerOne: (input: GridInput, settings: Settings) => Answer = ANSWERS[job.command];
  const outputs: string[] = [];
  const notes: BatchResult["notes"] = [];
  let status = 0;
  let [read, answered] = [puzzles.length, 0];
  for (const { line, text } of puzzles) {
    try {
      const { output, note, no } = answerOne(
        job.command === "generate" ? text : withSettings(text, job.settings),
        job.settings,
      );
      outputs.push(typeof output === "string" ? output : JSON.stringify(output));
      answered++;
      if (note) notes.push({ line, message: note });
      if (no) status ||= EXIT.no;
    } catch (error) {
      if (!(error instanceof SudokuError) || error.code === "bad-option" || error.code === "generation-failed")
        throw error;
      const { code, message, cells } = error;
      if (job.settings.json) outputs.push(JSON.stringify({ error: { code, message, line, cells } }));
      else if (job.marksFailures) outputs.push(code);
      notes.push({ line, message });
      if (code === "bad-grid") read--;
      status = Math.max(status, code === "bad-grid" ? EXIT.badInput : EXIT.no);
    }
  }
  const output = outputs.length > 0 ? outputs.join(job.separator) + job.separator : "";
  return { output, read, answered, notes, status, milliseconds: performance.now() - start };
}
