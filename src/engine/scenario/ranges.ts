// Expands a range in a sweep, such as `5..50 by 5`, into its values.

import { InputError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { times } from "../../lib/base/lists.ts";
import { grouped, parseCount } from "../../lib/base/numbers.ts";
import { quoted } from "../../lib/base/words.ts";

/** A number, which may have a dollar sign, a suffix such as the k of 10k, and a % or the x of 2x odds. */
const END = String.raw`(-?)\$?(\d[\d,_]*(?:\.\d+)?|\.\d+)([kmb]?)([%x]?)`;
const RANGE = new RegExp(String.raw`^${END} ?(?:\.\.\.?|…) ?${END}(?: (?:by|step) ${END})?$`, "i");

/** Ranges are counted in billionths, so that a step such as 0.1 adds up exactly. */
const SCALE = 1e9;

/** The values of a range, as text, with both ends. Undefined if the text is no range. */
export function valuesOfRange(text: string, most: number = LIMITS.variants): string[] | undefined {
  const match = text.length > 200 ? null : RANGE.exec(text.trim().replace(/\s+/g, " "));
  if (!match) return undefined;
  const refusal = (why: string): InputError => new InputError(`the range ${quoted(text)} ${why}`);
  const signs = [match[4], match[8], match[12] ?? match[8]];
  const [first, last, step] = [1, 5, 9].map((at) => {
    const value = match[at + 1] ? parseCount(match[at] + match[at + 1] + match[at + 2]) : 1;
    if (value === undefined || Math.abs(value) > 1e13) throw refusal("has a number that is unclear or too large");
    const whole = Math.trunc(value);
    return BigInt(whole) * BigInt(SCALE) + BigInt(Math.round((value - whole) * SCALE));
  });
  const shown = (value: bigint): string => `${Number(`${value}e-9`)}${signs[1]}`;
  if (signs[1] === "%" ? signs.some((sign) => sign !== "%") : signs.includes("%"))
    throw refusal("needs its % on every number, or on none");
  if (last < first) throw refusal(`runs downward; write ${shown(last)}..${shown(first)}`);
  if (step <= 0n) throw refusal("needs a step above 0");
  const [count, over] = [Number((last - first) / step) + 1, (last - first) % step];
  if (count > most) throw refusal(`has ${grouped(count)} values; the limit is ${grouped(most)}; take a larger step`);
  if (over > 0n) {
    throw refusal(
      `does not reach its end in steps of ${shown(step)}; end it at ${shown(last - over)} or ${shown(last - over + step)}, or give another step with "by"`,
    );
  }
  return times(count, (index) => shown(first + BigInt(index) * step));
}
