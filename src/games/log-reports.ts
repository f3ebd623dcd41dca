// The words for a report on recorded rolls.
export { rollsSummaryOf } from "./craps/report/rolls-findings.ts";
export { facesTable, figuresTable } from "./craps/report/rolls-tables.ts";
export { rankCharts, nightCharts } from "./craps/report/night-charts.ts";
export { onNight } from "./craps/report/night.ts";
export { rollsCharts } from "./craps/report/rolls-charts.ts";
