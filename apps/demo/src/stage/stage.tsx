import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ZoomButtons } from "../ui/controls.js";
import { type Overlay, type View, WHOLE } from "./paint.js";
import { type Frame, Painter } from "./painter.js";
import type { Scene } from "./scene.js";

interface Point {
  x: number;
  y: number;
}

interface StageProps {
  scene: Scene;
  label: string;
  overlay?: Overlay;
  /** Shows the pieces as they were on one side of a movable line. */
  compare?: boolean;
  /** A point of the scene to keep in sight while zoomed in. */
  follow?: Point;
  onPick?: (point: Point) => void;
  /** Returns whether it used the key. */
  onKey?: (key: string) => boolean;
  /** Tools, shown under it beside those for zooming. */
  children?: ComponentChildren;
}

const MAX_ZOOM = 16;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

/** The table that the pieces lie on. It zooms, pans by dragging, and reports clicks in the scene's pixels. */
export function Stage({ scene, label, overlay, compare, follow, onPick, onKey, children }: StageProps): VNode {
  const view = useSignal(WHOLE);
  const split = useSignal(50);
  const dragged = useRef(0);
  const { canvas, painter } = usePainter({
    scene,
    overlay,
    view: view.value,
    split: compare ? split.value / 100 : undefined,
  });

  const look = ({ zoom, x, y }: View): void => {
    const bounded = Math.min(MAX_ZOOM, Math.max(1, zoom));
    const within = (share: number): number => Math.min(1 - 0.5 / bounded, Math.max(0.5 / bounded, share));
    view.value = { zoom: bounded, x: within(x), y: within(y) };
  };
  const zoomBy = (factor: number): void => look({ ...view.value, zoom: view.value.zoom * factor });
  const panBy = (dx: number, dy: number): void => {
    const [{ zoom, x, y }, scale] = [view.value, painter.current?.camera.scale ?? 1];
    look({ zoom, x: x - dx / (scale * scene.now.width), y: y - dy / (scale * scene.now.height) });
  };

  useLayoutEffect(() => look(WHOLE), [scene.sprites]);
  useLayoutEffect(() => {
    if (!follow) return;
    const [{ zoom, x, y }, wantedX, wantedY] = [view.value, follow.x / scene.now.width, follow.y / scene.now.height];
    if (Math.max(Math.abs(wantedX - x), Math.abs(wantedY - y)) > 0.5 / zoom) look({ zoom, x: wantedX, y: wantedY });
  }, [follow?.x, follow?.y]);

  const drag = (event: PointerEvent): void => {
    if (event.type === "pointerdown") dragged.current = 0;
    else if (event.buttons === 1) {
      dragged.current += Math.hypot(event.movementX, event.movementY);
      panBy(event.movementX, event.movementY);
    }
  };
  const click = ({ offsetX, offsetY }: MouseEvent): void => {
    if (!painter.current || dragged.current > 6) return;
    const { scale, left, top } = painter.current.camera;
    onPick?.({ x: (offsetX - left) / scale, y: (offsetY - top) / scale });
  };
  // A pinch on a touchpad arrives as a wheel event with Ctrl held.
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100));
  };
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "+" || event.key === "=") zoomBy(1.5);
    else if (event.key === "-") zoomBy(1 / 1.5);
    else if (!onKey?.(event.key)) {
      if (!PAN_KEYS[event.key] || view.value.zoom === 1) return;
      panBy(...PAN_KEYS[event.key]);
    }
    event.preventDefault();
  };

  const { zoom } = view.value;
  const shape = Math.min(2, Math.max(1, scene.before.width / scene.before.height));
  return (
    <>
      <div class={zoom > 1 ? "stage zoomed" : "stage"} style={{ "--shape": shape }}>
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys for itself */}
        <canvas
          ref={canvas}
          role="application"
          aria-label={label}
          tabIndex={0}
          onPointerDown={drag}
          onPointerMove={drag}
          onClick={click}
          onWheel={wheel}
          onKeyDown={press}
        />
        {compare && (
          <div class="wipe" style={{ "--split": `${split.value}%` }}>
            <span>Before</span>
            <span>After</span>
            <input
              type="range"
              aria-label="Line between before and after"
              value={split.value}
              onInput={(event) => {
                split.value = event.currentTarget.valueAsNumber;
              }}
            />
          </div>
        )}
      </div>
      <div class="board-tools">
        {children}
        <span class="spacer" />
        <ZoomButtons zoom={zoom} most={MAX_ZOOM} onZoom={(chosen) => look({ ...view.value, zoom: chosen })} />
      </div>
    </>
  );
}

/** A scene with no controls. */
export function Thumbnail({ scene }: { scene: Scene }): VNode {
  return <canvas class="thumbnail" ref={usePainter({ scene, view: WHOLE }).canvas} />;
}

function usePainter(frame: Frame): { canvas: RefObject<HTMLCanvasElement | null>; painter: RefObject<Painter | null> } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current ??= new Painter(canvas.current, frame);
    painter.current?.show(frame);
  });
  useLayoutEffect(() => () => painter.current?.stop(), []);
  return { canvas, painter };
}
