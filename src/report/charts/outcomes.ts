// The chart that compares betting systems: what each costs, its chances, and the percentiles of its net.

import { find, valueOf } from "../../engine/contract/figures.ts";
import type { Headline } from "../../engine/contract/outline.ts";
import { rankedStrategy, type Result, type VariantResult } from "../../engine/result/result.ts";
import { groupBy } from "../../lib/base/lists.ts";
import { dollars } from "../../lib/base/numbers.ts";
import { printable } from "../../lib/base/words.ts";
import { ranked } from "../findings/ranking.ts";
import { groupsOf, isRanked } from "../words/overview.ts";
import type { Chart, Grid } from "./chart.ts";
import { keyFor } from "./key.ts";
import { along, at, layer, numbersOf, spanOf, TIP } from "./marks.ts";
import { namedRows, rowsView } from "./rows-view.ts";
import { type Series, seriesOf } from "./series.ts";
import { INK, INNER_BAND, OUTER_BAND } from "./style.ts";

const MOST_VARIANTS = 16;
const QUANTILE = "net_quantile";
const EVEN = { value: 0, label: "Even" };
const UPRIGHT = "M0,-1.3V1.3";

const labelOf = (variant: VariantResult): string => rankedStrategy(variant) ?? variant.label;

/** Draws the series side by side on one scale, which includes zero so that magnitudes can be compared. */
function gridOf(all: readonly Series[]): Grid {
  const numbers = all.flatMap(({ entries }) => entries.flatMap(({ value }) => numbersOf(value)));
  const domain = spanOf([0, ...numbers], 0.04);
  const cells = all.map(({ label, format, entries }) => {
    const rows = entries.map(({ variant, value }) => ({ label: labelOf(variant), value }));
    return { title: label, view: rowsView(rows, { title: "", format, domain }) };
  });
  return { cells };
}

function nightsGrids(order: readonly VariantResult[]): Grid[] {
  const nights = order.flatMap((variant) => {
    const known = ["0.05", "0.25", "0.5", "0.75", "0.95"].flatMap((q) => valueOf(find(variant, QUANTILE, q)) ?? []);
    if (known.length < 5) return [];
    const [bad, low, median, high, good] = known;
    const label = labelOf(variant);
    const text = `${dollars(bad)} to ${dollars(good)}`;
    const middle = `the middle half ${dollars(low)} to ${dollars(high)}; median ${dollars(median)}`;
    return [{ label, text, bad, low, median, high, good, tip: printable(`${label}: 9 in 10 ${text}; ${middle}`) }];
  });
  // Where sessions end at a goal or with nothing, bars between the two would show results that never come.
  if (nights.every(({ bad, low, high, good }) => bad === low && high === good)) return [];
  const domain = spanOf([0, ...nights.flatMap(({ bad, good }) => [bad, good])], 0.03);
  const frame = { ruler: { title: "Net of a session", format: "dollars", domain }, reference: EVEN } as const;
  const view = namedRows(nights, frame, (ys) => {
    const data = nights.map((night, row) => ({ ...night, y: ys[row] - 6, y2: ys[row] + 6 }));
    const thick = { y: at("y"), y2: { field: "y2" } };
    return [
      ...layer(data, { type: "rect", color: OUTER_BAND }, { x: along("bad"), x2: { field: "good" }, ...thick, ...TIP }),
      ...layer(data, { type: "rect", color: INNER_BAND }, { x: along("low"), x2: { field: "high" }, ...thick }),
      ...layer(data, { type: "rule", color: INK, strokeWidth: 2 }, { x: along("median"), ...thick }),
    ];
  });
  const key = [
    { label: "9 sessions in 10", colour: OUTER_BAND, shape: "square" },
    { label: "The middle half", colour: INNER_BAND, shape: "square" },
    { label: "Median", colour: INK, shape: UPRIGHT, hollow: true },
  ];
  return [{ title: "From a bad night to a good night", key, cells: [{ view }] }];
}

const isChance = ({ metric }: Headline): boolean => metric.endsWith("_rate");

export function outcomesCharts(result: Result): Chart[] {
  const { variants } = result;
  const { headlines, overview } = variants[0].model.outline;
  const suits = overview.some(({ metric }) => metric === QUANTILE) && isRanked(result);
  if (!suits || variants.length < 2 || variants.length > MOST_VARIANTS || groupsOf(result).length > 1) return [];
  const order = ranked(variants);
  const [headline, cost] = [headlines[0], overview[0]];
  const figures = [headline, ...[cost, ...overview.filter(isChance)].filter(({ label }) => label !== headline.label)];
  // The chances share a grid, and the headline's grid comes first.
  const blocks = [...groupBy(figures, (figure) => (isChance(figure) ? "chances" : figure)).values()]
    .map((block) => block.flatMap((figure) => seriesOf(order, figure)))
    .filter((block) => block.length > 0);
  if (blocks.length === 0) return [];
  const values = blocks.flat().flatMap(({ entries }) => entries.map(({ value }) => value));
  const nights = nightsGrids(order);
  return [
    {
      name: "outcomes",
      title: `${blocks[0][0].label}, and how each strategy's sessions go`,
      notes: nights.length > 0 ? ["Only 1 night in 20 is worse than a bad one, or better than a good one."] : [],
      key: keyFor(values, variants[0].confidence),
      grids: [...blocks.map(gridOf), ...nights],
    },
  ];
}
