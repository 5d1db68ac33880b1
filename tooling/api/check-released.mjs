// Holds the API reports to those of every release, which are kept in released/.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { commandLosses, libraryLosses } from "./losses.mjs";

const here = (...parts) => join(fileURLToPath(new URL(".", import.meta.url)), ...parts);
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

for (const release of readdirSync(here("released"))) {
  const losses = readdirSync(here("released", release)).flatMap((name) => {
    const compare = name === "cli.txt" ? commandLosses : libraryLosses;
    return compare(read(here("released", release, name)), read(here("reports", name))).map(
      (loss) => `${name}: ${loss}`,
    );
  });
  for (const loss of losses) console.error(loss);
  console.log(`Lines of the API of ${release} that were lost or narrowed: ${losses.length}.`);
  if (losses.length > 0) process.exitCode = 1;
}
