// Code that is bundled into a package's dist/ must carry its licence along.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const NOTICES_FILE = "dist/THIRD-PARTY-NOTICES.md";

const HEADING = "# Third-party notices\n\nThis package's built files contain code from the projects below.\n";

/** The files that contribute to an esbuild bundle, from its metafile. */
export function bundledFiles(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}

function owningPackage(path) {
  for (let folder = dirname(resolve(path)); folder !== dirname(folder); folder = dirname(folder)) {
    const manifest = join(folder, "package.json");
    if (existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).name) return folder;
  }
  throw new Error(`${path} is bundled, but belongs to no package.`);
}

function librarySection(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  // A library that is compiled from others' code may pass on only its own licence. The rest is in notices/.
  const rest = [new URL(`notices/${name}.txt`, import.meta.url)].filter((path) => existsSync(path));
  const paths = [...files.map((file) => join(folder, file)), ...rest];
  const text = paths.map((path) => readFileSync(path, "utf8").trimEnd()).join("\n\n");
  return `## ${name} ${version} (${license})\n\n${text.replaceAll("\r", "").replace(/^(?=.)/gm, "    ")}`;
}

/** One of our own packages may itself embed others' code, as text or WebAssembly that a bundler cannot see into. */
function inheritedSections(folder) {
  const path = join(folder, NOTICES_FILE);
  if (!existsSync(path)) return [];
  const [, ...sections] = readFileSync(path, "utf8").split(/^(?=## )/m);
  return sections.map((section) => section.trimEnd());
}

/** Writes the licences of every library that `files` come from into the current package's dist/, if there are any. */
export function writeNotices(files) {
  const folders = new Set(files.map(owningPackage));
  folders.delete(process.cwd());
  const sections = [...folders].flatMap((folder) =>
    folder.includes("node_modules") ? librarySection(folder) : inheritedSections(folder),
  );
  if (sections.length > 0) writeFileSync(NOTICES_FILE, `${HEADING}\n${[...new Set(sections)].sort().join("\n\n")}\n`);
}
