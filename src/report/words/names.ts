// What sentences call a variant.
import type { VariantResult } from "../../engine/result/result.ts";
import { wordingOf } from "../../games/reports.ts";
import { listed } from "../../lib/base/words.ts";

export const nameOf = ({ contender, label }: VariantResult): string => contender ?? label;

/** A variant's swept values, worded to follow "with". */
export function sweptWords(variant: VariantResult): string {
  const { model, combination, contender } = variant;
  const words = Object.entries(combination.swept).map(
    ([key, value]) =>
      wordingOf(variant).swept?.(model.job.setup, key, value, contender !== undefined) ??
      (key === "strategy" ? `"${value}"` : `${key} at ${value}`),
  );
  return listed(words);
}

/** A variant's name within its ranking. A strategy is quoted, since a name such as `always` would read as a word. */
export function called(variant: VariantResult): string {
  return variant.contender === undefined ? sweptWords(variant) : `"${variant.contender}"`;
}
