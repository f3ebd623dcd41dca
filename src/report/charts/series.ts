// A `Series` is one figure over several variants, as displayed: a net as a cost, and a win rate against its fair share.

import { type Figure, scaled, valueOf } from "../../engine/contract/figures.ts";
import type { Model } from "../../engine/contract/game.ts";
import type { Headline, Metric } from "../../engine/contract/outline.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { ranked } from "../findings/ranking.ts";
import { ownFigure } from "../findings/spread.ts";
import type { Notation } from "../words/figures.ts";
import { headingOf, shownOf } from "../words/shown.ts";
import { numbersOf, type Reference, type Ruler, spanOf, type Value } from "./marks.ts";
import type { Named } from "./rows-view.ts";

/** A figure's reference line: its metric's own level, or the fair share of a panel that draws only its metric. */
function fairOf({ outline: { panels, metrics } }: Model, { metric }: Figure): Reference | undefined {
  return metrics[metric].level ?? panels.find(({ points }) => points.every((point) => point.metric === metric))?.fair;
}

/** Whether the fair shares differ, as over table sizes. Raw figures would mostly show that, so ratios are drawn. */
export function sharesDiffer(fairs: readonly (Reference | undefined)[]): boolean {
  return fairs.every((fair) => fair?.value) && fairs.some((fair) => fair?.value !== fairs[0]?.value);
}

export function asRatio({ estimate, stderr, low, high, exact }: Value, fair: Reference | undefined): Value {
  return scaled({ estimate, stderr, low, high, exact }, 1 / (fair?.value ?? 1));
}

export const PAR: Reference = { value: 1, label: "Fair share" };
export const RATIO_TITLE = "Against fair share";
export const ON_RATIOS = "Drawn as a ratio to the fair share: 1.10× wins a tenth more often than is fair at its table.";

export type SeriesPoint = Named & { variant: VariantResult };

export interface Series {
  label: string;
  format: Notation;
  /** The variants that have the figure. */
  entries: SeriesPoint[];
  /** The same entries, best first. */
  ranking: SeriesPoint[];
  /** The fair share. */
  level: Reference | undefined;
}

export function bestFirst<T extends Named>(items: readonly T[], better: Metric["better"]): T[] {
  const score = ({ value }: T): number => (better === "lower" ? -1 : 1) * (value.exact ?? valueOf(value) ?? 0);
  return items.toSorted((a, b) => score(b) - score(a));
}

/** Returns one series, or none if no variant has the figure. */
export function seriesOf(variants: readonly VariantResult[], figure: Headline): Series[] {
  const found = variants.flatMap((variant) => {
    const shown = shownOf(variant, figure);
    const fair = fairOf(variant.model, ownFigure(variant, figure));
    return shown ? [{ variant, label: variant.label, value: shown.known, shown, fair }] : [];
  });
  if (found.length === 0) return [];
  const [{ variant, shown, fair }] = found;
  const { outline } = variant.model;
  const label = headingOf(outline, figure);
  if (sharesDiffer(found.map((entry) => entry.fair))) {
    const ratios = found.map((entry) => ({ ...entry, value: asRatio(entry.value, entry.fair) }));
    return [{ label, format: "times", entries: ratios, ranking: bestFirst(ratios, shown.better), level: PAR }];
  }
  // The headline is ranked as in the findings, where a strategy that never bets comes last.
  const places = new Map(ranked(variants).map((own, place) => [own, place]));
  const byHeadline = found.toSorted((a, b) => (places.get(a.variant) ?? 0) - (places.get(b.variant) ?? 0));
  const ranking = figure.label === outline.headlines[0].label ? byHeadline : bestFirst(found, shown.better);
  return [{ label, format: shown.format, entries: found, ranking, level: fair }];
}

export function rulerOf({ label, format, level }: Series, entries: readonly Named[]): Ruler {
  const domain = spanOf([level?.value, ...entries.flatMap(({ value }) => numbersOf(value))]);
  return { title: format === "times" ? RATIO_TITLE : label, format, domain };
}
