// Names the files that a report may have, and makes their contents from a result.

import { GAMES } from "../../games/index.ts";
import { isRolls, type Reported } from "../../report/reported.ts";
import { type ReportFile, rollsFiles, TABLE_NAMES, tableFiles } from "../../report/tables.ts";

/** The charts that any game may have, beside those that its panels name. */
const CHART_NAMES: string[] = [
  "outcomes",
  "comparison",
  "sweep",
  "trade-off",
  "keys",
  "net",
  "risk",
  "bankroll",
  "survival",
  "lengths",
  "convergence",
  "night",
  "luck",
  "totals",
  "sevens",
  "faces",
  "hands",
];

export const PAGE = "report.html";

/** Whether a report may have a file of this name. */
export function isReportFile(name: string): boolean {
  const chart = /^(.+)\.(vl\.json|svg|png)$/.exec(name)?.[1] ?? "";
  return (
    name === PAGE ||
    TABLE_NAMES.test(name) ||
    [...CHART_NAMES, ...GAMES.flatMap(({ charts }) => charts)].includes(chart)
  );
}

/** Preloads Vega while the main thread is mostly idle. Any failure is reported later, when the charts are drawn. */
export function prepareCharts(): void {
  import("./svg.ts").catch(() => {});
}

/** After Ctrl-C the charts are not rendered to pictures, so that the run ends within a second. */
export async function reportFiles(result: Reported, charts: boolean, folder: string): Promise<ReportFile[]> {
  const makeTables = (): ReportFile[] => (isRolls(result) ? rollsFiles(result) : tableFiles(result));
  if (!charts) return makeTables();
  const { withVisuals } = await import("./visuals.ts");
  return withVisuals(result, makeTables, folder);
}
