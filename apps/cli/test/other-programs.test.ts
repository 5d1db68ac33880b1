// Pictures as other programs write them, built here byte by byte where sharp cannot.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { deflateSync } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readPicture, readPictures } from "../src/shared/pictures/read.js";
import { writePicture } from "../src/shared/pictures/write.js";
import { scratchFolder } from "./scratch.js";

async function read(bytes) {
  const path = scratchFolder()("picture");
  writeFileSync(path, bytes);
  return readPicture(path);
}
const pixelsOf = async (bytes) => [...(await read(bytes)).picture.data];
const bytesOf = (array) => Buffer.from(array.buffer);
const [u16, u32] = [Uint16Array, Uint32Array].map(
  (type) =>
    (...values) =>
      bytesOf(type.from(values)),
);
const greys = (...levels) => levels.flatMap((level) => [level, level, level, 255]);

/** A TIFF of one strip. `kind` is 1 for unsigned samples, 2 for signed and 3 for floats. */
function tiff({ width, height = 1, bits = 8, channels = 1, kind = 1, compression = 1 }, strip) {
  const tags = {
    256: width,
    257: height,
    258: bits,
    259: compression,
    262: channels < 3 ? 1 : 2,
    273: 256,
    277: channels,
    278: height,
    279: strip.length,
    ...(channels === 4 && { 338: 2 }),
    339: kind,
  };
  const entries = Object.entries(tags).map(([tag, value]) => Buffer.concat([u16(tag, 4), u32(1, value)]));
  return Buffer.concat([Buffer.concat([Buffer.from("II*\0"), u32(8), u16(entries.length), ...entries], 256), strip]);
}

function bmp(header, palette, pixels) {
  const pixelsAt = 14 + header.length + palette.length;
  return Buffer.concat([
    Buffer.from("BM"),
    u32(pixelsAt + pixels.length, 0, pixelsAt),
    header,
    Buffer.from(palette),
    Buffer.from(pixels),
  ]);
}
const bmpHeader = (length, bits, ...rest) => Buffer.concat([u32(length, 2, 1), u16(1, bits), u32(...rest)], length);

test.each([
  ["floats", 3, Float32Array.of(0, 0.2, 1)],
  ["floats that count to 255", 3, Float32Array.of(0, 51, 255)],
  ["floats, one of them no number", 3, Float32Array.of(Number.NaN, 0.2, 1)],
  ["32-bit integers", 1, Uint32Array.of(0, 0x33333333, 0xffffffff)],
  ["signed integers", 2, Int16Array.of(-0x8000, 0x3333 - 0x8000, 0x7fff)],
])("a grey TIFF of %s keeps its tones", async (_, kind, samples) => {
  const file = tiff({ width: 3, bits: 8 * samples.BYTES_PER_ELEMENT, kind }, bytesOf(samples));
  expect(await pixelsOf(file)).toEqual(greys(0, 51, 255));
});

test("a colour TIFF of floats keeps its colours and alpha", async () => {
  const file = tiff({ width: 1, bits: 32, channels: 4, kind: 3 }, bytesOf(Float32Array.of(1, 0.2, 0, 0.6)));
  expect(await pixelsOf(file)).toEqual([255, 51, 0, 153]);
});

test("a TIFF may be one compressed strip of over 50 MB", async () => {
  const strip = deflateSync(Buffer.alloc(5100 * 3400 * 3, 7), { level: 1 });
  const { picture } = await read(tiff({ width: 5100, height: 3400, channels: 3, compression: 8 }, strip));
  expect([picture.height, ...picture.data.subarray(-4)]).toEqual([3400, 7, 7, 7, 255]);
});

test("a compression that is not supported is not called damage", async () => {
  const files = [34712, 34925].map((compression) => tiff({ width: 4, compression }, Buffer.alloc(4)));
  for (const file of [...files, bmp(bmpHeader(40, 0, 5), [], [0, 0, 0, 0])]) {
    await expect(read(file)).rejects.toThrow(/this kind of (TIFF|BMP) cannot be read .*; save it as PNG/);
  }
});

test.each([
  ["5-6-5 bits", bmp(bmpHeader(124, 16, 3, 0, 0, 0, 0, 0, 0xf800, 0x7e0, 0x1f), [], u16(0xffff, 0))],
  ["5-5-5 bits", bmp(bmpHeader(40, 16), [], u16(0x7fff, 0))],
  ["32 bits and empty masks", bmp(bmpHeader(108, 32), [], u32(0xffffff, 0))],
  ["OS/2 1, with a palette", bmp(Buffer.concat([u32(12), u16(2, 1, 1, 1)]), [0, 0, 0, 255, 255, 255], [0x80, 0, 0, 0])],
  ["OS/2 1, in 24 bits", bmp(Buffer.concat([u32(12), u16(2, 1, 1, 24)]), [], [255, 255, 255, 0, 0, 0, 0, 0])],
  ["OS/2 2", bmp(bmpHeader(64, 1), [0, 0, 0, 0, 255, 255, 255, 0], [0x80, 0, 0, 0])],
  ["OS/2 2, with a short header", bmp(bmpHeader(16, 24), [], [255, 255, 255, 0, 0, 0, 0, 0])],
])("a BMP of %s has white and black", async (_, file) => {
  expect(await pixelsOf(file)).toEqual(greys(255, 0));
});

test("AVIF is read under any major brand, and HEIC is named with its cure", async () => {
  const avif = await sharp({ create: { width: 16, height: 8, channels: 3, background: "red" } })
    .avif({ effort: 0 })
    .toBuffer();
  avif.write("mif1", 8);
  expect((await read(avif)).picture).toMatchObject({ width: 16, height: 8 });

  const at = scratchFolder();
  mkdirSync(at("photos"));
  writeFileSync(at("photos/phone.heic"), "\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  for (const path of ["photos", "photos/phone.heic"]) {
    await expect(readPictures([at(path)])).rejects.toThrow(/phone\.heic: it is a HEIC file; convert it/);
  }
  writeFileSync(at("photos/other.avif"), avif);
  const notes = [];
  const files = await readPictures([at("photos")], { onNote: (note) => notes.push(note) });
  expect([files.map(({ path }) => basename(path)), notes]).toEqual([
    ["other.avif"],
    [expect.stringMatching(/HEIC.*convert/)],
  ]);
});

/** A grey profile whose tone curve is linear, so that a viewer shows level 55 as sRGB's 128. */
function linearGreyProfile() {
  const big = (...values) => u32(...values).swap32();
  const [text, d50] = [Buffer.from, big(0xf6d6, 0x10000, 0xd32d)];
  const header = Buffer.concat(
    [big(196, 0, 0x2100000), text("mntrGRAYXYZ "), big(0, 0, 0), text("acsp"), Buffer.alloc(28), d50],
    128,
  );
  const table = [big(2), text("wtpt"), big(156, 20), text("kTRC"), big(176, 14)];
  return Buffer.concat([header, ...table, text("XYZ "), big(0), d50, text("curv"), big(0, 1, 0x1000000)], 196);
}

test.each(["png", "tif", "jpg", "webp"])(
  "a grey picture keeps its profile, and its look, in a .%s",
  async (extension) => {
    const picture = { width: 8, height: 8, data: Uint8Array.from(greys(...Array(64).fill(55))) };
    const path = scratchFolder()(`out.${extension}`);
    await writePicture(path, { picture, profile: linearGreyProfile() });
    const again = await readPicture(path);
    expect([...again.picture.data]).toEqual([...picture.data]);
    // WebP has no grey, so it gets an RGB profile with the same curve.
    if (extension !== "webp") expect(again.profile).toEqual(linearGreyProfile());
    const [shown] = await sharp(readFileSync(path)).withIccProfile("srgb").raw().toBuffer();
    expect(Math.abs(shown - 128)).toBeLessThanOrEqual(1);
  },
);
