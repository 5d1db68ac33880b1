import type { ComponentProps, VNode } from "preact";
import { Stage } from "../stage/stage.js";
import { UndoButtons } from "../ui/controls.js";
import { desk, timeline } from "./desk.js";

/** The stage, with undo among its tools. */
export function Table(props: ComponentProps<typeof Stage>): VNode {
  return (
    <Stage {...props}>
      <UndoButtons history={timeline} />
      {desk.value?.setAside && <span class="muted tip">Undo brings your work back.</span>}
    </Stage>
  );
}
