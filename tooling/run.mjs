// Every `npm run` command comes through here, so that a fresh clone needs only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { publishedPackages } from "./release/packages.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" };

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", env });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// On Windows npx is a batch file, and the shell that it needs would split arguments at spaces. So its script is run.
const npxScript = [
  dirname(env.npm_execpath ?? process.execPath),
  join(dirname(process.execPath), "node_modules/npm/bin"),
]
  .map((folder) => join(folder, "npx-cli.js"))
  .find(existsSync);
const npx = npxScript ? [process.execPath, npxScript] : ["npx"];

// turbo finds pnpm only when it runs under it.
const pnpm = (...args) => run(...npx, "-y", packageManager, ...args);

function install() {
  const installed = "node_modules/.pnpm/lock.yaml";
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync("pnpm-lock.yaml"))) return;
  pnpm("install", "--frozen-lockfile", "--config.confirmModulesPurge=false");
}

const build = (...args) => pnpm("exec", "turbo", "run", "build", ...args);

const commands = {
  build,
  start() {
    build("--filter=@puzzlewerk/cli", "--output-logs=errors-only");
    run(process.execPath, "tooling/start.mjs");
  },
  demo() {
    build("--filter=@puzzlewerk/demo", "--output-logs=errors-only");
    run(process.execPath, "apps/demo/serve.mjs");
  },
  lint(...args) {
    pnpm("exec", "biome", "check", "--error-on-warnings", ...args);
    run(process.execPath, "tooling/imports/check.mjs");
  },
  typecheck: (...args) => pnpm("exec", "turbo", "run", "typecheck", ...args),
  test(...args) {
    build();
    pnpm("exec", "vitest", "run", ...args);
  },
  "test:consumers"(...args) {
    commands.pack();
    pnpm("exec", "vitest", "run", "--config", "tooling/consumers/vitest.config.mjs", ...args);
  },
  bench(...args) {
    build("--output-logs=errors-only");
    run(process.execPath, "tooling/bench.mjs", ...args);
  },
  fit(...args) {
    build("--filter=@puzzlewerk/jigsaw", "--output-logs=errors-only");
    run(process.execPath, "tooling/fit/main.mjs", ...args);
  },
  api() {
    build();
    run(process.execPath, "tooling/api/report.mjs");
  },
  pack() {
    build();
    rmSync("release", { recursive: true, force: true });
    const filters = publishedPackages().map(({ name }) => `--filter=${name}`);
    pnpm(...filters, "pack", "--pack-destination", resolve("release"));
  },
  changeset: (...args) => pnpm("exec", "changeset", ...args),
  "release:version"() {
    commands.changeset("version");
    run(process.execPath, "tooling/release/sync-root-version.mjs");
  },
  "release:bundle"() {
    build(...publishedPackages().map(({ name }) => `--filter=${name}`));
    run(process.execPath, "tooling/release/bundle-root.mjs");
  },
};

const [name, ...args] = process.argv.slice(2);
install();
commands[name](...args);
