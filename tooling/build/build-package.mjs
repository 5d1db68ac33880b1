#!/usr/bin/env node
// Builds the package in the current folder: what its package.json lists under "embed", then dist/.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { embedBinary, embedLoader, embedWasm, embedWorker } from "./embed.mjs";
import { writeNotices } from "./notices.mjs";

const { embed = {} } = JSON.parse(readFileSync("package.json", "utf8"));
for (const folder of ["dist", "src/generated"]) rmSync(folder, { recursive: true, force: true });
const embedded = [];
for (const [name, entry] of Object.entries(embed.wasm ?? {})) embedded.push(...(await embedWasm(name, entry, embed)));
for (const [name, entry] of Object.entries(embed.binaries ?? {})) embedded.push(...embedBinary(name, entry));
for (const [name, entry] of Object.entries(embed.loaders ?? {})) embedded.push(...(await embedLoader(name, entry)));
for (const [name, entry] of Object.entries(embed.workers ?? {})) embedded.push(...(await embedWorker(name, entry)));
process.exitCode = spawnSync("tsc", { stdio: "inherit", shell: true }).status ?? 1;
if (process.exitCode === 0) writeNotices(embedded);
