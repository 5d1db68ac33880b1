import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { NOTICES_FILE } from "../build/notices.mjs";
import { publishedPackages } from "../release/packages.mjs";
import { run, runTool, tarballOf, useFolder } from "./project.js";

// Text that survives minifying, by which embedded code is recognised apart from the build's own accounts.
const FINGERPRINTS = {
  assemblyscript: 'atob("AGFzbQ',
  comlink: "Comlink.proxy",
  commander: "commander.helpDisplayed",
  highs: "_Highs_run",
};

describe.each(publishedPackages())("the tarball of $name", (manifest) => {
  const folder = useFolder();
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  let files: string[];
  beforeAll(async () => {
    await run(folder, "tar", "-xzf", tarballOf(manifest), "--strip-components=1");
    files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.|LICENSE/.test(file));
  });

  test("passes publint", () => runTool(folder, "publint", "run", tarballOf(manifest), "--strict"));

  if (manifest.exports) {
    test("passes arethetypeswrong", () =>
      runTool(folder, "attw", tarballOf(manifest), "--profile", "esm-only", "--no-definitely-typed"));
  }

  test("holds its README, licence and built code, and nothing else", () => {
    const others = files.filter((file) => !/^(dist|bin)\/.*\.(js|d\.ts)$/.test(file) && file !== NOTICES_FILE);
    expect(others.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
    expect(read("package.json")).not.toContain("workspace:");
  });

  test("carries the licence of each library that it embeds", () => {
    const code = files
      .filter((file) => file.endsWith(".js"))
      .map(read)
      .join("");
    const embedded = Object.entries(FINGERPRINTS).filter(([, text]) => code.includes(text));
    // The command embeds them all, which shows that no fingerprint has gone stale.
    if (manifest.bin) expect(embedded).toEqual(Object.entries(FINGERPRINTS));
    const notices = existsSync(join(folder, NOTICES_FILE)) ? read(NOTICES_FILE) : "";
    expect(embedded.map(([name]) => name).filter((name) => !notices.includes(`## ${name} `))).toEqual([]);
    if (notices.includes("## highs ")) expect(notices).toContain("cuPDLP-C");
  });
});
