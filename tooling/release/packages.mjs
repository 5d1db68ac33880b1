// What gets published, read from the package.json files so that no list has to be kept in step.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The manifest of each package that is not private, with its `folder`. */
export function publishedPackages() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...readManifest(folder), folder }))
    .filter((manifest) => !manifest.private);
}

/** The published packages that users import. */
export const libraries = () => publishedPackages().filter(({ exports, internal }) => exports && !internal);

/** Those marked `"internal": true`, which are published only because the libraries depend on them. */
export const internalPackages = () => publishedPackages().filter(({ internal }) => internal);

/**
 * What a package offers to import: `specifier` is "@puzzlewerk/pool/worker" where `path` is "pool/worker".
 * An entry with side effects is a worker's module, which cannot be imported anywhere else.
 */
export function entryPoints({ name, exports, sideEffects, folder }) {
  return Object.entries(exports)
    .filter(([subpath]) => subpath !== "./package.json")
    .map(([subpath, target]) => {
      const specifier = name + subpath.slice(1);
      const file = target.default ?? target;
      const workerOnly = Array.isArray(sideEffects) && sideEffects.includes(file);
      return { specifier, path: specifier.replace("@puzzlewerk/", ""), file: join(folder, file), workerOnly };
    });
}
