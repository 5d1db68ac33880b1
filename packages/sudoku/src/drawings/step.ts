import type { Step } from "../explain/step.js";
import type { Candidate, Link } from "../model/candidate.js";
import { type Canvas, CELL, type Point } from "./board.js";
import { element } from "./element.js";

const DISC = 8.5;
const COLOURS = {
  pattern: "#9ecbff",
  fin: "#d8b9ff",
  on: "#9ecbff",
  off: "#ffd37a",
  place: "#7ee29a",
  eliminate: "#ffb3ad",
};

/** The tint of a step's houses and cells, which goes under the grid's lines. The rules' figures show through it. */
export function drawAreas(canvas: Canvas, { houses, cells, place }: Step): string {
  const area = (className: string, fill: string, own: readonly number[]): string => {
    const corners = own.map((cell) => canvas.centreOf(cell).map((part) => part - CELL / 2));
    const [[x, y], [right, bottom]] = [corners[0], corners[corners.length - 1]];
    const box = { x, y, width: right - x + CELL, height: bottom - y + CELL };
    const fillsBox =
      box.width * box.height === own.length * CELL * CELL && corners.every(([left]) => left >= x && left <= right);
    return fillsBox
      ? element("rect", { class: className, ...box, fill })
      : own.map((cell) => area(className, fill, [cell])).join("");
  };
  const areas = [
    ...houses.map((house) => area("house", "#eaf2fd", canvas.geometry.houses[house])),
    ...cells.map((cell) => area("cell", "#fff6cc", [cell])),
    ...place.map(({ cell }) => area("target", "#dcf7e3", [cell])),
  ];
  return canvas.figures.length > 0 ? element("g", { opacity: 0.7 }, ...areas) : areas.join("");
}

/** The links and the discs behind a step's candidates, which go under the pencil marks. */
export function drawArgument(canvas: Canvas, { links, candidates, place, eliminate }: Step): string {
  const disc = ({ cell, digit }: Candidate, role: keyof typeof COLOURS): string => {
    const [cx, cy] = canvas.markCentreOf(cell, digit);
    return element("circle", { class: role, cx, cy, r: (DISC * canvas.markPitch) / 18, fill: COLOURS[role] });
  };
  // Colour alone does not survive printing, or every reader's eyes.
  const strike = ({ cell, digit }: Candidate): string => {
    const [[x, y], half] = [canvas.markCentreOf(cell, digit), (7 * canvas.markPitch) / 18];
    return element("path", {
      class: "strike",
      d: `M${x - half} ${y + half}l${2 * half} ${-2 * half}`,
      stroke: "#cf222e",
      "stroke-width": 1.5,
    });
  };
  return [
    element(
      "g",
      { class: "link", fill: "none", stroke: "#bc4c00", "stroke-width": 1.6 },
      ...links.map((link) => drawLink(canvas, link)),
    ),
    ...candidates.map((candidate) => disc(candidate, candidate.role)),
    ...place.map((candidate) => disc(candidate, "place")),
    ...eliminate.map((candidate) => disc(candidate, "eliminate") + strike(candidate)),
  ].join("");
}

/** An arrow between the nearest candidates of the two ends, bowed so that it misses the marks in line with them. */
function drawLink(canvas: Canvas, { from, to, strong }: Link): string {
  const points = (end: readonly Candidate[]): Point[] => end.map(({ cell, digit }) => canvas.markCentreOf(cell, digit));
  const pairs = points(from).flatMap((start) => points(to).map((end) => [start, end]));
  const [start, end] = pairs.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d))[0] ?? [];
  if (!start || distance(start, end) < 3 * DISC) return "";
  const bow = Math.min(0.15, 24 / distance(start, end));
  const bend: Point = [
    (start[0] + end[0]) / 2 + bow * (end[1] - start[1]),
    (start[1] + end[1]) / 2 - bow * (end[0] - start[0]),
  ];
  const [tail, tip] = [towards(start, bend, DISC), towards(end, bend, DISC + 1)];
  const base = towards(tip, bend, 7);
  const [dx, dy] = [(tip[1] - base[1]) / 2, (base[0] - tip[0]) / 2];
  const at = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const dashes: Record<string, string> = strong ? {} : { "stroke-dasharray": "5 4" };
  return (
    element("path", { d: `M${at(tail)}Q${at(bend)} ${at(tip)}`, ...dashes }) +
    element("path", { d: `M${at([base[0] + dx, base[1] + dy])}L${at(tip)}L${at([base[0] - dx, base[1] - dy])}` })
  );
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}
