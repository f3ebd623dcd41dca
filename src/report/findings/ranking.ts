// Ranks variants by the headline figure, and judges whether each lead is real or could be luck.

import { find, type Format, isSame, scaled, valueOf } from "../../engine/contract/figures.ts";
import { metricOf } from "../../engine/contract/outline.ts";
import { type Comparison, headlineOf, type VariantResult } from "../../engine/result/result.ts";
import type { Interval } from "../../lib/stats/intervals.ts";
import { unpairedDifference } from "../../lib/stats/paired.ts";
import { criticalAmong, gamesToSettle } from "../../lib/stats/significance.ts";

/** With fewer games than this, the variance itself is too uncertain to judge a lead. */
const LEAST_GAMES = 30;

/** A strategy that never bets loses nothing, but is no winner. */
function isIdle(variant: VariantResult): boolean {
  return valueOf(headlineOf(variant)) === null || valueOf(find(variant, "wagered")) === 0;
}

/** 1 if a higher headline ranks first, and −1 if a lower one does. */
function directionOf({ model: { outline } }: VariantResult): number {
  return metricOf(outline.metrics, outline.headlines[0]).better === "lower" ? -1 : 1;
}

/** Best first. Exact values decide where they are known, so that an unlucky sample never names the wrong winner. */
export function ranked<T extends VariantResult>(variants: readonly T[]): T[] {
  const score = (variant: VariantResult): number => {
    const known = headlineOf(variant);
    return directionOf(variant) * (known?.exact ?? valueOf(known) ?? 0);
  };
  return variants.toSorted((a, b) => Number(isIdle(a)) - Number(isIdle(b)) || score(b) - score(a));
}

/** How far `a` is ahead of `b`. A "slight" lead, real or not, is too small to matter. */
export interface Lead extends Interval {
  a: VariantResult;
  b: VariantResult;
  exact: number | null;
  verdict: "real" | "identical" | "slight" | "unsettled";
  /** For an unsettled lead: the number of games that would probably settle it, if that can be estimated. */
  needed?: number;
}

/**
 * The smallest lead that matters. Money: 1% of the value, and at least a cent. A rate: 1% of the value, and at most
 * 0.05 points. Any other number, such as a length: 0.1%.
 */
function slightAt(value: number, format: Format): number {
  const size = Math.abs(value);
  return { dollars: Math.max(0.01, size / 100), percent: Math.min(0.0005, size / 100), number: size / 1000 }[format];
}

/** Undefined if either has no headline figure. `among` is the number of variants that are ranked. */
export function leadOver(
  a: VariantResult,
  b: VariantResult,
  comparisons: readonly Comparison[],
  among: number,
): Lead | undefined {
  const [ours, theirs] = [headlineOf(a), headlineOf(b)];
  if (a === b || !ours || !theirs || isIdle(a) || isIdle(b)) return undefined;
  const paired = comparisons.find(
    (pair) => isSame(pair.figure, ours) && [pair.a, pair.b].includes(a) && [pair.a, pair.b].includes(b),
  );
  const exactGap = ours.exact === null || theirs.exact === null ? null : ours.exact - theirs.exact;
  const difference = paired
    ? scaled(paired, paired.a === a ? 1 : -1)
    : { ...unpairedDifference(ours, theirs, a.confidence), exact: exactGap };
  const { estimate, stderr, low, high, slack, exact } = scaled(difference, directionOf(a));
  const lead = { a, b, estimate, stderr, low, high, slack, exact };

  const games = Math.min(a.games ?? 0, b.games ?? 0);
  const trusted = games >= LEAST_GAMES && !ours.doubt && !theirs.doubt;
  const slight = slightAt(ours.exact ?? valueOf(ours) ?? 0, metricOf(a.model.outline.metrics, ours).format);
  if (exact !== null) return { ...lead, verdict: exact === 0 ? "identical" : exact < slight ? "slight" : "real" };
  if (estimate === 0 && stderr === 0) return { ...lead, verdict: "identical" };
  if (!trusted || estimate === null || stderr === null) return { ...lead, verdict: "unsettled" };
  if (Math.max(-(low ?? -Infinity), high ?? Infinity) < slight) return { ...lead, verdict: "slight" };
  const threshold = criticalAmong((among * (among - 1)) / 2, a.confidence);
  const real = paired ? (paired.pHolm ?? 1) < 1 - a.confidence : estimate > threshold * stderr;
  if (real && estimate > 0) return { ...lead, verdict: "real" };
  // After `needed` games, the gap would either be significant or prove slight.
  const needed = gamesToSettle(Math.max(Math.abs(estimate), slight), stderr, games, threshold);
  return { ...lead, verdict: "unsettled", needed: Number.isFinite(needed) ? Math.max(2 * games, needed) : undefined };
}

export interface Ranking {
  /** Absent if no variant has the headline figure. */
  best: VariantResult | undefined;
  idle: VariantResult[];
  /** The best variant's leads over the others, the nearest first. */
  leads: Lead[];
  /** The best variant, and those over which its lead is not "real". */
  leaders: VariantResult[];
}

export function rankingOf(variants: readonly VariantResult[], comparisons: readonly Comparison[]): Ranking {
  const [best, ...others] = ranked(variants);
  const leads = others.flatMap((other) => leadOver(best, other, comparisons, variants.length) ?? []);
  const level = leads.filter(({ verdict }) => verdict !== "real").map(({ b }) => b);
  return { best: isIdle(best) ? undefined : best, idle: variants.filter(isIdle), leads, leaders: [best, ...level] };
}
