// Makes a report's visual files: each chart as a specification, an SVG and a PNG, and report.html.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { chartsOf } from "../../report/charts/all.ts";
import { descriptionOf, specOf } from "../../report/charts/chart.ts";
import type { Spec } from "../../report/charts/marks.ts";
import { type Exhibit, PICTURE_WIDTH } from "../../report/page/exhibits.ts";
import { pageOf } from "../../report/page/page.ts";
import { isRolls, type Reported } from "../../report/reported.ts";
import type { ReportFile } from "../../report/tables.ts";
import { threadEntry } from "../system/files.ts";
import { hostFor } from "./page.ts";

/** Renders PNGs on a worker thread, while the main thread lays out the next chart and the page. */
export class Painter {
  readonly #worker: Worker;
  readonly #names: string[] = [];
  readonly #pngs: Uint8Array[] = [];
  readonly #ended: Promise<unknown>;

  constructor() {
    const { filename, execArgv } = threadEntry("#painter");
    this.#worker = new Worker(filename, { execArgv }).on("message", (png: Uint8Array) => this.#pngs.push(png));
    this.#ended = once(this.#worker, "exit");
    // The worker may fail long before this promise is awaited, which would be an unhandled rejection.
    this.#ended.catch(() => {});
  }

  paint(name: string, svg: string): void {
    this.#names.push(name);
    this.#worker.postMessage(svg);
  }

  /** Tells the thread to exit once it has rendered every SVG sent so far. */
  dismiss(): void {
    this.#worker.postMessage(null);
  }

  async pictures(): Promise<ReportFile[]> {
    this.dismiss();
    await this.#ended;
    return this.#names.map((name, index) => ({ name, content: this.#pngs[index] }));
  }
}

/** The specifications, the page, the tables and, given a way to `draw` them, the SVGs. */
async function laidOut(
  result: Reported,
  makeTables: () => ReportFile[],
  folder: string,
  draw?: (name: string, spec: Spec) => Promise<string>,
): Promise<ReportFile[]> {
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
  // The tables are made after the charts, so that this work overlaps the rendering of the PNGs.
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
