// What every solver's stored JSON shares. A schema's messages say what is expected, such as "a list".
import * as v from "valibot";

/** Throws the calling package's own error. */
export type Fail = (message: string) => never;

export const numberIn = (least: number, most: number): v.GenericSchema<number> => {
  const expected = `a number from ${least} to ${most}`;
  return v.custom((value) => typeof value === "number" && value >= least && value <= most, expected);
};

export const finite = (): v.GenericSchema<number> => v.pipe(v.number("a number"), v.finite("a number"));

export function whole(least: number, most = Infinity): v.GenericSchema<number> {
  const expected = `a whole number ${most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`}`;
  // One step, not a pipe of four: `render` checks every cell of a layout.
  return v.custom((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most, expected);
}

export const listOf = (item: v.GenericSchema): v.GenericSchema => v.array(item, "a list");

/** An object with at least these fields. */
export const fields = (entries: v.ObjectEntries): v.GenericSchema =>
  v.pipe(
    v.custom<object>((value) => !Array.isArray(value), "an object"),
    v.object(entries, "an object"),
  );

/** Fails with a sentence that names the first field to break the schema. `kind` is a word such as "layout". */
export function enforce(kind: string, schema: v.GenericSchema, value: unknown, fail: Fail): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const steps = issue.path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  const path = steps?.join("").slice(1) ?? "its top level";
  const { input, message } = issue;
  if (input === undefined) fail(`in the ${kind}, ${path} is missing`);
  const shown = Array.isArray(input) ? `a list of ${input.length}` : JSON.stringify(input)?.slice(0, 40);
  fail(`in the ${kind}, ${path} must be ${message}, but is ${shown}`);
}

/** Parses stored JSON whose top level is an object. */
export function parseStored(kind: string, json: string, fail: Fail): object {
  let parsed: object;
  try {
    parsed = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    const cause = String(json).trim() === "" ? "it is empty" : (error as Error).message.replace(/\s+/g, " ");
    fail(`the ${kind} is not JSON: ${cause}`);
  }
  enforce(kind, fields({}), parsed, fail);
  return parsed;
}

export function checkVersion(kind: string, stored: unknown, newest: number, fail: Fail): void {
  enforce(kind, fields({ version: whole(1) }), stored, fail);
  const { version } = stored as { version: number };
  if (version > newest)
    fail(`the ${kind} has version ${version} and this release reads up to ${newest}; upgrade Puzzlewerk`);
}

export function checkLength(kind: string, path: string, list: readonly unknown[], length: number, fail: Fail): void {
  if (list.length !== length)
    fail(`in the ${kind}, ${path} must be a list of ${length}, but is a list of ${list.length}`);
}
