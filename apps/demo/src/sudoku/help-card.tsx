import type { VNode } from "preact";
import { Button, Stepper } from "../ui/controls.js";
import { Alert } from "../ui/layout.js";
import { useReveal } from "../ui/reveal.js";
import { type Advice, advice, dismiss, findMistakes, GRADES, nextHint, showSolution, thinking } from "./coach.js";
import { fillMarks, isSolved, play } from "./game.js";
import { words } from "./words.js";

export function HelpCard(): VNode {
  const [given, solved, say] = [advice.value, isSolved.value, words.value];
  const box = useReveal<HTMLDivElement>(solved || given);
  return (
    <section class="card" aria-label={say.help}>
      {given?.kind === "solution" ? (
        <SolutionControls solution={given} />
      ) : (
        <Button primary disabled={solved || thinking.busy.value} onClick={nextHint}>
          {thinking.busy.value ? say.thinking : say.hints[given?.kind === "hint" ? given.grade : 0]}
        </Button>
      )}
      <div ref={box} class="advice" role="status" tabIndex={given ? 0 : undefined}>
        {solved ? <strong>{say.solved}</strong> : given && <AdviceText given={given} />}
      </div>
      <Alert text={thinking.error.value} />
      {given?.kind === "solution" && <Button onClick={() => play(given.grids[given.index])}>{say.playOn}</Button>}
      <div class="buttons">
        <Button disabled={solved} onClick={findMistakes}>
          {say.findMistakes}
        </Button>
        <Button disabled={solved} onClick={fillMarks}>
          {say.fillMarks}
        </Button>
      </div>
      <Button disabled={solved} onClick={() => (given?.kind === "solution" ? dismiss() : showSolution())}>
        {given?.kind === "solution" ? say.back : say.stepThrough}
      </Button>
    </section>
  );
}

function SolutionControls({ solution }: { solution: Advice & { kind: "solution" } }): VNode {
  const [{ steps, index }, say] = [solution, words.value];
  return (
    <Stepper
      label={say.step}
      arrows={say.stepArrows}
      value={index}
      last={steps.length}
      text={index < steps.length ? say.of(index + 1, steps.length) : say.theEnd}
      onChange={(chosen) => {
        advice.value = { ...solution, index: chosen };
      }}
    />
  );
}

function AdviceText({ given }: { given: Advice }): VNode {
  const say = words.value;
  if (given.kind === "stuck") return <p>{say.stuck}</p>;
  if (given.kind === "mistakes") {
    if (given.mistakes.length === 0) return <p>{say.clean}</p>;
    return (
      <ul class="faults">
        {given.mistakes.map(({ cell, text }) => (
          <li key={cell}>{text}</li>
        ))}
      </ul>
    );
  }
  if (given.kind === "hint" && given.grade < GRADES) {
    return <p>{[given.hint.where.text, given.hint.technique.text].slice(0, given.grade).join(" ")}</p>;
  }
  const step = given.kind === "hint" ? given.hint.step : given.steps[given.index];
  if (!step)
    return <p>{given.kind === "solution" && given.grids[given.index].digits.includes(0) ? say.stuck : say.end}</p>;
  return (
    <>
      <strong>{step.name}</strong>
      <p>{step.text}</p>
    </>
  );
}
