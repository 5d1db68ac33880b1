// Cut puzzles as they lie on a table.
//   node table.mjs reference|photos|part [PICTURE...]     by default, the four sample photos
// reference: 200 loose pieces of 1,000, and a box picture that is blurred, recoloured and seen from an angle.
// photos: 1,000 pieces in ten photos, each from another height and angle. part: a third of 300 pieces, some touching.
import { fileURLToPath } from "node:url";
import { project } from "@puzzlewerk/imaging";
import { randomLcg } from "d3-random";
import sharp from "sharp";
import { photograph } from "../dist/cut/table.js";
import { cut, solve } from "../dist/index.js";

const [mode, ...given] = process.argv.slice(2);
const samples = ["coffee.png", "chelsea.png", "ihc.png", "rocket.jpg"].map((name) =>
  fileURLToPath(new URL(`../../../assets/photos/${name}`, import.meta.url)),
);
const THOUSAND = { grid: { cols: 40, rows: 25 }, pieceSize: 64 };
const WEAR = { blur: 0.7, noise: 3 };

const opened = ({ width, height, data }) => sharp(data, { raw: { width, height, channels: 4 } });
async function pixels(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Each piece's cell in the original, given where the cells' pieces lie. */
function homesOf({ pieces }, cells) {
  return pieces.map(({ x, y, picture }) =>
    cells.findIndex((cell) => (cell.picture ?? 0) === picture && Math.hypot(cell.x - x, cell.y - y) < 16),
  );
}

function joinsIn(layout, homes, { cols, cells }) {
  const adjoin = (a, b) =>
    Math.abs((a % cols) - (b % cols)) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) === 1;
  const made = layout.puzzles.flatMap((puzzle) =>
    puzzle.cells.flatMap((cell, at) =>
      [(at + 1) % puzzle.cols > 0 && puzzle.cells[at + 1], puzzle.cells[at + puzzle.cols]]
        .filter((next) => cell && next)
        .map((next) => adjoin(homes[cell.piece], homes[next.piece])),
    ),
  );
  const isThere = (home) => cells[home] && !cells[home].missing;
  const possible = cells.flatMap((_, at) =>
    [at + 1, at + cols].filter((next) => isThere(at) && isThere(next) && adjoin(at, next)),
  );
  const right = made.filter(Boolean).length;
  return `${right} of ${possible.length} joins made, ${made.length - right} wrong`;
}

const CASES = {
  async reference(photo, seed) {
    const { picture, truth } = await cut(photo, { ...THOUSAND, ...WEAR, missing: 800, seed });
    const tinted = await pixels(
      opened(photo)
        .removeAlpha()
        .resize(1000)
        .blur(2)
        .modulate({ saturation: 0.8, hue: 8 })
        .linear([0.9, 0.85, 0.75], [20, 15, 30]),
    );
    const reference = photograph(tinted, randomLcg(seed / 7)).picture;
    return { pictures: picture, truth, reference };
  },
  async photos(photo, seed) {
    const { picture, truth } = await cut(photo, { ...THOUSAND, pieceSize: 80, ...WEAR, seed });
    const random = randomLcg(seed / 7);
    const pitch = (picture.width - 8) / 38;
    const pictures = [];
    for (let index = 0; index < 10; index++) {
      const [left, right] = [index % 5, (index % 5) + 1].map((line) => 4 + pitch * Math.round(7.6 * line));
      const [top, bottom] = index < 5 ? [4, 4 + 13 * pitch] : [4 + 13 * pitch, picture.height - 4];
      const [r, g, b] = picture.data;
      const part = await pixels(
        opened(picture)
          .extract({ left, top, width: right - left, height: bottom - top })
          .extend({ left: 30, top: 30, right: 30, bottom: 30, background: { r, g, b } }),
      );
      const sheet = await pixels(opened(part).resize(Math.round(part.width * (0.85 + 0.3 * random()))));
      const taken = photograph(sheet, random);
      const scale = sheet.width / part.width;
      for (const cell of truth.cells) {
        if ("picture" in cell || cell.x < left || cell.x > right || cell.y < top || cell.y > bottom) continue;
        Object.assign(
          cell,
          project(taken.toPhoto, { x: scale * (cell.x - left + 30), y: scale * (cell.y - top + 30) }),
          { picture: index },
        );
      }
      pictures.push(taken.picture);
    }
    return { pictures, truth };
  },
  async part(photo, seed) {
    const options = { grid: { cols: 20, rows: 15 }, pieceSize: 80, table: true, touching: 0.2, missing: 200 };
    const { picture, truth } = await cut(photo, { ...options, ...WEAR, seed });
    return { pictures: picture, truth };
  },
};

for (const [index, path] of (given.length > 0 ? given : samples).entries()) {
  const { pictures, truth, reference } = await CASES[mode](await pixels(sharp(path)), index + 1);
  const start = process.cpuUsage();
  const layout = await solve(pictures, { reference, workers: 0 });
  const { user, system } = process.cpuUsage(start);
  const homes = homesOf(layout, truth.cells);
  const isFirst = ({ places: [place] = [] }, at) => place?.row * truth.cols + place?.col === homes[at];
  const sure = layout.pieces.map((piece, at) => piece.places?.[0]?.chance >= 0.8 && !isFirst(piece, at));
  console.log(
    `${path.split("/").at(-1)}: found ${layout.pieces.length}; ${joinsIn(layout, homes, truth)};`,
    reference
      ? `${layout.pieces.filter(isFirst).length} with their true cell first, ${sure.filter(Boolean).length} sure of a wrong one;`
      : "",
    `${layout.verdict.level}; ${((user + system) / 1e6).toFixed(1)} s of processor time`,
  );
}
