// The chart of the share of sessions that are still playing, by the hour.

import { type Result, type VariantResult } from "../../engine/result/result.ts";
import { spaced, times } from "../../lib/base/lists.ts";
import { percent } from "../../lib/base/numbers.ts";
import { printable } from "../../lib/base/words.ts";
import { ascending } from "../../lib/tally/histogram.ts";
import { type Chart, noteOnSample } from "./chart.ts";
import { type Curve, curveLayers, MOST_CURVES } from "./curves.ts";
import type { Span } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { lookOf } from "./style.ts";

/** The chart ends when no more than this share of any variant's sessions is left. */
const FEW_LEFT = 0.01;

/** The most marks on a curve. */
const MOST_MARKS = 10;

/** The share of sessions that last beyond each length, in hours: as simulated or, with no games, exactly. */
export function survivalOf({ lengths, games, model: { outline } }: VariantResult): Curve["steps"] {
  const { lengthUnits, perHour } = outline;
  const { played, exact = [] } = lengths[lengthUnits[0]];
  const [counts, all] = played && games ? [ascending(played), games] : [[...exact.entries()], 1];
  if (perHour === undefined || counts.length === 0) return [];
  let left = all;
  const steps = counts.map(([length, count]) => ({ x: length / perHour, y: Math.max(0, (left -= count) / all) }));
  return [{ x: 0, y: 1 }, ...steps];
}

/** Round times at which to mark the curves, up to `last` hours. */
function markedHours(last: number): number[] {
  const steps = times(8, (power) => [1, 2, 5].map((digit) => (digit * 10 ** power) / 100)).flat();
  const step = steps.find((own) => last / own <= MOST_MARKS) ?? last;
  return times(Math.floor(last / step), (index) => Number(((index + 1) * step).toPrecision(6)));
}

export function survivalCharts({ variants }: Result): Chart[] {
  const known = variants.filter((variant) => variant.model.outline.perHour !== undefined);
  const all = spaced(known, MOST_CURVES)
    .map((variant) => ({ label: printable(variant.label), steps: survivalOf(variant) }))
    .filter(({ steps }) => steps.length > 0);
  if (all.length === 0) return [];
  const last = Math.max(0.05, ...all.map(({ steps }) => steps.find(({ y }) => y <= FEW_LEFT)?.x ?? 0)) * 1.03;
  const curves = all.map(({ label, steps }, index): Curve => {
    // A session that ends at the very hour has lasted until then.
    const at = (x: number): Curve["steps"][number] => ({ x, y: steps.findLast((step) => step.x < x)?.y ?? 1 });
    const marks = markedHours(last)
      .map(at)
      .map(({ x, y }) => ({
        x,
        y,
        tip: `After ${x} hour${x === 1 ? "" : "s"}, ${percent(y, 1)} of sessions are still playing`,
      }));
    return { label, steps: [...steps.filter(({ x }) => x < last), at(last)], marks, ...lookOf(index) };
  });
  const x = { title: "Hours", format: "number", domain: [0, last] as Span } as const;
  const y = { title: "Sessions still playing", format: "percent", domain: [0, 1] as Span } as const;
  const layers = curveLayers(curves, variants.length > 1);
  return [
    {
      name: "survival",
      title: "Still playing, by the hour",
      notes: ["A session lasts until its last bet is decided.", ...noteOnSample(curves.length, known.length)],
      key: variants.length > 1 ? curves.map(({ label, colour, shape }) => ({ label, colour, shape })) : [],
      grids: [{ cells: [{ view: (width) => planeSpec({ x, y }, width, () => layers) }] }],
      shows: ["ending_rate", "rolls_quantile"],
    },
  ];
}
