// Holds the API reports to those that each release's own commit has.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { commandLosses, libraryLosses } from "./losses.mjs";

const UNTAGGED_RELEASES = ["c51de39"];
const reports = new URL("reports/", import.meta.url);

const git = (...args) => execFileSync("git", args, { cwd: fileURLToPath(reports), encoding: "utf8" });
const listed = (...args) => git(...args).match(/.+/g) ?? [];
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

if (git("rev-parse", "--is-shallow-repository").trim() === "true") {
  console.error("This clone lacks the released commits. Get them with `git fetch --unshallow --tags`.");
  process.exit(1);
}

for (const release of [...UNTAGGED_RELEASES, ...listed("tag", "--list", "v*")]) {
  const losses = listed("ls-tree", "--name-only", release).flatMap((name) => {
    const compare = name === "cli.txt" ? commandLosses : libraryLosses;
    const released = git("show", `${release}:./${name}`);
    return compare(released, read(new URL(name, reports))).map((loss) => `${name}: ${loss}`);
  });
  for (const loss of losses) console.error(loss);
  console.log(`Lines of the API of ${release} that were lost or narrowed: ${losses.length}.`);
  if (losses.length > 0) process.exitCode = 1;
}
