// Charts that compare a log of rolls with fair dice.
import { find } from "../../../engine/contract/figures.ts";
import { counted, grouped, percent } from "../../../lib/base/numbers.ts";
import { ascending } from "../../../lib/tally/histogram.ts";
import { type Bar, barsView, tallestOf } from "../../../report/charts/bars-view.ts";
import type { Chart, ChartView } from "../../../report/charts/chart.ts";
import { confidenceText, type KeyEntry, keyFor } from "../../../report/charts/key.ts";
import { lengthCells } from "../../../report/charts/lengths.ts";
import { type Span, spanOf } from "../../../report/charts/marks.ts";
import { rowsView } from "../../../report/charts/rows-view.ts";
import { INK, ORANGE, PALE_BLUE } from "../../../report/charts/style.ts";
import { type Frequency, FAIR_SRR, type RollsResult } from "../logs/result.ts";

const KEY: KeyEntry[] = [
  { label: "This log", colour: PALE_BLUE, shape: "square" },
  { label: "Fair dice", colour: ORANGE, shape: "diamond" },
];

function countsChart(result: RollsResult, noun: "total" | "face", counts: readonly Frequency[]): Chart[] {
  if (counts.length === 0) return [];
  const bars = counts.map(({ value, count, outOf, chance }): Bar => {
    const { low, high } = find(result, `${noun}_rate`, String(value)) ?? {};
    return {
      x: value - 0.5,
      x2: value + 0.5,
      share: count / outOf,
      exact: chance,
      interval: [low ?? 0, high ?? 0],
      colour: PALE_BLUE,
      tip: `${value}: ${counted(count, "time")} (${percent(count / outOf, 1)}); expected ${grouped(outOf * chance, 1)}`,
    };
  });
  const x = {
    title: noun === "total" ? "Total" : "Face",
    format: "number",
    domain: [bars[0].x, bars[bars.length - 1].x2] as Span,
    ticks: counts.map(({ value }) => value),
  } as const;
  const y = { title: noun === "total" ? "Share of rolls" : "Share of dice", tallest: tallestOf(bars) };
  const view: ChartView = barsView(bars, { x, y, exactColour: ORANGE });
  return [
    {
      name: `${noun}s`,
      title: `How often each ${noun} came`,
      notes: ["With so many intervals, one often misses even when the dice are fair."],
      key: [
        ...KEY,
        { label: `${confidenceText(result.confidence)} interval`, colour: INK, shape: "M0,-1.2V1.2", hollow: true },
      ],
      grids: [{ cells: [{ view }] }],
    },
  ];
}

function sevensChart(result: RollsResult): Chart[] {
  const srr = find(result, "srr");
  if (!srr || srr.estimate === null) return [];
  const value = { ...srr, exact: null };
  const reference = { value: FAIR_SRR, label: "Fair dice" };
  const ruler = {
    title: "Rolls for each 7",
    format: "number",
    domain: spanOf([srr.low, srr.high, FAIR_SRR], 0.15),
  } as const;
  return [
    {
      name: "sevens",
      title: "The sevens-to-rolls ratio",
      notes: ["Higher means fewer sevens."],
      key: keyFor([value], result.confidence),
      grids: [{ cells: [{ view: rowsView([{ label: "This log", value }], ruler, reference) }] }],
    },
  ];
}

function handsChart({ hands: { lengths, finished }, fairHand }: RollsResult): Chart[] {
  if (finished === 0) return [];
  const played = ascending(lengths).map(([rolls, hands]) => [rolls, hands / finished] as const);
  const exact = [...fairHand.entries()].filter(([, chance]) => chance > 0);
  const { cells, notes } = lengthCells([{ label: "This log", played, exact, grain: 1 }], "hand", "rolls");
  const basis = `Shows the ${counted(finished, "hand")} that ended in a seven-out.`;
  return [
    { name: "hands", title: "How long the hands lasted", notes: [basis, ...notes], key: KEY, grids: [{ cells }] },
  ];
}

export function rollsCharts(result: RollsResult): Chart[] {
  return [
    ...countsChart(result, "total", result.totals),
    ...sevensChart(result),
    ...countsChart(result, "face", result.faces),
    ...handsChart(result),
  ];
}
