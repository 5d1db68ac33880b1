// What every kind of jigsaw says about a result.
import type { Verdict } from "@puzzlewerk/placement";
import type { VNode } from "preact";
import { Button } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { Job } from "../ui/job.js";
import { Alert } from "../ui/layout.js";
import { useReveal } from "../ui/reveal.js";
import { capitalised, percent } from "../ui/words.js";

/** A package's note, with its advice as something to press. */
export interface Remark {
  level: "info" | "warning";
  message: string;
  cure?: { text: string; apply: () => void };
}

const VERDICTS: Record<Verdict["level"], [string, string]> = {
  sure: ["Sure.", "The result is very likely right."],
  doubtful: ["Doubtful.", "The result may be wrong: look closely."],
  failed: ["Failed.", "The result is almost certainly wrong."],
};

const saving = new Job();

/** The verdict, and the warnings that explain it. */
export function Judgement({ verdict, remarks }: { verdict?: Verdict; remarks: Remark[] }): VNode | null {
  const warnings = remarks.filter(({ level }) => level === "warning");
  const box = useReveal<HTMLDivElement>(verdict?.level !== "sure" && verdict);
  if (!verdict && warnings.length === 0) return null;
  return (
    <div ref={box} class={`verdict ${verdict?.level ?? "doubtful"}`} aria-live="polite">
      {verdict && (
        <p>
          <strong>{VERDICTS[verdict.level][0]}</strong> {warnings.length === 0 && VERDICTS[verdict.level][1]}
        </p>
      )}
      {warnings.map(({ message, cure }) => (
        <div key={message} class="remark">
          <p>{capitalised(message)}</p>
          {cure && <Button onClick={cure.apply}>{cure.text}</Button>}
        </div>
      ))}
    </div>
  );
}

/** Shares of the truth, by what they count. Only a puzzle that the page cut has one. */
export function Figures({ shares }: { shares: Record<string, number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(shares).map(([label, share]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{percent(share)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A button for each file, by its title. */
export function Downloads({
  files,
}: {
  files: Record<string, [name: string, make: () => Promise<Blob> | string]>;
}): VNode {
  return (
    <>
      <div class="buttons">
        {Object.entries(files).map(([title, [name, make]]) => (
          <Button key={title} icon="download" onClick={() => saving.run(async () => download(name, await make()))}>
            {title}
          </Button>
        ))}
      </div>
      <Alert text={saving.error.value} />
    </>
  );
}
