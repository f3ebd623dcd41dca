// The chart of risk of ruin: the chance of running short of a bet, against the starting bankroll.

import { find, valueOf } from "../../engine/contract/figures.ts";
import { rankedStrategy, type Result, type VariantResult } from "../../engine/result/result.ts";
import { sum, times, unique } from "../../lib/base/lists.ts";
import { dollars, percent } from "../../lib/base/numbers.ts";
import { printable } from "../../lib/base/words.ts";
import { ascending, emptyHistogram } from "../../lib/tally/histogram.ts";
import type { Chart } from "./chart.ts";
import { curveLayers, MOST_CURVES } from "./curves.ts";
import { commonSpan, type Span } from "./marks.ts";
import { type Plane, planeSpec } from "./plane.ts";
import { lookOf } from "./style.ts";

/** The risk levels that get a mark on each curve. A curve ends at the last level. */
const MARKED = [0.5, 0.25, 0.1, 0.05, 0.01];

/** `risk` is the share of sessions that run short when they start with `bankroll` dollars. */
export interface Risk {
  bankroll: number;
  risk: number;
}

/** The risk curve, with a step at each bankroll that some session needed. */
export function risksOf(variant: VariantResult): Risk[] {
  const { needs = emptyHistogram() } = variant;
  const games = sum(needs.counts.values());
  let short = games;
  const steps = ascending(needs).map(([bin, count]) => ({
    bankroll: (bin * needs.width) / 100,
    risk: (short -= count) / games,
  }));
  const all = steps[0].bankroll > 0 ? [{ bankroll: 0, risk: 1 }, ...steps] : steps;
  // Sessions that ran short are tallied at a cent above the bankroll; what they really needed is unknown.
  if (!find(variant, "bankroll_needed", "0.5") && valueOf(find(variant, "short_rate")) && all.length > 1) {
    const [before, last] = all.slice(-2);
    all[all.length - 1] = { bankroll: Math.round(last.bankroll * 100 - 1) / 100, risk: before.risk };
  }
  const end = all.findIndex(({ risk }) => risk <= MARKED[MARKED.length - 1]);
  return end < 0 ? all : all.slice(0, end + 1);
}

function axisOf(curves: readonly Risk[][]): Plane["x"] {
  const spans = curves.map((risks): Span => [0, risks[risks.length - 1].bankroll]);
  const high = Math.max(1, ...spans.map(([, end]) => end)) * 1.03;
  if (commonSpan(spans)) return { title: "Bankroll", format: "dollars", domain: [0, high] };
  const low = Math.min(high / 10, ...curves.map((risks) => Math.max(1, risks.at(1)?.bankroll ?? 1)));
  const ticks = times(14, (power) => 10 ** power).filter((tick) => tick >= low && tick <= high);
  return { title: "Bankroll (log scale)", format: "dollars", domain: [low, high], log: true, ticks };
}

export function riskCharts({ variants }: Result): Chart[] {
  // With a swept bankroll these curves would coincide, and the sweep chart already shows the risk.
  if (variants.length > 1 && "bankroll" in variants[0].combination.swept) return [];
  const known = variants.filter(({ needs }) => needs);
  if (known.length === 0 || variants.length > MOST_CURVES) return [];
  const curves = known.map((variant, index) => ({
    label: printable(rankedStrategy(variant) ?? variant.label),
    risks: risksOf(variant),
    ...lookOf(index),
  }));
  const x = axisOf(curves.map(({ risks }) => risks));
  const placed = ({ bankroll, risk }: Risk): { x: number; y: number } => ({
    x: Math.max(x.domain[0], bankroll),
    y: risk,
  });
  const drawn = curves.map(({ risks, ...curve }) => {
    const marked = unique(MARKED.map((level) => risks.find(({ risk }) => risk <= level) ?? risks[risks.length - 1]));
    const marks = marked.map((own) => ({
      ...placed(own),
      tip: `With ${dollars(own.bankroll)}, ${percent(own.risk, 1)} of sessions run short of a bet`,
    }));
    return { ...curve, steps: risks.map(placed), marks };
  });
  const layers = curveLayers(drawn, variants.length > 1);
  const y = { title: "Sessions that run short", format: "percent", domain: [0, 1] as Span } as const;
  const unknown = known.length < variants.length ? ["A strategy that bets by its rail has no such curve."] : [];
  return [
    {
      name: "risk",
      title: "The chance of running short of a bet, by bankroll",
      notes: ["A curve ends at a risk of 1%, or at the bankroll that was played.", ...unknown],
      key: variants.length > 1 ? curves.map(({ label, colour, shape }) => ({ label, colour, shape })) : [],
      grids: [{ cells: [{ view: (width) => planeSpec({ x, y }, width, () => layers) }] }],
      shows: ["bankroll_needed"],
    },
  ];
}
