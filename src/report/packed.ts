// Serialises a result to JSON and back, for report.html to draw its charts from.

import type { Comparison, Result, VariantResult } from "../engine/result/result.ts";
import type { Combination } from "../engine/scenario/resolve.ts";
import { unique } from "../lib/base/lists.ts";
import { isRolls, type Reported } from "./reported.ts";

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

/** Drops the parts that are large and never drawn. */
function lean(variant: VariantResult): VariantResult {
  const [unit] = variant.model.outline.lengthUnits;
  return { ...variant, lengths: { [unit]: variant.lengths[unit] }, policy: undefined };
}

export function packed(result: Reported): string {
  if (isRolls(result)) return JSON.stringify(result, toJson);
  const combinations = unique(result.variants.map(({ combination }) => combination));
  const indexes = new Map(result.variants.map((variant, index) => [variant, index]));
  const whole: Packed = {
    ...result,
    scenario: { ...result.scenario, combinations: [], settings: {} },
    imprecise: [],
    log: result.log && { ...result.log, text: "" },
    combinations: combinations.map((combination) => ({ ...combination, variants: [] })),
    variants: result.variants.map((own) => ({ ...lean(own), combination: combinations.indexOf(own.combination) })),
    comparisons: result.comparisons.map((pair) => ({
      ...pair,
      a: indexes.get(pair.a) ?? 0,
      b: indexes.get(pair.b) ?? 0,
    })),
  };
  return JSON.stringify(whole, toJson);
}

/** The result is incomplete, but gives the same charts as the one that was packed. */
export function unpacked(text: string): Reported {
  const parsed = JSON.parse(text, fromJson);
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
