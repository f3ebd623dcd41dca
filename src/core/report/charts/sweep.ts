// Each headline over the sweep: a line over a number, a ranking over anything else, a heat map over two keys,
// and small multiples of heat maps beyond that.

import { groupBy, unique } from "../../base/lists.ts";
import { listed } from "../../base/words.ts";
import { type Format, find, valueOf } from "../../contract/figures.ts";
import type { Labelled } from "../../contract/outline.ts";
import type { Result, VariantResult } from "../../result/result.ts";
import type { Swept } from "../../scenario/sweep.ts";
import { type Chart, type Grid, sampled } from "./chart.ts";
import { heatView, type Side } from "./heat-view.ts";
import { DASHES, type KeyEntry, keyFor } from "./key.ts";
import { lineView } from "./line-view.ts";
import { isKnown, numbersOf, type Reference, type Ruler, spanOf } from "./marks.ts";
import { fairOf } from "./panels.ts";
import { highestFirst, type Named, rowsView } from "./rows-view.ts";
import { GREY, lookOf } from "./style.ts";
import { widest } from "./text.ts";

const MOST = { ranked: 60, steps: 100, side: 50, maps: 6 };

/** A swept key, or the compared strategy. */
interface Dimension {
  key: string;
  values: Swept[];
  of(variant: VariantResult): Swept;
}

type Entry = Named & { variant: VariantResult; fair: Reference | undefined };

/** One headline, over all the variants that have it. */
interface Series {
  label: string;
  format: Format;
  entries: Entry[];
}

interface Drawing extends Omit<Grid, "title"> {
  notes: string[];
  key: KeyEntry[];
}

const isNumeric = ({ values }: Dimension): boolean => values.every((value) => typeof value === "number");

function dimension(variants: readonly VariantResult[], key: string, of: Dimension["of"]): Dimension[] {
  const found = { key, of, values: unique(variants.map(of)) };
  if (isNumeric(found)) found.values.sort((a, b) => Number(a) - Number(b));
  return found.values.length > 1 ? [found] : [];
}

function seriesOf(variants: readonly VariantResult[], headline: Labelled): Series[] {
  const entries = variants.flatMap((variant) => {
    // The same headline can have another subject in another variant, such as seat 1's name.
    const figure = variant.model.outline.headlines.find(({ label }) => label === headline.label) ?? headline;
    const value = find(variant, figure.metric, figure.subject);
    return isKnown(value) ? [{ variant, label: variant.label, value, fair: fairOf(variant.model, figure) }] : [];
  });
  if (entries.length === 0) return [];
  const { format } = entries[0].variant.model.outline.measures[headline.metric];
  return [{ label: headline.label, format, entries }];
}

/** The ruler and key for some entries, and their fair share if it is the same for all. */
function frameOf(
  { label, format }: Series,
  entries: readonly Entry[],
): { ruler: Ruler; key: KeyEntry[]; level?: Reference } {
  const domain = spanOf(entries.flatMap(({ value, fair }) => [fair?.value, ...numbersOf(value)]));
  const [{ fair, variant }] = entries;
  const level = entries.every((entry) => entry.fair?.value === fair?.value) ? fair : undefined;
  const values = entries.map(({ value }) => value);
  return { ruler: { title: label, format, domain }, key: keyFor(values, variant.confidence, fair), level };
}

function ranking(series: Series, over: Dimension): Drawing {
  const { shown, notes } = sampled(highestFirst(series.entries), MOST.ranked, "ranks");
  const { ruler, key, level } = frameOf(series, shown);
  const rows = shown.map(({ variant, value }) => ({ label: String(over.of(variant)), value }));
  return { cells: [{ view: rowsView(rows, ruler, level, over.key) }], notes, key };
}

function lines(series: Series, over: Dimension): Drawing {
  const { shown, notes } = sampled(over.values, MOST.steps, `values of ${over.key}`);
  const inOrder = series.entries.map((entry) => ({ ...entry, x: Number(over.of(entry.variant)) }));
  const entries = inOrder.filter(({ x }) => shown.includes(x)).sort((a, b) => a.x - b.x);
  const { ruler, key, level } = frameOf(series, entries.length > 0 ? entries : inOrder);
  const byContender = [...groupBy(entries, ({ variant }) => variant.contender)];
  const steps = byContender.map(([, own]) =>
    own.map(({ x, label, value, fair }) => ({ x, label, value, fair: level ? undefined : fair?.value })),
  );
  const simulated = entries.some(({ value }) => value.estimate !== null);
  const shared = key
    .filter(({ hollow, shape }) => hollow && (simulated || shape === DASHES))
    .map((entry) => ({ ...entry, colour: GREY }));
  const names = byContender.map(([label = ""], index) => ({ label, ...lookOf(index) }));
  return {
    cells: [{ view: lineView(steps, over.key, ruler, level) }],
    notes,
    key: names.length > 1 ? [...names, ...shared] : key,
  };
}

function heatMaps({ entries, format }: Series, dimensions: readonly Dimension[]): Drawing {
  const [first, second, ...rest] = dimensions.toSorted((a, b) => b.values.length - a.values.length);
  // Words read best down the side, and numbers along the bottom.
  const wordiness = (own: Dimension): number => (isNumeric(own) ? 0 : widest(own.values.map(String)));
  const sides = wordiness(second) < wordiness(first) ? [second, first] : [first, second];
  const kept = sides.map(({ key, values }) => sampled(values, MOST.side, `values of ${key}`));
  const [columns, rows] = sides.map(({ key }, side): Side => ({ title: key, labels: kept[side].shown.map(String) }));
  const groups = groupBy(entries, ({ variant }) => rest.map((own) => `${own.key}=${own.of(variant)}`).join(" "));
  const maps = sampled([...groups], MOST.maps, "maps");
  const domain = spanOf(
    maps.shown.flatMap(([, own]) => own.map(({ value }) => valueOf(value))),
    0,
  );
  const cells = maps.shown.map(([title, own]) => {
    const patches = own.flatMap(({ variant, label, value }) => {
      const [column, row] = sides.map((side, index) => kept[index].shown.indexOf(side.of(variant)));
      return column < 0 || row < 0 ? [] : [{ column, row, label, value }];
    });
    return { title, view: heatView(patches, columns, rows, format, domain) };
  });
  return { cells, columns: 2, notes: [...kept.flatMap(({ notes }) => notes), ...maps.notes], key: [] };
}

export function sweepCharts({ variants }: Result): Chart[] {
  const swept = Object.keys(variants[0].combination.swept).flatMap((key) =>
    dimension(variants, key, ({ combination }) => combination.swept[key]),
  );
  if (swept.length === 0) return [];
  const dimensions = [...swept, ...dimension(variants, "strategy compared", ({ contender }) => contender ?? "")];
  const draw = (series: Series): Drawing => {
    if (swept.length === 1 && isNumeric(swept[0])) return lines(series, swept[0]);
    return dimensions.length === 1 ? ranking(series, swept[0]) : heatMaps(series, dimensions);
  };
  const headlines = groupBy(
    variants.flatMap(({ model }) => model.outline.headlines),
    ({ label }) => label,
  );
  const drawn = [...headlines.values()]
    .flatMap(([headline]) => seriesOf(variants, headline))
    .map((series) => ({ title: series.label, ...draw(series) }));
  if (drawn.length === 0) return [];
  return [
    {
      name: "sweep",
      title: `${drawn[0].title}, by ${listed(swept.map(({ key }) => key))}`,
      notes: unique(drawn.flatMap(({ notes }) => notes)),
      key: [
        ...groupBy(
          drawn.flatMap(({ key }) => key),
          ({ label }) => label,
        ).values(),
      ].map(([entry]) => entry),
      grids: drawn.map(({ title, cells, columns }, index) => ({
        title: index > 0 ? title : undefined,
        cells,
        columns,
      })),
    },
  ];
}
