// What a comparison shows: the best, by how much, and what the games cannot tell apart.

import { inDoubt } from "../contract/estimator.ts";
import { find, type Known, scaled, valueOf } from "../contract/figures.ts";
import { type Comparison, headlineOf, type VariantResult } from "../result/result.ts";
import { criticalAmong, gamesToSettle } from "../stats/significance.ts";

/** The figure that ranks a strategy. */
function scoreOf(variant: VariantResult): Known | undefined {
  const [{ metric, subject }] = variant.model.outline.compared;
  return find(variant, metric, subject);
}

/** A strategy that never bets loses nothing, but has no headline figure either, and is no winner. */
function isIdle(variant: VariantResult): boolean {
  return valueOf(headlineOf(variant)) === null;
}

export function ranked(variants: readonly VariantResult[]): VariantResult[] {
  return variants.toSorted(
    (a, b) => Number(isIdle(a)) - Number(isIdle(b)) || (valueOf(scoreOf(b)) ?? 0) - (valueOf(scoreOf(a)) ?? 0),
  );
}

export interface Lead extends Comparison {
  verdict: "real" | "identical" | "unsettled";
}

/** With few games, or one that outweighs the rest, the spread itself is not known. */
function isTrusted({ a, b }: Comparison): boolean {
  return [a, b].every(({ games, doubts }) => (games ?? 0) >= 30 && !inDoubt(doubts));
}

/** How far `best` is ahead of `other`. */
export function leadOver(
  best: VariantResult,
  other: VariantResult,
  comparisons: readonly Comparison[],
): Lead | undefined {
  const found = comparisons.find(({ a, b }) => (a === best && b === other) || (a === other && b === best));
  if (!found || isIdle(other)) return undefined;
  const lead = { ...scaled(found, found.a === best ? 1 : -1), a: best, b: other };
  if (best.games === null) return { ...lead, verdict: lead.exact ? "real" : "identical" };
  if (lead.estimate === 0 && lead.stderr === 0) return { ...lead, verdict: "identical" };
  return { ...lead, verdict: isTrusted(lead) && (lead.pHolm ?? 1) < 1 - best.confidence ? "real" : "unsettled" };
}

/** A lead that could be luck. */
export interface Unsettled extends Lead {
  /** The games that would probably settle it, where there is something to go by. */
  needed: number | undefined;
}

export interface Ranking {
  /** Absent if no strategy ever bet. */
  best: { variant: VariantResult; score: Known } | undefined;
  idle: VariantResult[];
  /** The best one's leads over the others, the nearest first. */
  real: Lead[];
  identical: Lead[];
  unsettled: Unsettled[];
  pairs: number;
}

function gamesNeeded(lead: Lead, pairs: number): number | undefined {
  const { a, exact, estimate, stderr } = lead;
  const [games, difference] = [a.games ?? 0, exact ?? estimate];
  if (!difference || !stderr || !isTrusted(lead)) return undefined;
  return Math.max(2 * games, gamesToSettle(difference, stderr, games, criticalAmong(pairs, a.confidence)));
}

/** Of the variants at one combination. */
export function rankingOf(variants: readonly VariantResult[], comparisons: readonly Comparison[]): Ranking {
  const [variant, ...others] = ranked(variants);
  const score = scoreOf(variant);
  const pairs = (variants.length * (variants.length - 1)) / 2;
  const leads = others.flatMap((other) => leadOver(variant, other, comparisons) ?? []);
  const judged = (kind: Lead["verdict"]): Lead[] => leads.filter(({ verdict }) => verdict === kind);
  return {
    best: score && !isIdle(variant) ? { variant, score } : undefined,
    idle: variants.filter(isIdle),
    real: judged("real"),
    identical: judged("identical"),
    unsettled: judged("unsettled").map((lead) => ({ ...lead, needed: gamesNeeded(lead, pairs) })),
    pairs,
  };
}
