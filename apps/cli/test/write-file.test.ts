import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { checkOutput, writeOutput } from "../src/shared/write-file.js";
import { scratchFolder } from "./scratch.js";

test("writes text, bytes and streams", async () => {
  const at = scratchFolder();
  async function* chunks() {
    yield "a";
    yield Uint8Array.of(98);
  }
  for (const content of ["ab", Buffer.from("ab"), ["a", "b"], chunks()]) {
    writeFileSync(at("out"), "something older");
    await writeOutput(at("out"), content);
    expect(readFileSync(at("out"), "utf8")).toBe("ab");
  }
});

test("a failure halfway leaves the old file, and nothing else", async () => {
  const at = scratchFolder();
  writeFileSync(at("out"), "old");
  function* failing() {
    yield "new";
    throw new Error("halfway");
  }
  await expect(writeOutput(at("out"), failing())).rejects.toThrow("halfway");
  expect(readdirSync(at())).toEqual(["out"]);
  expect(readFileSync(at("out"), "utf8")).toBe("old");
});

test("an input is safe under any name", async () => {
  const at = scratchFolder();
  writeFileSync(at("in"), "input");
  symlinkSync(at("in"), at("soft"));
  linkSync(at("in"), at("hard"));
  symlinkSync(at(), at("folder"));
  for (const name of ["in", "soft", "hard", "folder/in"]) {
    await expect(writeOutput(at(name), "x", { inputs: [at("in")] })).rejects.toThrow(/over the input/);
  }
  expect(readFileSync(at("in"), "utf8")).toBe("input");
});

test("a link stays a link, and a file keeps its permissions", async () => {
  const at = scratchFolder();
  writeFileSync(at("target"), "old");
  chmodSync(at("target"), 0o600);
  symlinkSync(at("target"), at("link"));
  await writeOutput(at("link"), "new");
  expect(lstatSync(at("link")).isSymbolicLink()).toBe(true);
  expect(readFileSync(at("target"), "utf8")).toBe("new");
  expect(statSync(at("target")).mode & 0o777).toBe(0o600);
});

test("a folder or a missing folder is refused before any work", () => {
  const at = scratchFolder();
  expect(() => checkOutput(at())).toThrow(/it is a folder/);
  expect(() => checkOutput(at("no/out"))).toThrow(/does not exist/);
});
