// The chart of each headline over a sweep: a line for one numeric key, a ranking for any other single key, a heat map
// for two keys, and small multiples of heat maps for more.

import type { Result, VariantResult } from "../../engine/result/result.ts";
import type { Swept } from "../../engine/scenario/sweep.ts";
import { wordingOf } from "../../games/reports.ts";
import { groupBy, unique } from "../../lib/base/lists.ts";
import { listed } from "../../lib/base/words.ts";
import { rankingOf } from "../findings/ranking.ts";
import { keyInWords } from "../words/names.ts";
import { type Chart, type Grid, sampled } from "./chart.ts";
import { heatView, type HeatAxis } from "./heat-view.ts";
import { DASHES, type KeyEntry, keyFor } from "./key.ts";
import { lineView } from "./line-view.ts";
import { rowsView } from "./rows-view.ts";
import { type SeriesPoint, ON_RATIOS, rulerOf, type Series, seriesOf } from "./series.ts";
import { keyOfShades, paletteFor } from "./shades.ts";
import { GREY, lookOf, widest } from "./style.ts";

const COMPARED = "strategy compared";
const ON_FRAMES = "A frame marks the best strategy compared, where the games leave no doubt of it.";
const MOST = { ranked: 60, steps: 100, side: 50, maps: 6 };

/** A swept key, or the compared strategy. */
interface Dimension {
  key: string;
  title: string;
  values: Swept[];
  of(variant: VariantResult): Swept;
}

interface Drawing {
  grid: Grid;
  notes: string[];
  /** Entries for the key of the whole chart. */
  key: KeyEntry[];
}

const isNumeric = ({ values }: Dimension): boolean => values.every((value) => typeof value === "number");

function dimension(variants: readonly VariantResult[], key: string, of: Dimension["of"]): Dimension[] {
  const [first] = variants;
  const title = (first.contender === undefined ? undefined : wordingOf(first).sweptKeys?.[key]) ?? key;
  const found = { key, title, of, values: unique(variants.map(of)) };
  if (isNumeric(found)) found.values.sort((a, b) => Number(a) - Number(b));
  return found.values.length > 1 ? [found] : [];
}

function keyOf({ level }: Series, entries: readonly SeriesPoint[]): KeyEntry[] {
  const values = entries.map(({ value }) => value);
  return keyFor(values, entries[0].variant.confidence, level);
}

function ranking(series: Series, over: Dimension): Drawing {
  const { shown, notes } = sampled(series.ranking, MOST.ranked, "ranks");
  const [ruler, key] = [rulerOf(series, shown), keyOf(series, shown)];
  const rows = shown.map(({ variant, value }) => ({ label: String(over.of(variant)), value }));
  return { grid: { cells: [{ view: rowsView(rows, ruler, series.level, keyInWords(over.key)) }] }, notes, key };
}

function lines(series: Series, over: Dimension): Drawing {
  const { shown, notes } = sampled(over.values, MOST.steps, `values of ${over.key}`);
  const inOrder = series.entries.map((entry) => ({ ...entry, x: Number(over.of(entry.variant)) }));
  const entries = inOrder.filter(({ x }) => shown.includes(x)).sort((a, b) => a.x - b.x);
  const [ruler, key] = [rulerOf(series, inOrder), keyOf(series, inOrder)];
  // Every strategy gets a series, even if empty, so that it keeps its colour and shape from one figure to the next.
  const byContender = inOrder[0].variant.combination.variants.map(
    ({ contender }) => [contender, entries.filter(({ variant }) => variant.contender === contender)] as const,
  );
  const steps = byContender.map(([, own]) => own);
  const simulated = entries.some(({ value }) => value.estimate !== null);
  const shared = key
    .filter(({ hollow, shape }) => hollow && (simulated || shape === DASHES))
    .map((entry) => ({ ...entry, colour: GREY }));
  const names = byContender.map(([label = ""], index) => ({ label, ...lookOf(index) }));
  return {
    grid: { cells: [{ view: lineView(steps, keyInWords(over.key), ruler, series.level) }] },
    notes,
    key: names.length > 1 ? [...names, ...shared] : key,
  };
}

/** Which dimension goes along the bottom, which down the side, and which are left for small multiples. */
function arranged(dimensions: readonly Dimension[]): Dimension[] {
  const [compared, strategy] = [COMPARED, "strategy"].map((key) => dimensions.find((own) => own.key === key));
  if (compared && strategy) {
    return [strategy, compared, ...dimensions.filter((own) => own !== compared && own !== strategy)];
  }
  const [first, second, ...rest] = dimensions.toSorted((a, b) => b.values.length - a.values.length);
  // Words read best down the side, and numbers along the bottom.
  const wordiness = (own: Dimension): number => (isNumeric(own) ? 0 : widest(own.values.map(String)));
  return [...(wordiness(second) < wordiness(first) ? [second, first] : [first, second]), ...rest];
}

/** At each point of the sweep, the strategy that is surely ahead of all the others, if one is. */
function clearWinners({ variants, comparisons }: Result): Set<VariantResult> {
  const pairs = groupBy(comparisons, ({ a }) => a.combination);
  const points = [...groupBy(variants, ({ combination }) => combination)];
  return new Set(
    points.flatMap(([combination, own]) => {
      const { best, leads, leaders } = rankingOf(own, pairs.get(combination) ?? []);
      const settled = leads.every(({ verdict }) => verdict !== "unsettled");
      return best && settled && leaders.length < own.length ? leaders : [];
    }),
  );
}

function heatMaps({ entries, format, level }: Series, dimensions: Dimension[], winners: Set<VariantResult>): Drawing {
  const [across, down, ...rest] = arranged(dimensions);
  const sides = [across, down];
  const kept = sides.map(({ key, values }) => sampled(values, MOST.side, `values of ${key}`));
  const [columns, rows] = sides.map(({ title }, side): HeatAxis => ({ title, labels: kept[side].shown.map(String) }));
  const groups = groupBy(entries, ({ variant }) => rest.map((own) => `${own.key}=${own.of(variant)}`).join(" "));
  const maps = sampled([...groups], MOST.maps, "maps");
  const drawn = maps.shown.flatMap(([, own]) => own);
  const palette = paletteFor(
    drawn.map(({ value }) => value),
    format,
    // Do not centre the palette on a level of 0: no bet beats a fair one, so half of the colours would go unused.
    level?.value ? level : undefined,
  );
  const cells = maps.shown.map(([title, own]) => {
    const heatCells = own.flatMap(({ variant, label, value }) => {
      const [column, row] = sides.map((side, index) => kept[index].shown.indexOf(side.of(variant)));
      return column < 0 || row < 0 ? [] : [{ column, row, label, value, best: winners.has(variant) }];
    });
    return { title, view: heatView(heatCells, columns, rows, palette) };
  });
  const framed = drawn.some(({ variant }) => winners.has(variant)) ? [ON_FRAMES] : [];
  return {
    grid: { cells, columns: 2, key: keyOfShades(palette) },
    notes: [...framed, ...kept.flatMap(({ notes }) => notes), ...maps.notes],
    key: [],
  };
}

export function sweepCharts(result: Result): Chart[] {
  const { variants } = result;
  const swept = Object.keys(variants[0].combination.swept).flatMap((key) =>
    dimension(variants, key, ({ combination }) => combination.swept[key]),
  );
  if (swept.length === 0) return [];
  const dimensions = [...swept, ...dimension(variants, COMPARED, ({ contender }) => contender ?? "")];
  const draw = (series: Series, index: number): Drawing => {
    if (swept.length === 1 && isNumeric(swept[0])) return lines(series, swept[0]);
    if (dimensions.length === 1) return ranking(series, swept[0]);
    // Only the headline ranks the strategies.
    return heatMaps(series, dimensions, index === 0 ? clearWinners(result) : new Set());
  };
  const headlines = groupBy(
    variants.flatMap(({ model }) => model.outline.headlines),
    ({ label }) => label,
  );
  const drawn = [...headlines.values()]
    .flatMap(([headline]) => seriesOf(variants, headline))
    .map((series, index) => ({ title: series.label, format: series.format, ...draw(series, index) }));
  if (drawn.length === 0) return [];
  return [
    {
      name: "sweep",
      title: `${drawn[0].title}, by ${listed(swept.map(({ title }) => title))}`,
      notes: unique(drawn.flatMap(({ format, notes }) => [...(format === "times" ? [ON_RATIOS] : []), ...notes])),
      key: [
        ...groupBy(
          drawn.flatMap(({ key }) => key),
          ({ label }) => label,
        ).values(),
      ].map(([entry]) => entry),
      grids: drawn.map(({ title, grid }, index) => ({ ...grid, title: index > 0 ? title : undefined })),
    },
  ];
}
