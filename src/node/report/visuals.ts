// The part of a report that is looked at: each chart as a specification and as pictures, and the page.

import { withMoneyOverTime } from "../../engine/result/money-paths.ts";
import { chartsOf } from "../../report/charts/all.ts";
import { descriptionOf, specOf } from "../../report/charts/chart.ts";
import type { Spec } from "../../report/charts/marks.ts";
import { type Exhibit, PICTURE_WIDTH } from "../../report/page/exhibits.ts";
import { pageOf } from "../../report/page/page.ts";
import { isRolls, type Reported } from "../../report/reported.ts";
import type { ReportFile } from "../../report/tables.ts";
import { hostFor } from "./page.ts";
import { Painter } from "./painter.ts";

/** The specifications, the page, the tables and, given a way to `draw` them, the SVGs. */
async function laidOut(
  bare: Reported,
  makeTables: () => ReportFile[],
  folder: string,
  draw?: (name: string, spec: Spec) => Promise<string>,
): Promise<ReportFile[]> {
  const result = isRolls(bare) ? bare : withMoneyOverTime(bare);
  const files: ReportFile[] = [];
  const exhibits: Exhibit[] = [];
  for (const chart of chartsOf(result)) {
    const { name } = chart;
    const spec = specOf(result, chart, PICTURE_WIDTH);
    const svg = await draw?.(name, spec);
    files.push({ name: `${name}.vl.json`, content: `${JSON.stringify(spec)}\n` });
    if (svg) files.push({ name: `${name}.svg`, content: svg });
    exhibits.push({ name, description: descriptionOf(result, chart), across: chart.across ?? false, svg });
  }
  // Only now, while the painter is still at work.
  const tables = makeTables();
  return [
    ...files,
    { name: "report.html", content: await pageOf(result, exhibits, tables, hostFor(folder)) },
    ...tables,
  ];
}

/** The page offers the tables for download. An interrupted run gets no pictures, which would take too long. */
export async function withVisuals(
  result: Reported,
  makeTables: () => ReportFile[],
  folder: string,
): Promise<ReportFile[]> {
  if (!isRolls(result) && !result.complete) return laidOut(result, makeTables, folder);
  const painter = new Painter();
  try {
    const { svgOf } = await import("./svg.ts");
    const files = await laidOut(result, makeTables, folder, async (name, spec) => {
      const svg = await svgOf(spec);
      painter.paint(`${name}.png`, svg);
      return svg;
    });
    return [...(await painter.pictures()), ...files];
  } finally {
    painter.dismiss();
  }
}
