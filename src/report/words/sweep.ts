// Puts the results of a sweep into sentences.

import { type Headline, metricOf } from "../../engine/contract/outline.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { wordingOf } from "../../games/reports.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { capitalised, listed, listedBriefly, shorten } from "../../lib/base/words.ts";
import { critical } from "../../lib/stats/distributions.ts";
import { pointEstimate } from "../../lib/stats/intervals.ts";
import type { Ranking } from "../findings/ranking.ts";
import { type Effect, effectOf, type Extreme, type Level, spreadOf } from "../findings/spread.ts";
import { withMargin, withSimulated } from "./figures.ts";
import { called, sweptWords } from "./names.ts";
import { claimFor, verdictOf } from "./ranking.ts";
import { asShown, inFull, shownOf } from "./shown.ts";

/** The most points of a sweep, or variants, that are described one by one. */
export const MOST_TOLD = 8;

function onSpread(variants: readonly VariantResult[], figure: Headline): string {
  const metric = metricOf(variants[0].model.outline.metrics, figure);
  const spread = spreadOf(variants, figure);
  const isPartial = spread !== undefined && variants.some((variant) => !shownOf(variant, figure));
  const subject = capitalised(`${isPartial ? "where it is known, " : ""}${figure.phrase}`);
  if (!spread) {
    const only = variants.find((variant) => shownOf(variant, figure));
    const shown = only && shownOf(only, figure);
    return shown
      ? `${subject} is ${inFull(shown)} with ${sweptWords(only)}; no other variant has that figure.`
      : `${subject} is unknown for these variants.`;
  }
  const { low, high, real, exact, overFair } = spread;
  const size = ({ row }: Extreme): string =>
    overFair ? withSimulated(row, "number", " times a fair share") : inFull(asShown(row, metric));
  const at = (end: Extreme): string => `${size(end)} with ${sweptWords(end.variant)}`;
  if (!real)
    return exact
      ? `${subject} is the same in every variant: ${size(low)}.`
      : `${subject} differs by no more than the noise: it is ${at(low)}.`;
  // In the order of the sweep, so that over one number it reads as a trend.
  const [from, to] = [low, high].sort((a, b) => variants.indexOf(a.variant) - variants.indexOf(b.variant));
  const rises = (to === high) !== (metric.asCost !== undefined);
  const trend =
    Object.keys(low.variant.combination.swept).length === 1 &&
    from.variant === variants[0] &&
    to.variant === variants.at(-1);
  return `${subject} ${trend ? (rises ? "rises" : "falls") : "runs"} from ${at(from)} to ${at(to)}.`;
}

/** A sentence each for the headline, unless a ranking has covered it, and the other figures that a sweep opens with. */
export function onSweep(variants: readonly VariantResult[], ranked = false): string[] {
  const figures = variants[0].model.outline.headlines.filter((figure, index) => (index === 0 ? !ranked : figure.told));
  return figures.map((figure) => onSpread(variants, figure));
}

/** Compared strategies, at each point of a sweep. */
export function onSweptRankings(rankings: readonly Ranking[]): { answer: string[]; more: string[] } {
  const bests = rankings.flatMap(({ best }) => best ?? []);
  if (bests.length === 0) return { answer: ["There is nothing to rank."], more: [] };
  const keys = listed(
    Object.keys(bests[0].combination.swept).map((key) => wordingOf(bests[0]).sweptKeys?.[key] ?? key),
  );
  const names = (variants: readonly VariantResult[]): string[] => variants.map(called);
  const decided = rankings.filter(({ best }) => best);
  const always = decided[0].leaders.filter((own) =>
    decided.every(({ leaders }) => names(leaders).includes(called(own))),
  );
  const where = decided.length < rankings.length ? "Wherever they can be ranked" : `Whatever the ${keys}`;
  const alone = decided.every(({ leaders }) => leaders.length === always.length);
  const [{ phrase }] = bests[0].model.outline.headlines;
  const first =
    always.length === 0
      ? `Which strategy is best for ${phrase} depends on the ${keys}.`
      : `${where}, ${alone ? claimFor(always) : `no strategy clearly beats ${listedBriefly(names(always), 3)} for ${phrase}`}.`;
  const each = rankings
    .slice(0, MOST_TOLD)
    .map((ranking) => `With ${sweptWords(ranking.leaders[0])}, ${verdictOf(ranking)}.`);
  const rest =
    rankings.length > MOST_TOLD ? [`comparison.csv has all ${grouped(rankings.length)} points of the sweep.`] : [];
  return { answer: [first], more: [...each, ...rest] };
}

function onEffect(variants: readonly VariantResult[], key: string, { levels, shape, overFair }: Effect): string {
  const [{ model, confidence }] = variants;
  const [headline] = model.outline.headlines;
  const { format, asCost } = metricOf(model.outline.metrics, headline);
  const [sign, notation] = [asCost ? -1 : 1, overFair ? "number" : format] as const;
  const at = ({ value, noise, at: where }: Level): string => {
    const [estimate, margin] = [sign * value, noise * critical(confidence)];
    const interval = { estimate, stderr: noise, low: estimate - margin, high: estimate + margin };
    const size = withMargin(margin < Infinity ? interval : pointEstimate(estimate), notation);
    return `${size}${overFair ? " times a fair share" : ""} at ${shorten(String(where), 40)}`;
  };
  const { phrase } = headline;
  if (shape === "none") return `${key} makes no difference to ${phrase}.`;
  if (shape === "noise") return `${key} changes ${phrase} by no more than the noise.`;
  if (shape === "mixed") return `What ${key} does to ${phrase} depends on the other settings, and evens out over them.`;
  if (shape !== "uneven" && levels.every((level) => typeof level.at === "number")) {
    const verb = (shape === "rises") === (sign === 1) ? "rises" : "falls";
    return `By ${key}, ${phrase} ${verb} from ${at(levels[0])} to ${at(levels[levels.length - 1])}.`;
  }
  const sorted = levels.toSorted((a, b) => sign * (a.value - b.value));
  return `By ${key}, ${phrase} is lowest, ${at(sorted[0])}, and highest, ${at(sorted[sorted.length - 1])}.`;
}

/** What each swept key does to the headline. A sweep of one key alone needs no more than its answer. */
export function onSweptKeys(variants: readonly VariantResult[]): string[] {
  const [{ combination, contender, model }] = variants;
  const keys = Object.keys(combination.swept);
  if (keys.length + Number(contender !== undefined) < 2) return [];
  const each = keys.flatMap((key) => {
    const effect = effectOf(variants, model.outline.headlines[0], key);
    return effect ? [`  ${onEffect(variants, key, effect)}`] : [];
  });
  const others = [
    ...(keys.length > 1 ? ["the other keys"] : []),
    ...(contender === undefined ? [] : ["the strategies"]),
  ];
  return each.length > 0 ? [`What each swept key does, on average over ${listed(others)}:`, ...each] : [];
}
