import type { VNode } from "preact";

/** Strokes on a 20 x 20 grid. */
const PATHS = {
  back: "M12.5 4.5 7 10l5.5 5.5",
  forward: "M7.5 4.5 13 10l-5.5 5.5",
  play: "M6.5 4v12l10-6z",
  pause: "M7 4.5v11M13 4.5v11",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  fit: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  turn: "M16 10.5a6 6 0 1 1-2-4.97L16 7.5M16 3.5v4h-4",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  open: "M10 13V3M6 7l4-4 4 4M4 17h12",
  folder: "M2.5 4.5h5l2 2h8v9h-15z",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H9",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8a4.25 4.25 0 0 0 0 8.5h3",
  pencil: "m3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  erase: "M7 4.5h10v11H7L2.5 10zM10 8l4 4M14 8l-4 4",
  check: "m4 10.5 4 4 8-9",
  cross: "m5.5 5.5 9 9M14.5 5.5l-9 9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
