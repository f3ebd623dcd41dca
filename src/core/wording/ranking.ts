// What a comparison shows, in words: the best, by how much, and what the games cannot tell apart.
import { roughly } from "../base/numbers.ts";
import { listedBriefly } from "../base/words.ts";
import { besideExact, find, formatted, type Known, say, scaled, valueOf, withMargin } from "../contract/figures.ts";
import type { Comparison } from "../result/comparisons.ts";
import { headlineOf, type VariantResult } from "../result/result.ts";
import { criticalAmong, gamesToSettle } from "../stats/significance.ts";

export const nameOf = ({ contender, label }: VariantResult): string => contender ?? label;

/** In a sentence, since a name such as `always` would read as a word. */
const called = (variant: VariantResult): string => `"${nameOf(variant)}"`;

/** The figure that ranks a strategy. */
export function scoreOf(variant: VariantResult): Known | undefined {
  const [{ metric, subject }] = variant.model.compared;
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
  return [a, b].every(({ model, tally }) => tally && tally.games >= 30 && !model.doubt?.(tally));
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
  if (!best.tally) return { ...lead, verdict: lead.exact ? "real" : "identical" };
  if (lead.estimate === 0 && lead.stderr === 0) return { ...lead, verdict: "identical" };
  return { ...lead, verdict: isTrusted(lead) && (lead.pHolm ?? 1) < 1 - best.confidence ? "real" : "unsettled" };
}

/** A difference of rates is in percentage points. */
export function sayLead(lead: Comparison): string {
  const { format } = lead.a.model.measures[lead.figure.metric];
  const size = lead.estimate === null ? formatted(lead.exact ?? 0, format, 4) : withMargin(lead, format);
  return format === "percent" ? `${size.replaceAll("%", "")} points` : size;
}

function onUnsettled(lead: Lead, pairs: number): string {
  const { a, b, exact, estimate, stderr } = lead;
  const pair = `${called(a)} and ${called(b)} cannot be told apart`;
  if (exact === 0) return `${pair}: exactly, they are equal.`;
  const games = a.tally?.games ?? 0;
  const difference = exact ?? estimate;
  const known = exact === null ? "" : `; exactly, ${called(exact > 0 ? a : b)} is better`;
  if (!difference || !stderr || !isTrusted(lead)) return `${pair}${known}; many more ${a.model.noun}s might settle it.`;
  const needed = Math.max(2 * games, gamesToSettle(difference, stderr, games, criticalAmong(pairs, a.confidence)));
  const supposing = exact === null ? "if the gap is as it looks, " : "";
  const allowing = (lead.low ?? 0) > 0 ? `, which among ${pairs} pairs could be luck` : "";
  return `${pair} (${sayLead(lead)}${allowing})${known}; ${supposing}about ${roughly(needed, 1)} ${a.model.noun}s would settle it.`;
}

/** The answer first, then the rest. */
export function rankingOf(variants: readonly VariantResult[], comparisons: readonly Comparison[]): string[] {
  const [best, ...others] = ranked(variants);
  const score = scoreOf(best);
  const idle = variants
    .filter(isIdle)
    .map((variant) => `${called(variant)} is not ranked. ${variant.model.findings(variant)[0]}`);
  if (!score || isIdle(best)) return idle;
  const [{ label, metric }] = best.model.compared;
  const { format } = best.model.measures[metric];
  const result = `${label.toLowerCase()} is ${say(score, format)}${besideExact(score, format)}`;
  const leads = others.flatMap((other) => leadOver(best, other, comparisons) ?? []);
  const [real, identical, unsettled] = ["real", "identical", "unsettled"].map((kind) =>
    leads.filter(({ verdict }) => verdict === kind),
  );
  const leaders = listedBriefly([best, ...[...identical, ...unsettled].map(({ b }) => b)].map(called));
  const margins = [real[0], ...(real.length > 1 ? real.slice(-1) : [])].flatMap((lead) =>
    lead ? [`${called(lead.b)} by ${sayLead(lead)}`] : [],
  );

  let answer = `The best strategy is ${called(best)}: ${result}.`;
  if (unsettled.length > 0)
    answer = `No clear winner: ${leaders} are within the noise of each other. With ${called(best)}, ${result}.`;
  else if (identical.length > 0)
    answer = `${leaders} ${best.tally ? "had the same result in every game" : "are exactly equal"}: ${result}.`;
  return [
    answer,
    ...(real.length > 0 ? [`${called(best)} beats ${margins.join(", and ")}.`] : []),
    ...idle,
    ...unsettled.slice(0, 3).map((lead) => onUnsettled(lead, (variants.length * (variants.length - 1)) / 2)),
  ];
}
