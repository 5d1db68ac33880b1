// ICC profiles: a header of 128 bytes, a count, and a table of tags (name, offset, length) that point into the rest.
const TABLE_AT = 132;
const TAG_BYTES = 12;

/** sRGB's primaries under D50, as the profile format states them. They add up to its white. */
const PRIMARIES = { rXYZ: [0x6fa2, 0x38f5, 0x0390], gXYZ: [0x6299, 0xb785, 0x18da], bXYZ: [0x249b, 0x0f86, 0xb6c3] };

const wordAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

export const isGreyProfile = (profile: Uint8Array | undefined): boolean => !!profile && wordAt(profile, 16) === "GRAY";

function words(...values: (string | number)[]): Buffer<ArrayBuffer> {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) {
    if (typeof value === "string") bytes.write(value, 4 * index);
    else bytes.writeUInt32BE(value, 4 * index);
  }
  return bytes;
}

/**
 * An RGB profile under which equal channels look as they did under a grey one: its tone curve serves all three.
 * Viewers ignore a grey profile on RGB pixels. Returns nothing for a profile that is no plain curve.
 */
export function asRgbProfile(grey: Uint8Array): Uint8Array | undefined {
  const profile = Buffer.from(grey);
  const count = profile.length < TABLE_AT ? Infinity : profile.readUInt32BE(128);
  if (TABLE_AT + TAG_BYTES * count > profile.length || wordAt(profile, 20) !== "XYZ ") return undefined;
  const tags = Array.from({ length: count }, (_, index) => TABLE_AT + TAG_BYTES * index).flatMap((at) => {
    const [name, offset, length] = [wordAt(profile, at), profile.readUInt32BE(at + 4), profile.readUInt32BE(at + 8)];
    const names =
      name === "kTRC" ? ["rTRC", "gTRC", "bTRC"] : ["desc", "cprt", "wtpt", "chad"].filter((kept) => kept === name);
    return names.map((name) => ({ name, data: profile.subarray(offset, offset + length) }));
  });
  if (!tags.some(({ name }) => name === "rTRC")) return undefined;
  for (const [name, xyz] of Object.entries(PRIMARIES)) tags.push({ name, data: words("XYZ ", 0, ...xyz) });

  const parts = [profile.subarray(0, 128).fill(0, 84, 100), words(tags.length)];
  const blocks = tags.map(({ data }) => Buffer.concat([data], 4 * Math.ceil(data.length / 4)));
  let end = TABLE_AT + TAG_BYTES * tags.length;
  for (const [index, { name, data }] of tags.entries()) {
    parts.push(words(name, end, data.length));
    end += blocks[index].length;
  }
  const rgb = Buffer.concat([...parts, ...blocks]);
  rgb.writeUInt32BE(end);
  rgb.write("mntrRGB ", 12);
  return rgb;
}
