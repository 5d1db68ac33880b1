import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { photoPath } from "@puzzlewerk/tooling/testing/photos";
import crc32 from "crc-32";
import sharp from "sharp";
import { expect, test } from "vitest";
import { splitDepth } from "../src/shared/pictures/raster.js";
import { readPicture, readPictures } from "../src/shared/pictures/read.js";
import { writePicture } from "../src/shared/pictures/write.js";
import { scratchFolder } from "./scratch.js";

const size = { width: 61, height: 40 };
const small = await sharp(photoPath("coffee.png")).resize(size).png().toBuffer();
const photo = () => sharp(small);
const rgbaOf = (file) => sharp(file).ensureAlpha().raw().toBuffer();
const hex = ({ data }) => Buffer.from(data).toString("hex");

async function read(bytes, name = "picture.txt") {
  const path = scratchFolder()(name);
  writeFileSync(path, bytes);
  return readPicture(path);
}

test.each([
  ["PNG", photo().png()],
  ["interlaced PNG", photo().png({ progressive: true })],
  ["palette PNG with alpha", photo().ensureAlpha(0.5).png({ palette: true })],
  ["grey PNG", photo().toColourspace("b-w").png()],
  ["16-bit grey PNG", photo().toColourspace("grey16").png()],
  ["progressive JPEG", photo().jpeg({ progressive: true })],
  ["CMYK JPEG", photo().toColourspace("cmyk").jpeg()],
  ["WebP", photo().webp()],
  ["GIF", photo().gif()],
  ["TIFF", photo().tiff({ compression: "lzw" })],
])("reads %s by content, and refuses half of one", async (_, image) => {
  const bytes = await image.toBuffer();
  const { picture } = await read(bytes, "é b [1].bmp");
  expect(picture).toMatchObject(size);
  expect(hex(picture)).toBe(hex({ data: await rgbaOf(bytes) }));
  await expect(read(bytes.subarray(0, bytes.length * 0.7), "cut.png")).rejects.toThrow(
    /^cannot read .*cut\.png: .*truncated.*$/,
  );
});

test("sets a picture upright by its EXIF orientation", async () => {
  for (const image of [photo().jpeg(), photo().png()]) {
    const bytes = await image.withMetadata({ orientation: 6 }).toBuffer();
    const { picture } = await read(bytes);
    expect(picture).toMatchObject({ width: 40, height: 61 });
    expect(hex(picture)).toBe(
      hex({ data: await sharp(bytes, { ignoreIcc: true }).rotate(90).ensureAlpha().raw().toBuffer() }),
    );
  }
});

test.each([
  ["P1\n# bits\n2 1\n01", "ffffffff000000ff"],
  ["P2 2 1 15\r\n15 5\r\n", "ffffffff555555ff"],
  ["P3 1 1 255 1 2 # red and green\n 3", "010203ff"],
  ["P4 2 2\n\x40\x80", "ffffffff000000ff000000ffffffffff"],
  ["P5 2 1 255\n\n ", "0a0a0aff202020ff"],
  ["P6\r\n1 1\r\n255\r\n\x01\x02\x03", "010203ff"],
  ["P5 1 1 65535\n\x12\x34", "121212ff"],
])("reads Netpbm %j", async (text, pixels) => {
  expect(hex((await read(Buffer.from(text, "latin1"))).picture)).toBe(pixels);
});

test.each([
  ["png", 16, true],
  ["png", 8, true],
  ["png", 8, false],
  ["tif", 16, true],
  ["webp", 8, true],
  ["ppm", 16, false],
  ["bmp", 8, false],
])("a .%s keeps every one of %i bits (alpha: %s)", async (extension, depth, alpha) => {
  const samples = Uint16Array.from({ length: 301 * 300 * 4 }, (_, at) => (at % 4 === 3 && !alpha ? 0xffff : at * 7919));
  const deep = splitDepth(samples, { width: 301, height: 300 });
  const raster = depth === 16 ? deep : { picture: deep.picture };
  const path = scratchFolder()(`out.${extension}`);
  await writePicture(path, raster, { onNote: expect.unreachable });
  const again = await readPicture(path);
  expect(Buffer.compare(again.picture.data, raster.picture.data)).toBe(0);
  expect(Buffer.compare(again.lowBytes?.data ?? Buffer.alloc(0), raster.lowBytes?.data ?? Buffer.alloc(0))).toBe(0);
  if (extension === "png") expect(Buffer.compare(await rgbaOf(path), raster.picture.data)).toBe(0);
});

test.each([8, 16])("a grey .png has one channel, and keeps every level of %i bits", async (depth) => {
  const samples = Uint16Array.from({ length: 4 << 16 }, (_, at) => (at % 4 === 3 ? 0xffff : at >> 2));
  const deep = splitDepth(samples, { width: 256, height: 256 });
  const path = scratchFolder()("out.png");
  await writePicture(path, depth === 16 ? deep : { picture: deep.picture });
  const again = await readPicture(path);
  expect((await sharp(path).metadata()).channels).toBe(1);
  expect(Buffer.compare(again.picture.data, deep.picture.data)).toBe(0);
  if (depth === 16) expect(Buffer.compare(again.lowBytes.data, deep.lowBytes.data)).toBe(0);
});

test.each(["png", "tif", "webp"])(
  "a colour profile passes into a .%s, with the pixels untouched",
  async (extension) => {
    const bytes = await photo().withIccProfile("p3").png().toBuffer();
    const path = scratchFolder()(`out.${extension}`);
    const original = await read(bytes);
    await writePicture(path, original);
    expect((await sharp(path).metadata()).icc).toEqual((await sharp(bytes).metadata()).icc);
    expect(hex((await readPicture(path)).picture)).toBe(hex(original.picture));
  },
);

test("says what a format loses", async () => {
  const notes = [];
  const picture = { width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 4) };
  await writePicture(scratchFolder()("out.JPG"), { picture }, { onNote: (note) => notes.push(note) });
  expect(notes).toEqual([expect.stringContaining("exact colours or transparency")]);
});

test("oversized pictures are refused from their headers", async () => {
  const png = Buffer.from(small);
  png.writeUInt32BE(50_000, 16);
  png.writeUInt32BE(50_000, 20);
  png.writeInt32BE(crc32.buf(png.subarray(12, 29)), 29);
  const jpeg = await photo().jpeg().toBuffer();
  jpeg.writeUInt32BE(50_000 * 0x10001, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  for (const bytes of [png, jpeg, "P6 50000 50000 255\n"])
    await expect(read(bytes)).rejects.toThrow(/too large: 50000x50000/);
});

test("empty, foreign and cut files name their fault", async () => {
  const at = scratchFolder();
  await writePicture(at("whole.bmp"), await read(small));
  await expect(read("")).rejects.toThrow(/picture\.txt: it is empty/);
  await expect(read("BMW parts list, page one")).rejects.toThrow(/not a picture/);
  for (const bytes of [readFileSync(at("whole.bmp")).subarray(0, 999), small.subarray(0, 12), "P6 9 9 255\nabc"]) {
    await expect(read(bytes)).rejects.toThrow(/truncated/);
  }
});

test("a folder is read in natural order, past its strays", async () => {
  const at = scratchFolder();
  for (const name of ["10.png", "9", "1.png"]) writeFileSync(at(name), small);
  writeFileSync(at(".DS_Store"), "\0\0\0\x01Bud1");
  mkdirSync(at("old"));
  const notes = [];
  const files = await readPictures([at()], { onNote: (note) => notes.push(note) });
  expect(files.map(({ path }) => basename(path))).toEqual(["1.png", "9", "10.png"]);
  expect(notes).toEqual([expect.stringContaining(".DS_Store, old")]);
  await expect(readPictures([at("old")])).rejects.toThrow(/found no pictures/);
});
