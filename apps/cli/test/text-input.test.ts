import { expect, test } from "vitest";
import { decoderFor } from "../src/shared/text-input.js";

test.each([
  ["UTF-8", Buffer.from("1 2 é")],
  ["UTF-8 with a mark", Buffer.from("\ufeff1 2 é")],
  ["UTF-16", Buffer.from("\ufeff1 2 é", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("1 2 é", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeff1 2 é", "utf16le").swap16()],
])("reads %s", (_, bytes) => {
  expect(decoderFor(bytes).decode(bytes)).toBe("1 2 é");
});

test("has no decoder for what is not text", () => {
  expect(decoderFor(Buffer.from("89504e470d0a1a0a0000000d", "hex"))).toBeUndefined();
});
