// Draws made-up documents at 300 dpi: prose, lists, code, tables, forms, drawings, photos and signatures.
// The fonts are Debian's fonts-urw-base35, fonts-liberation, fonts-dejavu, fonts-noto-mono and fonts-droid-fallback.
import sharp from "sharp";
import { wordSource } from "./words.mjs";

export const PAGE_WIDTH = 2400;

const SERIF = ["Liberation Serif", "Nimbus Roman", "Nimbus Roman", "C059", "P052", "URW Bookman", "DejaVu Serif"];
const SANS = ["Liberation Sans", "Nimbus Sans", "DejaVu Sans", "Liberation Sans Narrow", "URW Gothic"];
const FIXED = ["Nimbus Mono PS", "Nimbus Mono PS", "Liberation Mono", "DejaVu Sans Mono", "Noto Mono"];
const PIXELS_PER_POINT = 300 / 72;

const grey = (level) => `rgb(${level},${level},${level})`;

/** Each kind of block draws from the row `top`, and returns the row at which it ends. */
class Typesetter {
  shapes = [];

  constructor(draws, photos) {
    const { pick, between, chance } = draws;
    this.draws = draws;
    this.photos = photos;
    this.word = wordSource(draws);
    this.font = pick(pick([SERIF, SERIF, SERIF, SANS, SANS, FIXED, FIXED]));
    this.size = PIXELS_PER_POINT * (chance(0.88) ? between(8, 13) : between(13, 30));
    this.leading = pick([1.1, 1.15, 1.2, 1.3, 1.5, 1.75, 2]);
    this.left = between(60, 380);
    this.right = PAGE_WIDTH - between(60, 330);
  }

  /** Words that fill about `width` pixels. */
  words(width, size = this.size) {
    const letters = width / (size * (FIXED.includes(this.font) ? 0.6 : 0.47));
    let text = this.word();
    for (let next = this.word(); text.length + next.length < letters; next = this.word()) text += ` ${next}`;
    return text;
  }

  text(x, y, text, { size = this.size, style = "" } = {}) {
    this.shapes.push(`<text x="${x}" y="${y}" font-family="${this.font}" font-size="${size}" ${style}>${text}</text>`);
  }

  stroke(path, width) {
    this.shapes.push(`<path d="${path}" fill="none" stroke="black" stroke-width="${width}"/>`);
  }

  emphasis(bold) {
    const { chance } = this.draws;
    const styles = [chance(bold) && 'font-weight="bold"', chance(0.08) && 'font-style="italic"'];
    return [...styles, chance(0.05) && 'text-decoration="underline"'].filter(Boolean).join(" ");
  }

  paragraph(top) {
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

  heading(top) {
    const { between, chance } = this.draws;
    const size = this.size * between(1, 1.9);
    const width = between(400, this.right - this.left);
    const text = this.words(width, size);
    const x = chance(0.5) ? this.left : (PAGE_WIDTH - width) / 2;
    this.text(x, top + 1.4 * size, chance(0.5) ? text.toUpperCase() : text, { size, style: this.emphasis(0.7) });
    return top + size * between(1.6, 3.5);
  }

  /** Short lines at several indents, as in code, verse or an address. */
  listing(top) {
    const { whole, between, chance, pick } = this.draws;
    const lines = whole(3, 8);
    for (let line = 1; line <= lines; line++) {
      const text = this.words(between(100, 1600)).replaceAll(" ", () => (chance(0.3) ? pick([...".(=_/"]) : " "));
      this.text(this.left + 2.4 * this.size * whole(0, 3), top + line * this.size * this.leading, text);
    }
    return top + lines * this.size * this.leading;
  }

  table(top) {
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

  panel(x, y, width, height) {
    const fill = grey(this.draws.whole(120, 235));
    this.shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`);
  }

  drawing(top) {
    const { whole, between, chance } = this.draws;
    const height = between(250, 600);
    const point = () => [between(this.left, this.right), top + between(0, height)];
    for (let count = whole(3, 14); count > 0; count--) {
      const [[x, y], width, high, pen] = [point(), between(60, 900), between(40, 300), between(1.5, 8)];
      if (chance(0.15)) this.panel(x, y, width, high);
      else if (chance(0.3)) this.stroke(`M${x} ${y}h${width}v${high}h${-width}z`, pen);
      else this.stroke(`M${x} ${y}${chance(0.6) ? "L" : `Q${point()} `}${point()}`, pen);
      if (chance(0.6)) this.text(...point(), this.word());
    }
    return top + height;
  }

  signature(top) {
    const { between, whole } = this.draws;
    const loop = () => `t${between(-15, 55)} ${between(-25, 25)}`;
    const path = `M${between(this.left, 1500)} ${top + 90}q20 -60 30 0${Array.from({ length: whole(15, 45) }, loop).join("")}`;
    this.stroke(path, between(2, 5));
    return top + 180;
  }

  photo(top) {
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

const BLOCKS = Object.entries({ paragraph: 24, heading: 7, listing: 4, table: 4, drawing: 2, signature: 1, photo: 1 });
const BLOCK_URN = BLOCKS.flatMap(([kind, share]) => Array(share).fill(kind));

/** A page's darkness by rows. `photos` are data URLs. */
export async function drawDocument(draws, photos, height) {
  const { pick, between, chance } = draws;
  const setter = new Typesetter(draws, photos);
  for (let top = -between(0, 60); top < height; ) top = setter[pick(BLOCK_URN)](top);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PAGE_WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="white"/>${setter.shapes.join("")}</svg>`;
  let picture = sharp(Buffer.from(svg)).removeAlpha().greyscale();
  // A copier or a typewriter: strokes swell or break up.
  const isCopy = chance(0.45);
  if (isCopy) picture = picture.blur(between(0.8, 1.7));
  const data = await picture.raw().toBuffer();
  const [level, gain, grain] = isCopy ? [between(55, 125), between(1.5, 4), between(0, 70)] : [127.5, 1, 0];
  for (let at = 0; at < data.length; at++) {
    const ink = 255 - data[at];
    data[at] = ink && Math.max(0, Math.min(255, (ink - level + grain * (draws.random() - 0.5)) * gain + 127.5));
  }
  return { width: PAGE_WIDTH, height, data };
}

/** The page after a quarter turn, as when it is fed to the shredder sideways. */
export function sideways({ width, height, data }) {
  const turned = new Uint8Array(data.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) turned[x * height + height - 1 - y] = data[y * width + x];
  return { width: height, height: width, data: turned };
}
