// The charts that a game's panels ask for, such as win-rates.

import { find } from "../../engine/contract/figures.ts";
import { metricOf, type Panel } from "../../engine/contract/outline.ts";
import type { Result, VariantResult } from "../../engine/result/result.ts";
import { unique } from "../../lib/base/lists.ts";
import type { Notation } from "../words/figures.ts";
import { type Chart, type Grid, remark, sampled, type ChartView } from "./chart.ts";
import { keyFor } from "./key.ts";
import { lineView } from "./line-view.ts";
import { isKnown, numbersOf, type Span, spanOf } from "./marks.ts";
import { type Named, rowsView } from "./rows-view.ts";
import { asRatio, bestFirst, ON_RATIOS, PAR, RATIO_TITLE, sharesDiffer } from "./series.ts";

const MOST_VARIANTS = 9;
/** The limit on points, summed over all the small multiples of one chart. */
const MOST_POINTS = 300;

interface PanelValues {
  variant: VariantResult;
  panel: Panel;
  points: Named[];
  format: Notation;
}

function withValues(variant: VariantResult, panel: Panel): PanelValues {
  const points = panel.points.flatMap(({ metric, subject, label }) => {
    const value = find(variant, metric, subject);
    return isKnown(value) ? [{ label, value }] : [];
  });
  const { format, better } = metricOf(variant.model.outline.metrics, panel.points[0]);
  return { variant, panel, points: panel.order === "ranked" ? bestFirst(points, better) : points, format };
}

function asRatios({ variant, panel, points }: PanelValues): PanelValues {
  return {
    variant,
    panel: { ...panel, axes: [panel.axes[0], RATIO_TITLE], fair: PAR },
    points: points.map(({ label, value }) => ({ label, value: asRatio(value, panel.fair) })),
    format: "times",
  };
}

function domainOf(all: readonly PanelValues[]): Span {
  return spanOf(
    all.flatMap(({ panel, points }) => [panel.fair?.value, ...points.flatMap(({ value }) => numbersOf(value))]),
  );
}

function viewOf({ variant, panel, points, format }: PanelValues, domain: Span): ChartView {
  if (points.length === 0) {
    return remark(
      variant.games !== null ? "No game gave a figure for this." : "These have no exact values; a run estimates them.",
    );
  }
  const [across, title] = panel.axes;
  const ruler = { title, format, domain };
  if (panel.order !== "numbered") {
    return rowsView(points, ruler, panel.fair, across);
  }
  const steps = points.map(({ label, value }) => ({ x: Number(label), label: `${across} ${label}`, value }));
  return lineView([steps], across, ruler, panel.fair);
}

function chartOf(name: string, all: readonly PanelValues[], rest: Pick<Chart, "title" | "notes" | "grids">): Chart {
  const values = all.flatMap(({ points }) => points.map(({ value }) => value));
  const key = values.length > 0 ? keyFor(values, all[0].variant.confidence, all[0].panel.fair) : [];
  const shows = unique(all.flatMap(({ panel }) => panel.points.map(({ metric }) => metric)));
  return { name, key, shows, ...rest };
}

function ofOne(name: string, variant: VariantResult): Chart {
  const all = variant.model.outline.panels
    .filter(({ chart }) => chart === name)
    .map((panel) => withValues(variant, panel));
  // Panels of the same quantity share a scale, or noise in one would look like the signal in another.
  const alike = (own: PanelValues): PanelValues[] => all.filter(({ panel }) => panel.axes[1] === own.panel.axes[1]);
  const grids = all.map(
    (own, index): Grid => ({
      title: index > 0 ? own.panel.title : undefined,
      cells: [{ view: viewOf(own, domainOf(alike(own))) }],
    }),
  );
  return chartOf(name, all, { title: all[0].panel.title, notes: [], grids });
}

function ofSeveral(name: string, variants: readonly VariantResult[]): Chart[] {
  const firsts = variants.flatMap((variant) => {
    const panel = variant.model.outline.panels.find(({ chart }) => chart === name);
    return panel ? [{ variant, panel }] : [];
  });
  // There is nothing to rank in a single point, and the sweep or the comparison draws it already.
  const drawable = firsts.filter(({ panel }) => panel.order !== "ranked" || panel.points.length > 1);
  if (drawable.length === 0) return [];
  const mostPoints = Math.max(...drawable.map(({ panel }) => panel.points.length));
  const { shown, notes } = sampled(
    drawable,
    Math.max(3, Math.min(MOST_VARIANTS, Math.floor(MOST_POINTS / mostPoints))),
  );
  const plain = shown.map(({ variant, panel }) => withValues(variant, panel));
  const ratios = sharesDiffer(plain.map(({ panel }) => panel.fair));
  const all = ratios ? plain.map(asRatios) : plain;
  const domain = domainOf(all);
  const cells = all.map((own) => ({ title: own.variant.label, view: viewOf(own, domain) }));
  const [{ panel }] = all;
  if (drawable.length < firsts.length)
    notes.push(`Variants with a single ${panel.axes[0].toLowerCase()} are left out.`);
  return [
    chartOf(name, all, {
      title: panel.title,
      notes: [...(ratios ? [ON_RATIOS] : []), ...notes],
      grids: [{ cells, columns: panel.order === "numbered" ? 3 : 2 }],
    }),
  ];
}

export function panelCharts({ variants }: Result): Chart[] {
  const names = unique(variants.flatMap(({ model }) => model.outline.panels.map(({ chart }) => chart)));
  return names.flatMap((name) => (variants.length === 1 ? [ofOne(name, variants[0])] : ofSeveral(name, variants)));
}
