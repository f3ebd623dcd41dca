import { find, type Known } from "../../../engine/contract/figures.ts";
import { headlineOf, type VariantResult } from "../../../engine/result/result.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";
import { shortfallSubject } from "../simulation/estimator.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";

/** A shortfall is worth telling if it comes in at least this share of sessions. */
const MANY = 0.01;

/** One reason for bets to be cut or not made: the bet that meets it most often, and any others that do. */
export interface CommonShortfall {
  why: Shortfall;
  bet: string;
  share: Known;
  others: string[];
}

export function isCommon(share: Known | undefined): share is Known {
  return (share?.estimate ?? 0) >= MANY;
}

/** Whether it is only ruin over again, where that is the headline, or where one plays until the goal or the end of the money. */
export function isTheEnd({ stop }: Plan, variant: VariantResult, share: Known): boolean {
  const aboutRuin = headlineOf(variant)?.metric === "ruin_rate";
  const toTheEnd = Math.min(stop.shooters, stop.decisions, stop.rolls, stop.loss) === Infinity;
  return (aboutRuin || toTheEnd) && share.estimate === find(variant, "ruin_rate")?.estimate;
}

export function commonShortfalls(plan: Plan, variant: VariantResult): CommonShortfall[] {
  return SHORTFALLS.flatMap((why) => {
    const [worst, ...others] = betsOf(plan.strategy)
      .flatMap((bet) => {
        const share = find(variant, "short_rate_by_bet", shortfallSubject(bet, why));
        return isCommon(share) && !isTheEnd(plan, variant, share) ? [{ bet, share }] : [];
      })
      .sort((a, b) => (b.share.estimate ?? 0) - (a.share.estimate ?? 0));
    return worst ? [{ why, ...worst, others: others.map(({ bet }) => bet) }] : [];
  });
}
