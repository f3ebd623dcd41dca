// The part of a report that is looked at: each chart as a specification and as pictures, and the page.

import { chartsOf } from "../../core/report/charts/all.ts";
import { descriptionOf, specOf } from "../../core/report/charts/chart.ts";
import type { ReportFile } from "../../core/report/file.ts";
import { isRolls, type Reported } from "../../core/report/reported.ts";
import { withMoneyOverTime } from "../../core/result/money-paths.ts";
import type { Exhibit } from "./page/exhibits.ts";
import { pageOf } from "./page/page.ts";

/** In pixels. The page draws its live charts as wide as it has room for. */
const WIDTH = 820;

/** The page offers `tables` for download. An interrupted run gets no pictures, so the slow libraries stay unloaded. */
export async function visualFiles(
  bare: Reported,
  tables: readonly ReportFile[],
  folder: string,
): Promise<ReportFile[]> {
  const renderer = isRolls(bare) || bare.complete ? await import("./render.ts") : undefined;
  const result = isRolls(bare) ? bare : withMoneyOverTime(bare);
  const files: ReportFile[] = [];
  const exhibits: Exhibit[] = [];
  for (const chart of chartsOf(result)) {
    const { name } = chart;
    const spec = specOf(result, chart, WIDTH);
    const svg = await renderer?.svgOf(spec);
    files.push({ name: `${name}.vl.json`, content: `${JSON.stringify(spec)}\n` });
    if (renderer && svg) {
      files.push({ name: `${name}.svg`, content: svg }, { name: `${name}.png`, content: await renderer.pngOf(svg) });
    }
    exhibits.push({ name, description: descriptionOf(result, chart), across: chart.across ?? false, svg });
  }
  return [...files, { name: "report.html", content: pageOf(result, exhibits, tables, folder) }];
}
