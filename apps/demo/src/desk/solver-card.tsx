import type { Verdict } from "@puzzlewerk/placement";
import type { ComponentChildren, VNode } from "preact";
import { StartButton } from "../ui/controls.js";
import { Alert, Status } from "../ui/layout.js";
import { count, duration } from "../ui/words.js";
import { bench, desk } from "./desk.js";
import { loading } from "./opening.js";
import { Judgement, type Remark } from "./outcome.js";
import { Phases, type PhaseTimes, totalOf } from "./progress.js";
import { cancel, cancelled, headway, solving } from "./running.js";

interface SolverCardProps {
  action: string;
  onSolve: () => void;
  /** The line to show while nothing runs. */
  status: string;
  phases: Record<string, string>;
  found?: { times: PhaseTimes; verdict?: Verdict; remarks: Remark[] };
  /** Shown with a result: its figures and its files. */
  outcome?: ComponentChildren;
  /** The solver's settings. */
  children: ComponentChildren;
}

export function SolverCard({ action, onSolve, status, phases, found, outcome, children }: SolverCardProps): VNode {
  const busy = solving.busy.value;
  const shown = busy ? undefined : found;
  const doing = busy ? "Solving…" : loading.busy.value ? "Opening…" : cancelled.value ? "Cancelled." : "";
  const workedOut = shown?.remarks.flatMap(({ level, message }) => (level === "info" ? [message] : [])) ?? [];
  const notes = [...workedOut, ...(desk.value?.source.notes ?? []), ...(bench.value?.notes ?? [])];
  return (
    <section class="card" aria-label="Solver">
      <StartButton primary icon="play" disabled={busy || loading.busy.value} onClick={onSolve}>
        {action}
      </StartButton>
      <Status
        text={doing || status}
        onCancel={busy ? cancel : loading.busy.value ? () => loading.cancel() : undefined}
      />
      <Alert text={solving.error.value} />
      {shown && <Judgement verdict={shown.verdict} remarks={shown.remarks} />}
      {notes.length > 0 && <p class="remark">{notes.join(" ")}</p>}
      {(busy || shown) && <Phases phases={phases} headway={headway.value} times={shown?.times} />}
      {shown && outcome}
      {children}
    </section>
  );
}

/** The status line of a result. */
export function summaryOf(placed: number, left: number, noun: string, times: PhaseTimes): string {
  return `Placed ${count(placed, noun)} in ${duration(totalOf(times))}${left > 0 ? `, ${left} left over` : ""}.`;
}
