// The part of a report that is looked at: each chart as a specification and as pictures, and the page.

import { chartsOf } from "../../core/report/charts/all.ts";
import { descriptionOf, specOf, WIDTHS } from "../../core/report/charts/chart.ts";
import type { ReportFile } from "../../core/report/file.ts";
import { withMoneyPaths } from "../../core/result/money-paths.ts";
import type { Result } from "../../core/result/result.ts";
import { type Exhibit, pageOf } from "./page/page.ts";

/** The page offers `tables` for download. Without `render` there are no pictures, and the slow libraries stay unloaded. */
export async function visualFiles(
  result: Result,
  tables: readonly ReportFile[],
  render: boolean,
): Promise<ReportFile[]> {
  const renderer = render ? await import("./render.ts") : undefined;
  const files: ReportFile[] = [];
  const exhibits: Exhibit[] = [];
  for (const chart of chartsOf(withMoneyPaths(result))) {
    const { name } = chart;
    const [wide, phone] = [WIDTHS.wide, WIDTHS.phone].map((width) => specOf(result, chart, width));
    const svg = await renderer?.svgOf(wide);
    files.push({ name: `${name}.vl.json`, content: `${JSON.stringify(wide)}\n` });
    if (renderer && svg) {
      files.push({ name: `${name}.svg`, content: svg }, { name: `${name}.png`, content: await renderer.pngOf(svg) });
    }
    exhibits.push({ name, description: descriptionOf(result, chart), specs: { wide, phone }, svg });
  }
  return [...files, { name: "report.html", content: pageOf(result, exhibits, tables) }];
}
