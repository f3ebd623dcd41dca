// Puts the results of a sweep into sentences.

import type { Headline } from "../../engine/contract/outline.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { wordingOf } from "../../games/reports.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { capitalised, listed, listedBriefly } from "../../lib/base/words.ts";
import type { Ranking } from "../findings/ranking.ts";
import { type Extreme, spreadOf } from "../findings/spread.ts";
import { withSimulated } from "./figures.ts";
import { called, sweptWords } from "./names.ts";
import { claimFor, verdictOf } from "./ranking.ts";
import { asShown, inFull, shownOf } from "./shown.ts";

/** The most points of a sweep, or variants, that are described one by one. */
export const MOST_TOLD = 8;

function onSpread(variants: readonly VariantResult[], figure: Headline): string {
  const measure = variants[0].model.outline.metrics[figure.metric];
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
    overFair ? withSimulated(row, "number", " times a fair share") : inFull(asShown(row, measure));
  const at = (end: Extreme): string => `${size(end)} with ${sweptWords(end.variant)}`;
  if (!real)
    return exact
      ? `${subject} is the same in every variant: ${size(low)}.`
      : `${subject} differs by no more than the noise: it is ${at(low)}.`;
  // In the order of the sweep, so that over one number it reads as a trend.
  const [from, to] = [low, high].sort((a, b) => variants.indexOf(a.variant) - variants.indexOf(b.variant));
  const rises = (to === high) !== (measure.asCost !== undefined);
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
