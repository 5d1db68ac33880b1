import * as v from "valibot";
import { SudokuError } from "../model/errors.js";
import { classicGeometry, type ExtraHouse, Geometry, range, regionsOfBox, usualBox } from "../model/geometry.js";
import type { Rules } from "../model/rules.js";
import { listOf, wholeNumber } from "./rule-kind.js";
import { GRID_FIELDS, RULE_KINDS, rulesInForce } from "./table.js";

export const [SMALLEST, LARGEST] = [4, 25];

function requireField(name: string, schema: v.GenericSchema, value: unknown): void {
  const [issue] = value === undefined ? [] : (v.safeParse(schema, value, { abortEarly: true }).issues ?? []);
  if (!issue) return;
  const path = [name, v.getDotPath(issue)].filter(Boolean).join(".");
  throw new SudokuError("bad-grid", `rules.${path} cannot be used. ${issue.message}.`);
}

/** Refuses rules that are malformed, and by name any that is not known. */
function requireRules(rules: Rules): void {
  if (typeof rules !== "object" || rules === null || Array.isArray(rules)) {
    throw new SudokuError("bad-grid", 'rules must be an object, such as { size: 6, diagonal: "both" }.');
  }
  const known: string[] = [...GRID_FIELDS, ...Object.keys(RULE_KINDS)];
  const unknown = Object.keys(rules).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `The rule ${JSON.stringify(unknown.slice(0, 40))} is not supported. These are: ${known.join(", ")}.`;
    throw new SudokuError("bad-grid", message);
  }
  requireField("size", wholeNumber(SMALLEST, LARGEST), rules.size);
  const { size = 9 } = rules;
  const box = v.strictObject({ rows: wholeNumber(1, size), columns: wholeNumber(1, size) });
  requireField(
    "box",
    v.pipe(
      box,
      v.check(({ rows, columns }) => rows * columns === size, `A box has ${size} cells`),
    ),
    rules.box,
  );
  const areEqual = (regions: number[]): boolean =>
    range(size).every((region) => regions.filter((other) => other === region).length === size);
  const regions = listOf(wholeNumber(0, size - 1), size * size, size * size);
  requireField("regions", v.pipe(regions, v.check(areEqual, `Each region has ${size} cells`)), rules.regions);
  const areSymbols = (text: string): boolean =>
    /^[0-9A-Z]+$/.test(text) && text.length === size && new Set(text).size === size;
  requireField(
    "symbols",
    v.pipe(v.string(), v.check(areSymbols, `Give ${size} different digits or capitals`)),
    rules.symbols,
  );
  requireField("description", v.string(), rules.description);
  for (const [name, kind] of Object.entries(RULE_KINDS)) {
    const value = rules[name as keyof Rules];
    if (value !== undefined) requireField(name, kind.schema(size), value);
  }
}

function compile(rules: Rules): Geometry {
  requireRules(rules);
  const { size = 9 } = rules;
  const box = rules.regions ? undefined : (rules.box ?? usualBox(size));
  const regions = rules.regions ?? (box && regionsOfBox(box));
  if (!regions) throw new SudokuError("bad-grid", `A ${size}x${size} grid has no boxes. Give it irregular regions.`);
  const inForce = rulesInForce(rules);
  const plain = size === 9 && box?.rows === 3 ? classicGeometry() : new Geometry(size, regions, box);
  if (inForce.length === 0) return plain;

  const groups = inForce.flatMap(({ kind, value }) => kind.groups?.(value, plain) ?? []);
  const houses = groups.filter((group): group is ExtraHouse => group.name !== undefined && group.cells.length === size);
  const geometry = new Geometry(
    size,
    regions,
    box,
    houses,
    groups.map(({ cells }) => cells),
  );
  for (const { kind, value } of inForce)
    geometry.constraints.push(...(kind.constraints?.(value, geometry, rules) ?? []));
  return geometry;
}

/** An app asks about the same few puzzles again and again. */
const REMEMBERED = 8;
const recent = /* @__PURE__ */ new Map<string, Geometry>();

/** Checks the rules, and works out their houses, peers and constraints. */
export function geometryOf(rules: Rules | undefined): Geometry {
  if (rules === undefined) return classicGeometry();
  // Keyed by content, and built from a copy, since callers may change their objects.
  const key = JSON.stringify(rules);
  const geometry = recent.get(key) ?? compile(JSON.parse(key));
  recent.delete(key);
  recent.set(key, geometry);
  if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value as string);
  return geometry;
}
