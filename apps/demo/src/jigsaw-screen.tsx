// One screen for every kind of jigsaw. The desk holds the work, and the kind in use supplies its parts.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { desk, type Kind, timeline, type Workshop } from "./desk/desk.js";
import { chooseSample, loading, offer, openFiles, takeAs } from "./desk/opening.js";
import { Reading } from "./desk/reading.js";
import { SAMPLES } from "./desk/samples.js";
import { SourceCard } from "./desk/source-card.js";
import { tiles } from "./jigsaw/workshop.js";
import { route } from "./route.js";
import { Segments } from "./ui/controls.js";
import { useDropAndPaste } from "./ui/files.js";
import { Screen } from "./ui/layout.js";

const KINDS: Record<Kind, string> = { jigsaw: "Tiles", interlocking: "Jigsaw pieces", fragments: "Fragments" };

offer("jigsaw", async () => tiles);
offer("interlocking", async (): Promise<Workshop> => (await import("./pieces/interlocking.js")).interlocking);
offer("fragments", async (): Promise<Workshop> => (await import("./pieces/fragments.js")).fragments);

export function JigsawScreen(): VNode {
  const now = desk.value;
  const { title, lead, Board, Below, Solver } = now?.workshop ?? tiles;
  useEffect(() => {
    const kind = Object.hasOwn(KINDS, route.value.screen) ? (route.value.screen as Kind) : "jigsaw";
    if (!desk.value && !loading.busy.value) chooseSample(Object.keys(SAMPLES)[0], kind);
    // The tab's own link comes back to the desk as it was left.
    else if (kind !== "jigsaw") takeAs({ kind });
  }, [route.value]);
  useEffect(() => {
    if (now && (location.hash || now.way.kind !== "jigsaw")) history.replaceState(null, "", `#/${now.way.kind}`);
  }, [now?.way.kind]);
  const choose = (kind: Kind): unknown => (now ? takeAs({ kind }) : chooseSample(Object.keys(SAMPLES)[0], kind));
  return (
    <Screen
      title={title}
      lead={lead}
      history={timeline}
      aside={<Segments label="Kind of jigsaw" choices={KINDS} value={now?.way.kind ?? "jigsaw"} onChange={choose} />}
      dragging={useDropAndPaste(openFiles)}
      board={
        <>
          {now && <Reading {...now} />}
          {now ? <Board /> : <div class="stage" />}
        </>
      }
      below={now && Below && <Below />}
    >
      {now && <Solver />}
      <SourceCard />
    </Screen>
  );
}
