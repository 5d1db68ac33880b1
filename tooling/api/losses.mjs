// Compares a released API report with today's. Every line must still stand in its declaration, or have only grown.

/** What a line may gain: a member of a union or of a list of names, an optional parameter or property, a base. */
const ADDITIONS = /^(\| .+|.+ \||, "[^"]*"|"[^"]*" ,|(, )?\w+ \? : .+|extends .+)$/;

const tokensOf = (line) => line.match(/"[^"]*"|\w+|=>|\S/g) ?? [];

/** Whether a run of tokens closes all that it opens, and holds no second parameter or property. */
function isOneTerm(tokens) {
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    depth += "([{<".includes(token) - ")]}>".includes(token);
    if (depth < 0 || (depth === 0 && ",;&".includes(token) && at > 0 && at < tokens.length - 1)) return false;
  }
  return depth === 0;
}

function hasOnlyGrown(oldLine, newLine) {
  const [before, after] = [tokensOf(oldLine), tokensOf(newLine)];
  // For each length of the new line's start, the lengths of the old line's start that it can have grown from.
  const origins = [new Set([0])];
  for (let end = 1; end <= after.length; end++) {
    origins[end] = new Set([...origins[end - 1]].filter((at) => before[at] === after[end - 1]).map((at) => at + 1));
    for (let start = 0; start < end; start++) {
      const added = origins[start].size > 0 && after.slice(start, end);
      if (added && ADDITIONS.test(added.join(" ")) && isOneTerm(added)) {
        for (const at of origins[start]) origins[end].add(at);
      }
    }
  }
  return origins[after.length].has(before.length);
}

/** A type that is imported by two paths shows under a second name, such as `Score_2`. */
function withoutAliases(report) {
  const aliases = [...report.matchAll(/^import \{ (\w+) as (\1_\d+) \}/gm)];
  return aliases.reduce((text, [, name, alias]) => text.replaceAll(alias, name), report);
}

/** The lines of each declaration by its name, overloads together, and without comments or the names of parameters. */
function declarations(report) {
  const byName = new Map();
  for (const block of withoutAliases(report)
    .replace(/^ *\/\/.*\n?/gm, "")
    .split(/\n\n+/)) {
    const name = /^(?:export )?(?:abstract )?(?:class|const|function|interface|type) (\w+)/.exec(block)?.[1];
    // A parameter that is taken apart in place shows its pattern where others show a name.
    const lines = block
      .trim()
      .replace(/([(,] ?)(?:\w+|\{[\w ,]+\})(\??:)/g, "$1_$2")
      .split("\n");
    for (const key of name ? [name] : lines) byName.set(key, [...(byName.get(key) ?? []), ...(name ? lines : [key])]);
  }
  return byName;
}

/** The names of the types that callers hand in, which may therefore gain no required member. */
function inputTypes(byName) {
  const parameters = [...byName.values()].flatMap((lines) => lines.join(" ").match(/\w(<[^(]*>)?\(.*?\)[:;]/g) ?? []);
  const names = new Set(tokensOf(parameters.join(" ")));
  // A callback's parameters are handed out, not in.
  const inward = (line) => tokensOf(line.replace(/\(.*\) =>/, ""));
  for (const name of names) for (const token of byName.get(name)?.flatMap(inward) ?? []) names.add(token);
  return names;
}

export function libraryLosses(released, current) {
  const [before, after] = [declarations(released), declarations(current)];
  const inputs = inputTypes(before);
  return [...before].flatMap(([name, oldLines]) => {
    if (name.startsWith("import ") || name === "") return [];
    // What another library declares is compared in that library's report.
    const passedOn = /^export \{ (\w+) \}$/.exec(name)?.[1];
    if (after.get(passedOn)?.[0].startsWith("export ")) return [];
    const newLines = after.get(name) ?? [];
    const keeps = (oldLine, newLine) => hasOnlyGrown(oldLine, newLine) || newLine === `export ${oldLine}`;
    const lost = oldLines.filter((oldLine) => !newLines.some((newLine) => keeps(oldLine, newLine)));
    const isNewlyRequired = (line) =>
      /^ {4}(readonly )?\w+[:(]/.test(line) && !oldLines.some((oldLine) => keeps(oldLine, line));
    const required = inputs.has(name) && /\binterface\b/.test(oldLines[0]) ? newLines.filter(isNewlyRequired) : [];
    return [
      ...lost.map((line) => `${name} lost \`${line.trim()}\``),
      ...required.map((line) => `${name} now requires \`${line.trim()}\``),
    ];
  });
}

/** Each command's flags and operands by its words. What a placeholder is called is free to change. */
function commands(report) {
  const blocks = report.trim().split("\n\n");
  return new Map(
    blocks.map((block) => {
      const [usage, ...flags] = block
        .split("\n")
        .map((line) => line.trim().replace(/([<[])[^>\]]*?(\.\.\.)?([>\]])/g, "$1$2$3"));
      const [words] = /^[^<[]*/.exec(usage);
      const operands =
        block
          .split("\n")[0]
          .replace(" [options]", "")
          .match(/[<[][^>\]]*[>\]]/g) ?? [];
      const least = operands.filter((operand) => operand[0] === "<").length;
      const most = operands.some((operand) => operand.includes("...")) ? Infinity : operands.length;
      return [words.trim(), { flags, least, most }];
    }),
  );
}

export function commandLosses(released, current) {
  const after = commands(current);
  return [...commands(released)].flatMap(([name, { flags, least, most }]) => {
    const now = after.get(name);
    if (!now) return [`lost \`${name}\``];
    const lost = flags.filter((flag) => !now.flags.some((other) => other === flag || other.endsWith(`, ${flag}`)));
    const narrowed = now.least > least || now.most < most ? [`${name} takes other operands`] : [];
    return [...lost.map((flag) => `${name} lost \`${flag}\``), ...narrowed];
  });
}
