import type { VNode } from "preact";
import { FileButton } from "../ui/controls.js";
import { Alert, Card } from "../ui/layout.js";
import { desk } from "./desk.js";
import { ACCEPTED } from "./files.js";
import { addFiles, chooseSample, loading, openFiles } from "./opening.js";
import { Samples } from "./samples.js";

export function SourceCard(): VNode {
  const now = desk.value;
  return (
    <Card title="Puzzle">
      <Samples
        chosen={now?.source.guess ? undefined : now?.source.photos[0].name}
        onChoose={(file) => chooseSample(file)}
      />
      <div class="buttons">
        <FileButton accept={ACCEPTED} multiple onFiles={openFiles}>
          Open pictures
        </FileButton>
        <FileButton icon="folder" folder onFiles={openFiles}>
          A folder
        </FileButton>
        {now && !now.way.cutUp && (
          <FileButton icon="plus" accept={ACCEPTED} multiple onFiles={addFiles}>
            Add more pictures
          </FileButton>
        )}
      </div>
      <p class="muted">A photo, a scramble, tiles, or loose pieces. You can also drop or paste them.</p>
      <Alert text={loading.error.value} />
      {now && <now.workshop.Settings />}
    </Card>
  );
}
