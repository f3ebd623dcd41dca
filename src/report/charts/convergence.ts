// The chart of the headline estimate against games played. Its points are at fixed game numbers, so they do not depend
// on the number of threads.

import { find, type Format, scaled } from "../../engine/contract/figures.ts";
import { type Labelled, metricOf } from "../../engine/contract/outline.ts";
import type { Result, VariantResult } from "../../engine/result/result.ts";
import { times } from "../../lib/base/lists.ts";
import { counted } from "../../lib/base/numbers.ts";
import { capitalised } from "../../lib/base/words.ts";
import { formatted } from "../words/figures.ts";
import { headingOf } from "../words/shown.ts";
import { type Chart, remark, sampled, type ChartView } from "./chart.ts";
import { confidenceText, LINE } from "./key.ts";
import { along, layer, numbersOf, type Span, spanOf, TIP, tipOf, type Value } from "./marks.ts";
import { planeSpec, ROOMY } from "./plane.ts";
import { BLUE, ORANGE, PALE_BLUE } from "./style.ts";

const MOST_VARIANTS = 6;
/** The x axis spans at most this ratio, since the earliest intervals are wide enough to flatten the later ones. */
const MOST_RANGE = 10_000;

/** A figure's estimate at each milestone, as displayed (a net is negated into a cost). */
interface Curve {
  figure: Labelled;
  format: Format;
  exact: number | null;
  steps: (Value & { games: number })[];
}

/** Follows the headline, or the next figure if the headline is known only at the end, as a quantile is. */
function curveOf(variant: VariantResult): Curve | undefined {
  const { convergence, model } = variant;
  const followed =
    convergence.find(({ milestones }) => milestones.some(({ estimate }) => estimate !== null)) ?? convergence.at(0);
  if (!followed) return undefined;
  const { figure, milestones } = followed;
  const { format, asCost } = metricOf(model.outline.metrics, figure);
  const exact = find(variant, figure.metric, figure.subject)?.exact ?? null;
  const steps = milestones.map((milestone) => scaled({ ...milestone, exact }, asCost ? -1 : 1));
  return {
    figure: { ...figure, label: headingOf(model.outline, figure) },
    format,
    exact: steps[0]?.exact ?? null,
    steps,
  };
}

function viewOf(
  { model }: VariantResult,
  { figure: { label }, format, exact, steps }: Curve,
  played: number,
): ChartView {
  const points = steps
    .filter(({ games }) => games * MOST_RANGE >= played)
    .filter(({ estimate }) => estimate !== null)
    .map((step) => ({ ...step, tip: tipOf(`After ${counted(step.games, model.outline.noun)}`, step, format) }));
  if (points.length === 0) return remark("No game gave a figure for this.");

  const first = points.length > 1 ? points[0].games : 1;
  const domain: Span = [first, Math.max(10, played)];
  const ticks = times(14, (power) => 10 ** power).filter((tick) => tick >= domain[0] && tick <= domain[1]);
  const x = {
    title: `${capitalised(model.outline.noun)}s played (log scale)`,
    format: "number",
    domain,
    log: true,
    ticks,
  } as const;
  const y = { title: label, format, domain: spanOf(points.flatMap(numbersOf), 0.04) };
  const bounded = points.filter(({ low, high }) => low !== null && high !== null);
  const band = { x: along("games"), y: along("low"), y2: { field: "high" } };
  const path = { x: along("games"), y: along("estimate") };
  const level =
    exact === null ? [] : [{ exact, from: domain[0], to: domain[1], text: `Exact ${formatted(exact, format, 3)}` }];
  return (width) =>
    planeSpec({ x, y, margin: width > ROOMY ? level[0]?.text : undefined }, width, () => [
      ...layer(
        bounded,
        {
          ...(bounded.length > 1 ? { type: "area" } : { type: "rule", strokeWidth: 10 }),
          color: PALE_BLUE,
          opacity: 0.4,
        },
        band,
      ),
      ...layer(
        level,
        { type: "rule", color: ORANGE, strokeWidth: 1.6 },
        { x: along("from"), x2: { field: "to" }, y: along("exact") },
      ),
      ...layer(
        width > ROOMY ? level : [],
        { type: "text", align: "left", dx: 8 },
        { x: along("to"), y: along("exact"), text: { field: "text" } },
      ),
      ...layer(points, { type: "line", color: BLUE, strokeWidth: 1.6 }, path),
      ...layer(points, { type: "circle", color: BLUE, opacity: 1, size: width > ROOMY ? 30 : 14 }, { ...path, ...TIP }),
    ]);
}

export function convergenceCharts({ variants }: Result): Chart[] {
  const { shown, notes } = sampled(variants, MOST_VARIANTS);
  const followed = shown.flatMap((variant) => {
    const curve = curveOf(variant);
    return curve && variant.games ? [{ variant, curve, view: viewOf(variant, curve, variant.games) }] : [];
  });
  if (followed.length === 0) return [];
  const cells = followed.map(({ variant, view }) => ({ title: shown.length > 1 ? variant.label : undefined, view }));
  const [{ model, confidence }] = variants;
  const { figure } = followed[0].curve;
  const solved = followed.some(({ curve }) => curve.exact !== null);
  return [
    {
      name: "convergence",
      title: `${figure.label}, as the ${model.outline.noun}s add up`,
      notes: [`A hundred times the ${model.outline.noun}s make the interval a tenth as wide.`, ...notes],
      key: [
        { label: "Estimate", colour: BLUE, shape: "circle" },
        { label: `${confidenceText(confidence)} interval`, colour: PALE_BLUE, shape: "square" },
        ...(solved ? [{ label: "Exact", colour: ORANGE, shape: LINE, hollow: true }] : []),
      ],
      grids: [{ cells }],
      shows: [figure.metric],
    },
  ];
}
