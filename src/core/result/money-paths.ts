import { aboutSoMany } from "../base/lists.ts";
import { keyOf } from "../dice/seed.ts";
import { ESTIMATORS } from "../games/estimators.ts";
import type { Result, VariantResult } from "./result.ts";

const GAMES_FOLLOWED = 20;
const MOST_VARIANTS = 6;

/** Plays the first games of some variants again, roll by roll. Only charts want that, so a result comes without. */
export function withMoneyPaths(result: Result): Result {
  const { seed } = result.scenario;
  if (seed === undefined) return result;
  const chosen = aboutSoMany(result.variants, MOST_VARIANTS);
  const followed = new Map(
    chosen.map((variant) => {
      const { kind, setup } = variant.model.job;
      const count = Math.min(GAMES_FOLLOWED, variant.games ?? 0);
      return [
        variant,
        {
          ...variant,
          moneyPaths:
            count > 0 ? ESTIMATORS[kind].moneyPaths?.(setup, keyOf(seed), count, variant.prepared) : undefined,
        },
      ];
    }),
  );
  const anew = (variant: VariantResult): VariantResult => followed.get(variant) ?? variant;
  return {
    ...result,
    variants: result.variants.map(anew),
    comparisons: result.comparisons.map((pair) => ({ ...pair, a: anew(pair.a), b: anew(pair.b) })),
  };
}
