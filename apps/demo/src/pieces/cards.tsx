import type { VNode } from "preact";
import { desk } from "../desk/desk.js";
import { ACCEPTED } from "../desk/files.js";
import { chooseReference } from "../desk/opening.js";
import { Downloads, Figures, type Remark } from "../desk/outcome.js";
import { stemOf, toPng } from "../desk/pictures.js";
import { SolverCard, summaryOf } from "../desk/solver-card.js";
import { Button, Checkbox, FileButton, Slider } from "../ui/controls.js";
import { capitalised, count } from "../ui/words.js";
import { type Pieces, picturesOf } from "./bench.js";
import type { Advice } from "./engine.js";

export function SolveCard({ pieces }: { pieces: Pieces }): VNode | null {
  const { engine, shapeOnly } = pieces;
  const found = pieces.scans.value?.result;
  const chooseShapeOnly = (chosen: boolean): void => {
    shapeOnly.value = chosen;
  };
  const remarks = (found?.layout.notes ?? []).map(({ advice = {}, ...note }): Remark => {
    const text = wordsFor(advice);
    return text ? { ...note, cure: { text: `Try ${text}`, apply: () => pieces.solve(advice) } } : note;
  });
  return (
    <SolverCard
      action={found ? "Solve again" : "Solve"}
      onSolve={() => pieces.solve()}
      status={statusOf(pieces)}
      phases={engine.phases(Boolean(desk.value?.source.reference) && !pieces.scans.value?.truth)}
      found={found && { times: found.times, verdict: found.layout.verdict, remarks }}
      outcome={<Outcome pieces={pieces} />}
    >
      <Checkbox label="By shape alone, without colour" value={shapeOnly.value} onChange={chooseShapeOnly} />
    </SolverCard>
  );
}

function wordsFor({ shapeOnly, reference }: Advice): string {
  const words = [
    shapeOnly !== undefined && (shapeOnly ? "by shape alone" : "with colour"),
    reference === null && "without the box picture",
  ];
  return words.filter(Boolean).join(" and ");
}

function statusOf({ engine, scans }: Pieces): string {
  if (!scans.value) return "";
  const { photos, cutting, result } = scans.value;
  if (!result) {
    const what = photos.length > 1 ? count(photos.length, "picture") : photos[0].name;
    return `${what}${cutting ? ` in ${count(cutting.count, engine.noun)}` : ""}, ready to solve.`;
  }
  const groups = engine.groupsOf(result.layout).filter(({ poses }) => poses.size > 1);
  const placed = groups.reduce((sum, { poses }) => sum + poses.size, 0);
  const summary = summaryOf(placed, result.scene.sprites.length - placed, engine.noun, result.times);
  return groups.length > 1 ? `${summary} They form ${groups.length} separate groups.` : summary;
}

function Outcome({ pieces: { engine, scans } }: { pieces: Pieces }): VNode | null {
  const input = scans.value;
  if (!input?.result) return null;
  const { layout, shares } = input.result;
  const stem = input.photos.length === 1 ? stemOf(input.photos[0].name) : `${engine.noun}s`;
  return (
    <>
      {shares && <Figures shares={shares} />}
      <Downloads
        files={{
          Picture: [`${stem}-solved.png`, () => toPng(engine.render(picturesOf(input), layout))],
          Guide: [`${stem}-guide.png`, () => toPng(engine.renderGuide(picturesOf(input), layout))],
          Layout: [`${stem}-layout.json`, () => JSON.stringify(layout)],
        }}
      />
    </>
  );
}

export function Settings({ pieces }: { pieces: Pieces }): VNode {
  const { engine, wanted } = pieces;
  const reference = desk.value?.source.reference;
  if (pieces.scans.value?.cutting) {
    const { min, max } = engine.counts;
    const label = capitalised(`${engine.noun}s`);
    return (
      <Slider
        label={label}
        min={min}
        max={max}
        value={wanted.value}
        text={`about ${wanted.value}`}
        onChange={(chosen) => pieces.cutInto(chosen)}
      />
    );
  }
  return (
    <>
      <div class="open">
        <FileButton accept={ACCEPTED} onFiles={chooseReference}>
          Box picture
        </FileButton>
        <span class="muted">{reference?.name ?? "the whole, if you have it"}</span>
        {reference && <Button icon="cross" label="Remove the box picture" onClick={() => chooseReference([])} />}
      </div>
      <p class="muted">Lay the {engine.noun}s apart on a plain background, at any angle, and take them from above.</p>
    </>
  );
}
