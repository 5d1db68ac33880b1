import type { VNode } from "preact";
import { stemOf } from "./pictures.js";

/** The sample photos, by file. */
export const SAMPLES: Record<string, string> = {
  "coffee.png": "Coffee",
  "chelsea.png": "Cat",
  "ihc.png": "Tissue",
  "rocket.jpg": "Rocket",
};

export function Samples({ chosen, onChoose }: { chosen?: string; onChoose: (file: string) => void }): VNode {
  return (
    <div class="samples">
      {Object.entries(SAMPLES).map(([file, title]) => (
        <button key={file} type="button" title={title} aria-pressed={file === chosen} onClick={() => onChoose(file)}>
          <img src={`photos/${stemOf(file)}-small.webp`} alt={title} width="160" height="120" />
        </button>
      ))}
    </div>
  );
}
