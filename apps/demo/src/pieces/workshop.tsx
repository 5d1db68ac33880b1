import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Workshop } from "../desk/desk.js";
import { canvasOf } from "../desk/pictures.js";
import { Table } from "../desk/table.js";
import { sceneOfPictures } from "../stage/scene.js";
import { Button, Segments } from "../ui/controls.js";
import { Pieces, picturesOf } from "./bench.js";
import { Settings, SolveCard } from "./cards.js";
import type { Engine, PiecesLayout } from "./engine.js";

const VIEWS = { picture: "Picture", guide: "Guide", compare: "Before and after" };

export function workshopFor<Layout extends PiecesLayout, Truth>(engine: Engine<Layout, Truth>): Workshop {
  const pieces: Pieces = new Pieces(engine);
  return {
    title: engine.title,
    lead: engine.lead,
    lay: (photos) => pieces.lay(photos),
    cut: (photo, signal) => pieces.cut(photo, signal),
    Board: () => <Board pieces={pieces} />,
    Solver: () => <SolveCard pieces={pieces} />,
    Settings: () => <Settings pieces={pieces} />,
  };
}

function Board({ pieces }: { pieces: Pieces }): VNode | null {
  const [{ engine }, input] = [pieces, pieces.scans.value];
  const found = input?.result;
  const view = useSignal<keyof typeof VIEWS>("picture");
  const show = (chosen: keyof typeof VIEWS): void => {
    view.value = chosen;
  };
  useEffect(() => show("picture"), [input?.photos]);
  const guide = useMemo(
    () =>
      input && found && view.value === "guide"
        ? sceneOfPictures([canvasOf(engine.renderGuide(picturesOf(input), found.layout))])
        : undefined,
    [found, view.value],
  );
  if (!input) return null;
  return (
    <>
      <Table
        scene={guide ?? (found ?? input).scene}
        label={
          guide
            ? `The ${engine.noun}s with their places`
            : found
              ? "The assembled picture"
              : `The scattered ${engine.noun}s`
        }
        compare={found && view.value === "compare"}
      />
      {found && (
        <div class="toolbar">
          <Segments label="View" choices={VIEWS} value={view.value} onChange={show} />
          <Button icon="turn" onClick={() => pieces.turn()}>
            Turn the picture
          </Button>
        </div>
      )}
      {guide && <p class="muted">{engine.legend}</p>}
    </>
  );
}
