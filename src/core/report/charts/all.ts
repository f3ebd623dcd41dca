import type { Result } from "../../result/result.ts";
import { bankrollCharts } from "./bankroll.ts";
import type { Chart } from "./chart.ts";
import { comparisonCharts } from "./comparison.ts";
import { convergenceCharts } from "./convergence.ts";
import { lengthsChart } from "./lengths.ts";
import { netCharts } from "./net.ts";
import { outcomesCharts } from "./outcomes.ts";
import { panelCharts } from "./panels.ts";
import { riskCharts } from "./risk.ts";
import { sweepCharts } from "./sweep.ts";

/** The charts that set variants against each other. Each opens with the headline. */
function chartsAcross(result: Result): Chart[] {
  const charts = [...outcomesCharts(result), ...sweepCharts(result), ...comparisonCharts(result)];
  return charts.map((chart) => ({ ...chart, across: true }));
}

/** The charts that show each variant by itself, with the one that shows the headline first. */
export function chartsOfEach(result: Result): Chart[] {
  const [{ metric }] = result.variants[0].model.outline.headlines;
  const charts = [
    ...netCharts(result),
    ...panelCharts(result),
    ...riskCharts(result),
    ...bankrollCharts(result),
    lengthsChart(result),
    ...convergenceCharts(result),
  ];
  const lead = charts.find(({ shows }) => shows?.includes(metric));
  return lead ? [lead, ...charts.filter((chart) => chart !== lead)] : charts;
}

/** The charts that fit this result, with the one that answers its question first. */
export function chartsOf(result: Result): Chart[] {
  return result.variants.length === 0 ? [] : [...chartsAcross(result), ...chartsOfEach(result)];
}
