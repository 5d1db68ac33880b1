// Rewrites the checked-in reports of the public API. tooling/consumers/api.consumer.ts compares them.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { currentApi, REPORTS_FOLDER } from "./current-api.mjs";

const { files, undocumented } = currentApi();
rmSync(REPORTS_FOLDER, { recursive: true, force: true });
mkdirSync(REPORTS_FOLDER);
for (const [name, text] of Object.entries(files)) writeFileSync(join(REPORTS_FOLDER, name), text);
console.log(`Wrote ${Object.keys(files).length} reports to tooling/api/reports.`);
for (const name of undocumented) console.error(`No doc comment on ${name}`);
if (undocumented.length > 0) process.exitCode = 1;
await import("./check-released.mjs");
