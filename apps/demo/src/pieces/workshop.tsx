import { useSignal } from "@preact/signals";
import type { Picture } from "@puzzlewerk/imaging";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Workshop } from "../desk/desk.js";
import { canvasOf } from "../desk/pictures.js";
import { Table } from "../desk/table.js";
import { sceneOfPictures } from "../stage/scene.js";
import { Button, Segments } from "../ui/controls.js";
import { Pieces, picturesOf, type Scans } from "./bench.js";
import { Settings, SolveCard } from "./cards.js";
import type { Engine, PiecesLayout } from "./engine.js";

const VIEWS = { picture: "Picture", guide: "Guide", places: "On the box", compare: "Before and after" };
type View = keyof typeof VIEWS;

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
  const view = useSignal<View>("picture");
  const show = (chosen: View): void => {
    view.value = chosen;
  };
  const { places, ...boxless } = VIEWS;
  const hasPlaces = Boolean(found?.reference && engine.renderPlaces);
  useEffect(() => show("picture"), [input?.photos, hasPlaces]);
  const drawn = useMemo(() => {
    const picture = input && drawingOf(engine, input, view.value);
    return picture && sceneOfPictures([canvasOf(picture)]);
  }, [found, view.value]);
  if (!input) return null;
  return (
    <>
      <Table
        scene={drawn ?? (found ?? input).scene}
        label={
          drawn
            ? `The ${engine.noun}s with their places`
            : found
              ? "The assembled picture"
              : `The scattered ${engine.noun}s`
        }
        compare={found && view.value === "compare"}
      />
      {found && (
        <div class="toolbar">
          <Segments label="View" choices={hasPlaces ? VIEWS : boxless} value={view.value} onChange={show} />
          {!found.reference && (
            <Button icon="turn" onClick={() => pieces.turn()}>
              Turn the picture
            </Button>
          )}
        </div>
      )}
      {drawn && view.value === "guide" && <p class="muted">{engine.legend}</p>}
    </>
  );
}

/** The views that the package draws. */
function drawingOf(engine: Pieces["engine"], input: Scans<PiecesLayout, unknown>, view: View): Picture | undefined {
  if (!input.result) return undefined;
  const { layout, reference } = input.result;
  if (view === "guide") return engine.renderGuide(picturesOf(input), layout);
  return view === "places" && reference ? engine.renderPlaces?.(picturesOf(input), layout, reference) : undefined;
}
