import type { Result } from "../../result/result.ts";
import { bankrollCharts } from "./bankroll.ts";
import type { Chart } from "./chart.ts";
import { comparisonCharts } from "./comparison.ts";
import { convergenceCharts } from "./convergence.ts";
import { lengthsChart } from "./lengths.ts";
import { netCharts } from "./net.ts";
import { panelCharts } from "./panels.ts";
import { sweepCharts } from "./sweep.ts";

/** The charts that fit this result, with the one that answers its question first. */
export function chartsOf(result: Result): Chart[] {
  if (result.variants.length === 0) return [];
  return [
    ...sweepCharts(result),
    ...comparisonCharts(result),
    ...netCharts(result),
    ...panelCharts(result),
    ...bankrollCharts(result),
    lengthsChart(result),
    ...convergenceCharts(result),
  ];
}
