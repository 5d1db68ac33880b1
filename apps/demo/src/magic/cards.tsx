import { drawSquare, formatSquare, type Method, type SquareReport } from "@puzzlewerk/lux";
import type { VNode } from "preact";
import { Button, Checkbox, FileButton, Segments, Select } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { Icon } from "../ui/icons.js";
import { Job } from "../ui/job.js";
import { Alert, Card } from "../ui/layout.js";
import { ask, checkFile, EXAMPLE, format, look, MAX_ORDER, opening, request, type Shown } from "./state.js";

const METHODS: Record<Method, string> = {
  auto: "Automatic",
  lux: "LUX (6, 10, 14, …)",
  strachey: "Strachey (6, 10, 14, …)",
  siamese: "Siamese (odd)",
  "doubly-even": "Doubly even (4, 8, …)",
  "most-perfect": "Most-perfect (4, 8, …)",
  pandiagonal: "Pandiagonal",
  matlab: "As in MATLAB",
};
const PROPERTIES = {
  semimagic: "Semimagic",
  normal: "Normal",
  pandiagonal: "Pandiagonal",
  associative: "Associative",
  mostPerfect: "Most-perfect",
  bimagic: "Bimagic",
};
const FORMATS = { svg: "SVG", text: "Text", csv: "CSV", json: "JSON", latex: "LaTeX" };
const ENDINGS = { svg: "svg", text: "txt", csv: "csv", json: "json", latex: "tex" };
const MOST_FAULTS = 8;
const exporting = new Job();

export function SquareCard({ error }: { error: string }): VNode {
  return (
    <Card title="Square">
      <Segments
        label="Task"
        choices={{ build: "Build one", check: "Check yours" }}
        value={request.value.mode}
        onChange={(mode) => ask({ mode })}
      />
      {request.value.mode === "build" ? <BuildFields /> : <CheckFields />}
      <Alert text={opening.error.value || error} />
    </Card>
  );
}

function BuildFields(): VNode {
  return (
    <div class="field-pair">
      <label class="field">
        Order
        <input
          type="number"
          min={1}
          max={MAX_ORDER}
          value={request.value.order}
          onInput={(event) => ask({ order: event.currentTarget.value }, "order")}
        />
      </label>
      <Select label="Method" choices={METHODS} value={request.value.method} onChange={(method) => ask({ method })} />
    </div>
  );
}

function CheckFields(): VNode {
  const type = ({ currentTarget, inputType }: InputEvent & { currentTarget: HTMLTextAreaElement }): void =>
    ask({ text: currentTarget.value }, inputType === "insertFromPaste" ? undefined : inputType);
  return (
    <>
      <label class="field">
        Rows as text, CSV, JSON, MATLAB or R
        <textarea rows={6} spellcheck={false} placeholder={EXAMPLE} value={request.value.text} onInput={type} />
      </label>
      <div class="open">
        <FileButton onFiles={checkFile}>Open a file</FileButton>
        <span class="muted">or drop or paste</span>
      </div>
    </>
  );
}

export function VerdictCard({ report }: { report: SquareReport }): VNode {
  const { magic, constant, faults } = report;
  return (
    <Card title="Sums">
      <p role="status">
        {request.value.mode === "check" && !request.value.text && "The example: "}
        <strong>{magic ? "Magic." : "Not magic."}</strong> Every line {magic ? "adds" : "should add"} up to{" "}
        {`${constant}`}.
      </p>
      {!magic && (
        <ul class="faults">
          {faults.slice(0, MOST_FAULTS).map(({ kind, index, off }) => (
            <li key={`${kind}${index}`}>
              {{ row: `Row ${index + 1}`, column: `Column ${index + 1}` }[kind as string] ?? `The ${kind}`} has{" "}
              {off > 0 ? `${off} too many` : `${-off} too few`}.
            </li>
          ))}
          {faults.length > MOST_FAULTS && <li>{faults.length - MOST_FAULTS} more lines are off.</li>}
        </ul>
      )}
      <ul class="properties">
        {Object.entries(PROPERTIES).map(([key, name]) => {
          const holds = report[key as keyof typeof PROPERTIES];
          return (
            <li key={key} class={holds ? "holds" : "muted"}>
              <Icon name={holds ? "check" : "minus"} />
              {name}
              <span class="visually-hidden">{holds ? ": yes" : ": no"}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

export function ExportCard({ square, steps }: Shown): VNode {
  const { strokes, heat } = look.value;
  const save = async (): Promise<void> => {
    const text =
      format.value === "svg"
        ? drawSquare(square, { heat, strokes: strokes && Boolean(steps) })
        : formatSquare(square, { format: format.value });
    download(`square-${square.length}.${ENDINGS[format.value]}`, text);
  };
  const change = (changes: Partial<typeof look.value>): void => {
    look.value = { ...look.value, ...changes };
  };
  return (
    <Card title="Draw and export">
      <div class="toolbar start">
        <Checkbox label="Heat map" value={heat} onChange={(heat) => change({ heat })} />
        {steps && <Checkbox label="Pen strokes" value={strokes} onChange={(strokes) => change({ strokes })} />}
      </div>
      <div class="inline-field">
        <Select
          label="Format"
          choices={FORMATS}
          value={format.value}
          onChange={(chosen) => {
            format.value = chosen;
          }}
        />
        <Button icon="download" onClick={() => exporting.run(save)}>
          Download
        </Button>
      </div>
      <Alert text={exporting.error.value} />
    </Card>
  );
}
