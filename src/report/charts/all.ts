// Chooses the charts for a result, and their order.

import type { Result } from "../../engine/result/result.ts";
import { nightCharts, rankCharts } from "../../games/craps/report/night-charts.ts";
import { rollsCharts } from "../../games/craps/report/rolls-charts.ts";
import { isRolls, type Reported } from "../reported.ts";
import { isSearched } from "../words/search.ts";
import { bankrollCharts } from "./bankroll.ts";
import type { Chart } from "./chart.ts";
import { comparisonCharts } from "./comparison.ts";
import { convergenceCharts } from "./convergence.ts";
import { lengthsChart } from "./lengths.ts";
import { netCharts } from "./net.ts";
import { outcomesCharts } from "./outcomes.ts";
import { panelCharts } from "./panels.ts";
import { riskCharts } from "./risk.ts";
import { searchCharts } from "./search.ts";
import { survivalCharts } from "./survival.ts";
import { sweepCharts } from "./sweep.ts";

/** The charts that compare variants. Each starts with the headline figure. */
function chartsAcross(result: Result): Chart[] {
  if (isSearched(result)) return searchCharts(result).map((chart) => ({ ...chart, across: true }));
  // One log says nothing of which variant is better.
  const charts = result.log
    ? rankCharts(result)
    : [...outcomesCharts(result), ...sweepCharts(result), ...comparisonCharts(result)];
  return charts.map((chart) => ({ ...chart, across: true }));
}

/** The charts that show each variant by itself, with the one that shows the headline first. */
export function chartsOfEach(result: Result): Chart[] {
  if (result.log) return [...nightCharts(result), ...netCharts(result), lengthsChart(result)];
  const [{ metric }] = result.variants[0].model.outline.headlines;
  const charts = [
    ...netCharts(result),
    ...panelCharts(result),
    ...riskCharts(result),
    ...bankrollCharts(result),
    ...survivalCharts(result),
    lengthsChart(result),
    ...convergenceCharts(result),
  ];
  const lead = charts.find(({ shows }) => shows?.includes(metric));
  return lead ? [lead, ...charts.filter((chart) => chart !== lead)] : charts;
}

/** The charts that fit this result, with the one that answers its question first. */
export function chartsOf(result: Reported): Chart[] {
  if (isRolls(result)) return rollsCharts(result);
  return result.variants.length === 0 ? [] : [...chartsAcross(result), ...chartsOfEach(result)];
}
