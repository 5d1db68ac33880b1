// The directions that imports may take, as dependency-cruiser rules. docs/architecture.md gives the reasons.

/** Packages, lowest first. A package may import only those of earlier rows; one that is not listed, any of them. */
const PACKAGES = [["pool", "mgc", "imaging"], ["placement"], ["jigsaw"], ["shapes", "fragments"]];
/** These import no other package of ours. */
const STANDALONE = ["sudoku", "lux"];

/** Folders whose order is fixed, lowest first. Elsewhere any order will do, as long as it has no cycle. */
const FOLDERS = {
  placement: [["model"], ["grow"], ["methods"], ["refine"], ["verdict"]],
  jigsaw: [["model"], ["input"], ["measures"], ["hypotheses"], ["verdict"], ["lines"], ["render"], ["pipeline"]],
  fragments: [["rim"], ["seam"], ["match"], ["assemble"]],
  sudoku: [["model"], ["rules"], ["search", "techniques"], ["explain", "generate"]],
};

const anyOf = (names) => `(${names.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** One rule for each row but the last, against imports of the rows after it. */
function upward(name, folder, rows) {
  const under = (names) => ({ path: `^${folder}/${anyOf(names)}/` });
  return rows.slice(0, -1).map((row, index) => forbid(name, under(row), under(rows.slice(index + 1).flat())));
}

export const RULES = [
  ...upward("a package imports only lower layers", "packages", PACKAGES),
  ...Object.entries(FOLDERS).flatMap(([name, rows]) =>
    upward("a folder imports only lower layers", `packages/${name}/src`, rows),
  ),
  forbid(
    "this package imports no other of ours",
    { path: `^packages/${anyOf([...PACKAGES[0], ...STANDALONE])}/` },
    { path: "^packages/", pathNot: "^packages/$1/" },
  ),
  forbid("placement sees no pixels", { path: "^packages/placement/" }, { path: "^packages/imaging/" }),
  forbid(
    "nothing imports an app, or the tooling",
    { path: "^(\\w+/[^/]+)/" },
    { path: "^(apps|tooling)/", pathNot: "^$1/" },
  ),
  forbid(
    "command groups share code only through shared/",
    { path: "^apps/cli/src/([^/]+)/" },
    { path: "^apps/cli/src/[^/]+/", pathNot: "^apps/cli/src/($1|shared)/" },
  ),
];
