import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { formatOf } from "../src/index.js";
import { filesInZip } from "../src/zip.js";

async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [name, text] of Object.entries(files)) await writer.add(name, new TextReader(text));
  return Buffer.from(await (await writer.close()).arrayBuffer());
}
const open = (bytes) => filesInZip(new Blob([bytes]));
const text = (bytes) => Buffer.from(bytes).toString();

test.each([{}, { level: 0 }, { zip64: true }])("lists a zip in natural order, without litter: %j", async (options) => {
  const long = "ten ".repeat(100_000);
  const litter = { "__MACOSX/set/._9.png": "x", "set/.DS_Store": "x", "set/Thumbs.db": "x" };
  const zip = await zipOf({ "set/10.png": long, "set/9.png": "nine", "set/é/1.png": "", ...litter }, options);
  expect(formatOf(zip)).toBe("ZIP");
  const files = await open(zip);
  expect(files.map(({ name }) => name)).toEqual(["set/9.png", "set/10.png", "set/é/1.png"]);
  expect((await Promise.all(files.map((file) => file.read()))).map(text)).toEqual(["nine", long, ""]);
  expect(text(await files[1].read(5))).toBe("ten t");
});

test.each([1, 10_000])("a zip that is cut, corrupt, locked or too large says so (%i lines)", async (lines) => {
  const zip = await zipOf({ "a.png": "some pixels\n".repeat(lines) }, { level: 0 });
  await expect(open(zip.subarray(0, 60))).rejects.toThrow("truncated");
  await expect(open(await zipOf({ "a.png": "a" }, { password: "p" }))).rejects.toThrow("password");

  const changed = (change) => {
    const copy = Buffer.from(zip);
    change(copy);
    return open(copy);
  };
  const sizeAt = zip.indexOf("PK\x01\x02") + 24;
  await expect(changed((copy) => copy.writeUInt32LE(2e9, sizeAt))).rejects.toThrow("more than 1600 MB");
  for (const change of [(copy) => copy.write("P", zip.indexOf("pixels")), (copy) => copy.writeUInt32LE(2, sizeAt)]) {
    await expect(changed(change).then(([file]) => file.read())).rejects.toThrow("damaged");
  }
});

test.each([
  ["\0\0\0\x1cftypmif1\0\0\0\0mif1avifmiaf", "AVIF"],
  ["\0\0\0\x1cftypmif1\0\0\0\0mif1heicmiaf", "HEIC"],
  ["\0\0\0\x1cftypisom\0\0\0\0isommp41", undefined],
  ["BMW parts list, page one", undefined],
])("%j is %s", (head, name) => expect(formatOf(Buffer.from(head, "latin1"))).toBe(name));
