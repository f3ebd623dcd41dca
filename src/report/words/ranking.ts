// Puts a ranking of variants into sentences.

import { isSame } from "../../engine/contract/figures.ts";
import { metricOf } from "../../engine/contract/outline.ts";
import { rankedStrategy, type VariantResult } from "../../engine/result/result.ts";
import { wordingOf, wordsFor } from "../../games/reports.ts";
import { roughly } from "../../lib/base/numbers.ts";
import { capitalised, listedBriefly } from "../../lib/base/words.ts";
import type { Lead, Ranking } from "../findings/ranking.ts";
import { decimalsFor, formatted, withMargin } from "./figures.ts";
import { called } from "./names.ts";
import { headlineText, isGain, shownOf } from "./shown.ts";

/** More leaders than this are counted, not named. */
const MOST_NAMED = 4;

/** A difference of rates is in percentage points. */
export function sayLead(lead: Lead): string {
  const { metrics, headlines } = lead.a.model.outline;
  const { format } = metricOf(metrics, headlines[0]);
  const notation = format === "percent" ? "points" : format;
  const unit = notation === "points" ? " points" : "";
  if (lead.exact === null) return withMargin(lead, notation) + unit;
  return `${formatted(lead.exact, notation, decimalsFor(lead.exact / 10, notation))}${unit}${lead.a.games === null ? "" : " (exact)"}`;
}

/** `"pass" costs least`, or `Ada's win rate is highest with …`. */
export function claimFor(leaders: readonly VariantResult[]): string {
  const [best] = leaders;
  const [{ phrase, best: verbs }] = best.model.outline.headlines;
  const names = listedBriefly(leaders.map(called), MOST_NAMED);
  const verb = rankedStrategy(best) === undefined ? undefined : verbs?.[leaders.length > 1 ? 1 : 0];
  return verb
    ? `${names} ${verb}`
    : `${phrase} is ${shownOf(best)?.better === "lower" ? "lowest" : "highest"} with ${names}`;
}

/** The answer, as a clause. */
export function verdictOf({ best, leads, leaders }: Ranking): string {
  if (!best) return "there is nothing to rank";
  const [{ phrase }] = best.model.outline.headlines;
  const figure = headlineText(best);
  const level = leads.filter(({ verdict }) => verdict !== "real");
  const all = (kind: Lead["verdict"]): boolean => level.every(({ verdict }) => verdict === kind);
  const open = level.some(({ verdict }) => verdict === "unsettled");
  if (level.length === 0) return `${claimFor(leaders)}: ${figure}`;
  if (level.length < leads.length) {
    const how = open ? ", too close to tell apart" : all("identical") ? ", equally" : ", all but equally";
    return `${claimFor(leaders)}${how}: ${figure}${all("identical") ? "" : ` for ${called(best)}`}`;
  }
  const names = listedBriefly(leaders.map(called), MOST_NAMED);
  if (open)
    return `these ${best.model.outline.noun}s cannot tell ${names} apart: with ${called(best)}, ${phrase} is ${figure}`;
  return `${phrase} is ${all("identical") ? "" : "all but "}the same with ${names}: ${figure}`;
}

function onUnsettled({ needed, ...lead }: Lead): string {
  const { a, b } = lead;
  const pair = `Between ${called(a)} and ${called(b)}`;
  const games = `${a.model.outline.noun}s`;
  if (needed === undefined) return `${pair}, many more ${games} might settle it.`;
  return `${pair} the gap is ${sayLead(lead)}; about ${roughly(needed, 1)} ${games} would settle it.`;
}

/** Names the nearest and the furthest of the variants that are significantly behind the best. */
function onTheRest({ leads }: Ranking): string[] {
  const real = leads.filter(({ verdict }) => verdict === "real");
  const [next, last] = [real[0], real.at(-1)];
  if (!next || !last) return [];
  // If the best variant's figure was worded as a gain, a cost must be labelled as a cost.
  const at = ({ a, b }: Lead): string =>
    `${called(b)}, at ${isGain(shownOf(a)) && !isGain(shownOf(b)) ? "a cost of " : ""}${headlineText(b)}`;
  return [next === last ? `Then comes ${at(next)}.` : `Next is ${at(next)}, and last is ${at(last)}.`];
}

export function onRanking(variants: readonly VariantResult[], ranking: Ranking): { answer: string[]; more: string[] } {
  const { best, leads, leaders } = ranking;
  const idle = ranking.idle.slice(0, MOST_NAMED).map((own) => {
    const why = own.games === null && own.omission && !shownOf(own) ? [] : wordsFor(own).findings().slice(0, 1);
    return [`${capitalised(called(own))} is not ranked.`, ...why].join(" ");
  });
  if (!best) return { answer: idle, more: [] };
  const wording = wordingOf(best);
  const against =
    best.contender === undefined
      ? undefined
      : wording.against?.(best.model.job.setup, isSame(best.model.outline.headlines[0], best.model.outline.converging));
  const asides = wording.asides?.(
    variants.filter((own) => !ranking.idle.includes(own)),
    leaders,
    called,
  );
  const open = leads.filter(({ verdict }) => verdict === "unsettled");
  const [first, second, ...more] = [
    `${capitalised([...(against ? [against] : []), verdictOf(ranking)].join(", "))}${asides?.but ? `, but ${asides.but.clause}` : ""}.`,
    ...(asides?.but ? [asides.but.sentence] : []),
    ...onTheRest(ranking),
    ...idle,
    ...open.slice(0, 1).map(onUnsettled),
  ];
  return { answer: second ? [first, second] : [first], more: [...more, ...(asides?.more ?? [])] };
}
