// The charts that a page draws live, in report.html and in the lab.

import { resultOfVariant } from "../engine/result/details.ts";
import type { Result } from "../engine/result/result.ts";
import { chartsOf, chartsOfEach } from "./charts/all.ts";
import { type Chart, descriptionOf, specOf } from "./charts/chart.ts";
import type { Spec } from "./charts/marks.ts";
import type { Reported } from "./reported.ts";

export { unpacked } from "./packed.ts";

export interface Drawable {
  name: string;
  description: string;
  /** Whether the chart compares variants. Such a chart stays when the reader picks one variant. */
  across: boolean;
  specAt(this: void, width: number): Spec;
}

function drawable(result: Reported, chart: Chart): Drawable {
  const { name, across = false } = chart;
  return { name, description: descriptionOf(result, chart), across, specAt: (width) => specOf(result, chart, width) };
}

/** The charts that the report's files hold. */
export function chartsOfAll(result: Reported): Drawable[] {
  return chartsOf(result).map((chart) => drawable(result, chart));
}

/** The charts of one variant, as if it had been run alone. */
export function chartsOfOne(result: Result, index: number): Drawable[] {
  const alone = resultOfVariant(result, index);
  const [variant] = alone.variants;
  return chartsOfEach(alone).map((chart) => drawable(alone, { ...chart, title: `${variant.label}: ${chart.title}` }));
}
