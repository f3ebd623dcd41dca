import type { Result } from "../../result/result.ts";
import { bankrollCharts } from "./bankroll.ts";
import type { Chart } from "./chart.ts";
import { comparisonCharts } from "./comparison.ts";
import { convergenceCharts } from "./convergence.ts";
import { lengthsChart } from "./lengths.ts";
import { netCharts } from "./net.ts";
import { panelCharts } from "./panels.ts";
import { sweepCharts } from "./sweep.ts";

/** The charts that set variants against each other. */
function chartsAcross(result: Result): Chart[] {
  return [...sweepCharts(result), ...comparisonCharts(result)].map((chart) => ({ ...chart, across: true }));
}

/** The charts that show each variant by itself, side by side where there are several. */
export function chartsOfEach(result: Result): Chart[] {
  return [
    ...netCharts(result),
    ...panelCharts(result),
    ...bankrollCharts(result),
    lengthsChart(result),
    ...convergenceCharts(result),
  ];
}

/** The charts that fit this result, with the one that answers its question first. */
export function chartsOf(result: Result): Chart[] {
  return result.variants.length === 0 ? [] : [...chartsAcross(result), ...chartsOfEach(result)];
}
