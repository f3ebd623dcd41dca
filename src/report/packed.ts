// Serialises a result to JSON and back, for report.html to draw its charts from.

import type { Comparison, Result, VariantResult } from "../engine/result/result.ts";
import type { Combination } from "../engine/scenario/resolve.ts";
import { unique } from "../lib/base/lists.ts";
import { chartedCandidates } from "./charts/search.ts";
import { isRolls, type Reported } from "./reported.ts";
import { isSearched } from "./words/search.ts";

/** JSON has no references, so shared objects are replaced by their index in a list. */
interface Packed extends Omit<Result, "variants" | "comparisons"> {
  combinations: Combination[];
  variants: (Omit<VariantResult, "combination"> & { combination: number })[];
  comparisons: (Omit<Comparison, "a" | "b"> & { a: number; b: number })[];
}

/** Encodes a Map, a typed array or Infinity, which JSON lacks. User text is never a key, so it cannot mimic a tag. */
interface Tagged {
  $keys?: unknown[];
  $values?: unknown[];
  $bytes?: number[];
  $doubles?: number[];
  $number?: string;
  /** An index into the list of objects that occur more than once, such as the dice of every variant. */
  $shared?: number;
}

function toJson(_key: string, value: unknown): unknown {
  if (value instanceof Map) return { $keys: [...value.keys()], $values: [...value.values()] };
  if (value instanceof Float64Array) return { $doubles: [...value] };
  if (value instanceof Uint8Array) return { $bytes: [...value] };
  return typeof value === "number" && !Number.isFinite(value) ? { $number: String(value) } : value;
}

function fromJson(_key: string, value: Tagged | null): unknown {
  if (value?.$bytes) return Uint8Array.from(value.$bytes);
  if (value?.$doubles) return Float64Array.from(value.$doubles);
  if (value?.$keys) return new Map(value.$keys.map((key, index) => [key, value.$values?.[index]]));
  return value?.$number ? Number(value.$number) : value;
}

/** A line of JSON for the value, and then one for each object that it repeats. */
function linesOf(whole: object): string {
  const [seen, shared] = [new Set<object>(), new Map<object, number>([[whole, 0]])];
  const lines: string[] = [];
  for (const own of shared.keys()) {
    const replace = (key: string, value: unknown): unknown => {
      if (typeof value !== "object" || value === null || value === own) return toJson(key, value);
      if (seen.has(value) && !shared.has(value)) shared.set(value, shared.size);
      seen.add(value);
      return shared.has(value) ? { $shared: shared.get(value) } : toJson(key, value);
    };
    lines.push(JSON.stringify(own, replace));
  }
  return lines.join("\n");
}

function valueIn(text: string): ReturnType<typeof JSON.parse> {
  const [lines, values] = [text.split("\n"), new Map<number, unknown>()];
  const valueAt = (index: number): unknown => {
    const revive = (key: string, value: Tagged | null): unknown =>
      value?.$shared ? valueAt(value.$shared) : fromJson(key, value);
    if (!values.has(index)) values.set(index, JSON.parse(lines[index], revive));
    return values.get(index);
  };
  return valueAt(0);
}

/** Drops the parts that are large and never drawn. */
function lean(variant: VariantResult): VariantResult {
  const [unit] = variant.model.outline.lengthUnits;
  return { ...variant, lengths: { [unit]: variant.lengths[unit] }, policy: undefined };
}

export function packed(result: Reported): string {
  if (isRolls(result)) return linesOf(result);
  const combinations = unique(result.variants.map(({ combination }) => combination));
  const indexes = new Map(result.variants.map((variant, index) => [variant, index]));
  const whole: Packed = {
    ...result,
    scenario: { ...result.scenario, combinations: [], settings: {} },
    imprecise: [],
    search: isSearched(result) ? { ...result.search, candidates: chartedCandidates(result) } : undefined,
    log: result.log && { ...result.log, text: "" },
    combinations: combinations.map((combination) => ({ ...combination, variants: [] })),
    variants: result.variants.map((own) => ({ ...lean(own), combination: combinations.indexOf(own.combination) })),
    comparisons: result.comparisons.map((pair) => ({
      ...pair,
      a: indexes.get(pair.a) ?? 0,
      b: indexes.get(pair.b) ?? 0,
    })),
  };
  return linesOf(whole);
}

/** The result is incomplete, but gives the same charts as the one that was packed. */
export function unpacked(text: string): Reported {
  const parsed = valueIn(text);
  if (isRolls(parsed)) return parsed;
  const { combinations, ...whole }: Packed = parsed;
  const variants = whole.variants.map((own) => ({ ...own, combination: combinations[own.combination] }));
  for (const variant of variants) variant.combination.variants.push(variant);
  return {
    ...whole,
    scenario: { ...whole.scenario, combinations },
    variants,
    comparisons: whole.comparisons.map((pair) => ({ ...pair, a: variants[pair.a], b: variants[pair.b] })),
  };
}
