// Draws made-up documents at 300 dpi: prose, lists, code, tables, forms, drawings, photos and signatures.
// docs/fitting.md lists the fonts.
import sharp from "sharp";
import type { Ink } from "../../../packages/jigsaw/src/shreds/band.js";
import type { Draws } from "./draws.js";
import { wordSource } from "./words.js";

export interface Page extends Ink {
  /** Whether its print tells which way up it is. */
  readonly hasWayUp: boolean;
}

const PAGE_WIDTH = 2400;
const PAGE_HEIGHT = 1000;

const SERIF = ["Liberation Serif", "Nimbus Roman", "Nimbus Roman", "C059", "P052", "URW Bookman", "DejaVu Serif"];
const BOOK = ["Liberation Serif", "Nimbus Roman", "FreeSerif", "Caladea", "CMU Serif"];
const HANDS = ["Breip", "Dancing Script", "Comic Neue", "Z003"];
const SANS = ["Liberation Sans", "Nimbus Sans", "DejaVu Sans", "Liberation Sans Narrow", "URW Gothic", "Carlito"];
const FIXED = [
  "Nimbus Mono PS",
  "Courier Prime",
  "Liberation Mono",
  "DejaVu Sans Mono",
  "CMU Typewriter Text",
  "GNUTypewriter",
];
const PIXELS_PER_POINT = 300 / 72;

const grey = (level: number): string => `rgb(${level},${level},${level})`;

/** Each kind of block draws from the row `top`, and returns the row at which it ends. */
class Typesetter {
  readonly shapes: string[] = [];
  /** The letters of a script that no one writes, as paths one unit wide. They keep the network open to unknown print. */
  readonly alphabet: string[] | undefined;
  private readonly draws: Draws;
  private readonly photos: readonly string[];
  private readonly word: () => string;
  private readonly font: string;
  private readonly size: number;
  private readonly leading: number;
  private readonly left: number;
  private readonly right: number;
  private readonly pen: number;

  constructor(draws: Draws, photos: readonly string[]) {
    const { pick, between, chance } = draws;
    this.draws = draws;
    this.photos = photos;
    this.word = wordSource(draws);
    this.font = pick(chance(0.05) ? HANDS : pick([SERIF, SERIF, BOOK, BOOK, SANS, SANS, FIXED, FIXED]));
    const point = (): string => `${between(0.05, 0.95)} ${chance(0.8) ? between(-1, 0) : between(-1.5, 0.4)}`;
    const letter = (): string =>
      Array.from({ length: pick([2, 3]) }, () => `M${point()}Q${point()} ${point()}`).join("");
    this.alphabet = chance(0.05) ? Array.from({ length: 30 }, letter) : undefined;
    this.pen = between(0.08, 0.2);
    this.size = PIXELS_PER_POINT * (chance(0.88) ? between(8, 13) : between(13, 30));
    this.leading = pick([1.1, 1.15, 1.2, 1.3, 1.5, 1.75, 2]);
    this.left = between(60, 380);
    this.right = PAGE_WIDTH - between(60, 330);
  }

  /** Words that fill about `width` pixels. */
  private words(width: number, size = this.size): string {
    const letters = width / (size * (FIXED.includes(this.font) ? 0.6 : 0.47));
    let text = this.word();
    for (let next = this.word(); text.length + next.length < letters; next = this.word()) text += ` ${next}`;
    return text;
  }

  private text(x: number, y: number, text: string, { size = this.size, style = "" } = {}): void {
    const { alphabet } = this;
    if (alphabet) {
      const letters = [...text].map((letter, at) =>
        letter === " "
          ? ""
          : `<path transform="translate(${at})" d="${alphabet[letter.charCodeAt(0) % alphabet.length]}"/>`,
      );
      const pen = `fill="none" stroke="black" stroke-width="${this.pen}"`;
      this.shapes.push(`<g transform="translate(${x} ${y}) scale(${size / 2})" ${pen}>${letters.join("")}</g>`);
      return;
    }
    this.shapes.push(`<text x="${x}" y="${y}" font-family="${this.font}" font-size="${size}" ${style}>${text}</text>`);
  }

  private stroke(path: string, width: number): void {
    this.shapes.push(`<path d="${path}" fill="none" stroke="black" stroke-width="${width}"/>`);
  }

  private emphasis(bold: number): string {
    const { chance } = this.draws;
    const styles = [chance(bold) && 'font-weight="bold"', chance(0.08) && 'font-style="italic"'];
    return [...styles, chance(0.05) && 'text-decoration="underline"'].filter(Boolean).join(" ");
  }

  paragraph(top: number): number {
    const { whole, between, chance, pick } = this.draws;
    const left = this.left + (chance(0.25) ? between(50, 700) : 0);
    const [lines, indent, bullet] = [whole(1, 7), pick([0, 0, 70, 150]), chance(0.15) && pick(["•", "1.", "(a)", "-"])];
    const style = `${this.emphasis(0.06)} word-spacing="${chance(0.4) ? between(0, this.size / 3) : 0}"`;
    const pitch = this.size * this.leading;
    if (bullet) this.text(left - between(60, 130), top + pitch, bullet);
    for (let line = 1; line <= lines; line++) {
      const x = left + (line === 1 ? indent : 0);
      this.text(x, top + line * pitch, this.words((this.right - x) * (line === lines ? between(0.1, 1) : 1)), {
        style,
      });
    }
    return top + (lines + pick([0, 0, 0.5, 1])) * pitch;
  }

  heading(top: number): number {
    const { between, chance } = this.draws;
    const size = this.size * between(1, 1.9);
    const width = between(400, this.right - this.left);
    const text = this.words(width, size);
    const x = chance(0.5) ? this.left : (PAGE_WIDTH - width) / 2;
    this.text(x, top + 1.4 * size, chance(0.5) ? text.toUpperCase() : text, { size, style: this.emphasis(0.7) });
    return top + size * between(1.6, 3.5);
  }

  /** Short lines at several indents, as in code, verse or an address. */
  listing(top: number): number {
    const { whole, between, chance, pick } = this.draws;
    const lines = whole(3, 8);
    for (let line = 1; line <= lines; line++) {
      const text = this.words(between(100, 1600)).replaceAll(" ", () => (chance(0.3) ? pick([...".(=_/"]) : " "));
      this.text(this.left + 2.4 * this.size * whole(0, 3), top + line * this.size * this.leading, text);
    }
    return top + lines * this.size * this.leading;
  }

  table(top: number): number {
    const { whole, between, chance } = this.draws;
    const [rows, cols, pitch, rule] = [whole(2, 7), whole(2, 7), this.size * between(1.2, 2.2), between(1.5, 5)];
    const [across, down, leaders] = [chance(0.6), chance(0.5), chance(0.15)];
    const width = (this.right - this.left) / cols;
    for (let row = 0; row < rows; row++) {
      const y = top + row * pitch;
      if (chance(0.12)) this.panel(this.left, y, this.right - this.left, pitch);
      if (across) this.stroke(`M${this.left} ${y}H${this.right}`, rule);
      for (let col = 0; col < cols; col++) {
        const x = this.left + col * width;
        if (down) this.stroke(`M${x} ${y}v${pitch}`, rule);
        const text = chance(0.4) ? between(0, 10 ** whole(1, 5)).toFixed(2) : this.words(width * between(0.3, 0.9));
        if (chance(0.85)) this.text(x + 15, y + 0.75 * pitch, leaders ? text.padEnd(width / 14, ".") : text);
      }
    }
    return top + (rows + 0.5) * pitch;
  }

  private panel(x: number, y: number, width: number, height: number): void {
    const fill = grey(this.draws.whole(60, 235));
    this.shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`);
  }

  /** A rule or a band down the page, as at a binding or round a frame. */
  sidebar(): void {
    const { between, chance } = this.draws;
    const x = between(0, PAGE_WIDTH);
    if (chance(0.3)) this.panel(x, 0, between(20, 250), PAGE_HEIGHT);
    else this.stroke(`M${x} 0l${between(-6, 6)} ${PAGE_HEIGHT}`, chance(0.7) ? between(1.5, 6) : between(6, 30));
  }

  drawing(top: number): number {
    const { whole, between, chance } = this.draws;
    const height = between(250, 600);
    const point = (): [number, number] => [between(this.left, this.right), top + between(0, height)];
    for (let count = whole(3, 14); count > 0; count--) {
      const [[x, y], width, high, pen] = [point(), between(60, 900), between(40, 300), between(1.5, 8)];
      if (chance(0.15)) this.panel(x, y, width, high);
      else if (chance(0.3)) this.stroke(`M${x} ${y}h${width}v${high}h${-width}z`, pen);
      else this.stroke(`M${x} ${y}${chance(0.6) ? "L" : `Q${point()} `}${point()}`, pen);
      if (chance(0.6)) this.text(...point(), this.word());
    }
    return top + height;
  }

  signature(top: number): number {
    const { between, whole } = this.draws;
    const loop = (): string => `t${between(-15, 55)} ${between(-25, 25)}`;
    const path = `M${between(this.left, 1500)} ${top + 90}q20 -60 30 0${Array.from({ length: whole(15, 45) }, loop).join("")}`;
    this.stroke(path, between(2, 5));
    return top + 180;
  }

  photo(top: number): number {
    const { between, pick, whole } = this.draws;
    const [count, height] = [whole(1, 3), between(300, 700)];
    const width = (this.right - this.left) / count;
    for (let at = 0; at < count; at++) {
      const box = `x="${this.left + at * width}" y="${top}" width="${width * between(0.8, 1)}" height="${height}"`;
      const part = `${pick(["xMin", "xMid", "xMax"])}${pick(["YMin", "YMid", "YMax"])} slice`;
      this.shapes.push(`<image ${box} preserveAspectRatio="${part}" href="${pick(this.photos)}"/>`);
    }
    return top + height + 20;
  }
}

const BLOCKS = { paragraph: 24, heading: 7, listing: 4, table: 4, drawing: 2, signature: 1, photo: 1 };
type Block = keyof typeof BLOCKS;
const BLOCK_URN = Object.entries(BLOCKS).flatMap(([kind, share]) => Array<Block>(share).fill(kind as Block));

/** A page's darkness by rows. `photos` are data URLs. */
export async function drawDocument(draws: Draws, photos: readonly string[]): Promise<Page> {
  const height = PAGE_HEIGHT;
  const { pick, between, chance } = draws;
  const setter = new Typesetter(draws, photos);
  while (chance(0.2)) setter.sidebar();
  for (let top = -between(0, 60); top < height; ) top = setter[pick(BLOCK_URN)](top);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PAGE_WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="white"/>${setter.shapes.join("")}</svg>`;
  let picture = sharp(Buffer.from(svg)).removeAlpha().greyscale();
  // A copier or a typewriter: strokes swell or break up.
  const isCopy = chance(0.45);
  if (isCopy) picture = picture.blur(between(0.8, 1.7));
  const data = await picture.raw().toBuffer();
  const [level, gain, grain] = isCopy ? [between(35, 125), between(1.5, 4), between(0, 70)] : [127.5, 1, 0];
  for (let at = 0; at < data.length; at++) {
    const ink = 255 - data[at];
    data[at] = ink && Math.max(0, Math.min(255, (ink - level + grain * (draws.random() - 0.5)) * gain + 127.5));
  }
  const page = { width: PAGE_WIDTH, height, data };
  return chance(0.04) ? { ...sideways(page), hasWayUp: false } : { ...page, hasWayUp: !setter.alphabet };
}

/** The page after a quarter turn, as when it is fed to the shredder sideways. */
function sideways({ width, height, data }: Ink): Ink {
  const turned = new Uint8Array(data.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) turned[x * height + height - 1 - y] = data[y * width + x];
  return { width: height, height: width, data: turned };
}
