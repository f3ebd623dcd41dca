// What sentences call a variant.
import type { VariantResult } from "../../engine/result/result.ts";
import { wordingOf } from "../../games/reports.ts";
import { byHost } from "../../lib/base/host.ts";
import { listed } from "../../lib/base/words.ts";

export const nameOf = ({ contender, label }: VariantResult): string => contender ?? label;

/** The lab's words for the keys that its rows can vary. */
const ON_A_PAGE: Record<string, string> = {
  "stop.win": "goal",
  "stop.loss": "loss limit",
  "stop.trailing": "fall from the peak",
  reversePrice: "price of a reverse",
};

/** A swept key: as it is typed, at the command line; and in plain words on a page, where nobody may have typed it. */
export const keyInWords = (key: string): string =>
  byHost(
    key,
    Object.hasOwn(ON_A_PAGE, key)
      ? ON_A_PAGE[key]
      : key.replace(/^params\.(.*)/, (_, name) => name.replaceAll("_", " ")),
  );

/** A variant's swept values, worded to follow "with". */
export function sweptWords(variant: VariantResult): string {
  const { model, combination, contender } = variant;
  const words = Object.entries(combination.swept).map(
    ([key, value]) =>
      wordingOf(variant).swept?.(model.job.setup, key, value, contender !== undefined) ??
      (key === "strategy" ? `"${value}"` : `${keyInWords(key)} at ${value}`),
  );
  return listed(words);
}

/** A variant's name within its ranking. A strategy is quoted, since a name such as `always` would read as a word. */
export function called(variant: VariantResult): string {
  return variant.contender === undefined ? sweptWords(variant) : `"${variant.contender}"`;
}
