// What a ranking of systems by one figure leaves out.
import { find, valueOf } from "../../../engine/contract/figures.ts";
import type { VariantResult } from "../../../engine/result/result.ts";

function extreme(variants: readonly VariantResult[], metric: string, sign: number): VariantResult | undefined {
  const having = variants.filter((variant) => valueOf(find(variant, metric)) !== null);
  const value = (variant: VariantResult): number => sign * (valueOf(find(variant, metric)) ?? 0);
  return having.toSorted((a, b) => value(b) - value(a))[0];
}

/** Whether a's figure is above b's by more than both their intervals, and by a hundredth of itself. */
function isClearlyAbove(a: VariantResult, b: VariantResult, metric: string): boolean {
  const [ours, theirs] = [find(a, metric), find(b, metric)];
  const [least, most] = [ours?.exact ?? ours?.low ?? null, theirs?.exact ?? theirs?.high ?? null];
  return least !== null && most !== null && least - most > Math.abs(least) / 100;
}

/** The system with the lowest edge, if all that cost least do so only by wagering less. */
export function betterValue(
  variants: readonly VariantResult[],
  leaders: readonly VariantResult[],
): VariantResult | undefined {
  const metric = find(variants[0], "expected_edge") ? "expected_edge" : "house_edge";
  const cheapest = extreme(variants, metric, -1);
  return cheapest && leaders.every((leader) => isClearlyAbove(leader, cheapest, metric)) ? cheapest : undefined;
}

/** The system with the most of a rate, if it stands clear of all the others. */
export function standsOut(variants: readonly VariantResult[], metric: string): VariantResult | undefined {
  const most = extreme(variants, metric, 1);
  return most && variants.every((other) => other === most || isClearlyAbove(most, other, metric)) ? most : undefined;
}
