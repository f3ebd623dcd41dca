// A ranking in words.

import { roughly } from "../base/numbers.ts";
import { listedBriefly } from "../base/words.ts";
import type { Ranking, Unsettled } from "../findings/ranking.ts";
import type { Comparison, VariantResult } from "../result/result.ts";
import { formatted, told, withMargin } from "./figures.ts";
import { wordsFor } from "./games.ts";

export const nameOf = ({ contender, label }: VariantResult): string => contender ?? label;

/** In a sentence, since a name such as `always` would read as a word. */
const called = (variant: VariantResult): string => `"${nameOf(variant)}"`;

/** A difference of rates is in percentage points. */
export function sayLead(lead: Comparison): string {
  const { format } = lead.a.model.outline.measures[lead.figure.metric];
  const notation = format === "percent" ? "points" : format;
  const size = lead.estimate === null ? formatted(lead.exact ?? 0, notation, 4) : withMargin(lead, notation);
  return notation === "points" ? `${size} points` : size;
}

function onUnsettled(lead: Unsettled, pairs: number): string {
  const { a, b, exact, needed } = lead;
  const pair = `${called(a)} and ${called(b)} cannot be told apart`;
  if (exact === 0) return `${pair}: exactly, they are equal.`;
  const known = exact === null ? "" : `; exactly, ${called(exact > 0 ? a : b)} is better`;
  if (needed === undefined) return `${pair}${known}; many more ${a.model.outline.noun}s might settle it.`;
  const supposing = exact === null ? "if the gap is as it looks, " : "";
  const allowing = (lead.low ?? 0) > 0 ? `, which among ${pairs} pairs could be luck` : "";
  return `${pair} (${sayLead(lead)}${allowing})${known}; ${supposing}about ${roughly(needed, 1)} ${a.model.outline.noun}s would settle it.`;
}

/** The answer first, then the rest. */
export function onRanking(ranking: Ranking): string[] {
  const { real, identical, unsettled, pairs } = ranking;
  const idle = ranking.idle.map((variant) => `${called(variant)} is not ranked. ${wordsFor(variant).findings()[0]}`);
  if (!ranking.best) return idle;
  const { variant: best, score } = ranking.best;
  const [{ label, metric }] = best.model.outline.compared;
  const result = `${label.toLowerCase()} is ${told(score, best.model.outline.measures[metric].format)}`;
  const leaders = listedBriefly([best, ...[...identical, ...unsettled].map(({ b }) => b)].map(called));
  const margins = [real[0], ...(real.length > 1 ? real.slice(-1) : [])].flatMap((lead) =>
    lead ? [`${called(lead.b)} by ${sayLead(lead)}`] : [],
  );

  let answer = `The best strategy is ${called(best)}: ${result}.`;
  if (unsettled.length > 0)
    answer = `No clear winner: ${leaders} are within the noise of each other. With ${called(best)}, ${result}.`;
  else if (identical.length > 0)
    answer = `${leaders} ${best.games !== null ? "had the same result in every game" : "are exactly equal"}: ${result}.`;
  return [
    answer,
    ...(real.length > 0 ? [`${called(best)} beats ${margins.join(", and ")}.`] : []),
    ...idle,
    ...unsettled.slice(0, 3).map((lead) => onUnsettled(lead, pairs)),
  ];
}
