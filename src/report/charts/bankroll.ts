// The chart of the bankroll, roll by roll: percentile bands and, for one variant, its first few sessions.

import type { Outline } from "../../engine/contract/outline.ts";
import type { Band, MoneyOverTime, Result, Trace } from "../../engine/result/result.ts";
import { unique } from "../../lib/base/lists.ts";
import { counted, dollars, grouped } from "../../lib/base/numbers.ts";
import { capitalised } from "../../lib/base/words.ts";
import { type Chart, noteOnSample, type ChartView } from "./chart.ts";
import { DASHES, type KeyEntry, LINE } from "./key.ts";
import { along, commonSpan, layer, literal, type Span, spanOf, type Spec, TIP } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { BLUE, GREY, INK, INNER_BAND, ORANGE, OUTER_BAND } from "./style.ts";

const BEHIND = { label: "Ends behind", colour: ORANGE, shape: "triangle-down" };
const AHEAD = { label: "Ends even or ahead", colour: BLUE, shape: "circle" };
const BANDS = [
  { label: "9 in 10", from: "p5", to: "p95", colour: OUTER_BAND },
  { label: "The middle half", from: "p25", to: "p75", colour: INNER_BAND },
];

export const BAND_KEY: KeyEntry[] = [
  { label: "Median", colour: INK, shape: LINE, hollow: true },
  ...BANDS.toReversed().map(({ label, colour }) => ({ label, colour, shape: "square" })),
];

const startOf = ({ bands }: MoneyOverTime): number => bands[0].p50;
const axisOf = (money: MoneyOverTime): string => (startOf(money) > 0 ? "Bankroll" : "Net");
const spanOfBands = ({ bands }: MoneyOverTime): Span => spanOf(bands.flatMap(({ p5, p95 }) => [p5, p95]));

function overRolls(
  money: MoneyOverTime,
  { lengthUnits }: Outline,
  last: number,
  domain: Span,
  layers: Spec[],
): ChartView {
  const x = { title: capitalised(lengthUnits[0]), format: "number", domain: [0, Math.max(1, last)] as Span } as const;
  const y = { title: axisOf(money), format: "dollars", domain } as const;
  const reference = { value: startOf(money), label: "Start" };
  return (width) => planeSpec({ x: { ...x, whole: true }, y, reference }, width, () => layers);
}

function tipOfBand({ roll, p5, p25, p50, p75, p95 }: Band): string {
  const range = (low: number, high: number): string => `${dollars(low)} to ${dollars(high)}`;
  return `After ${counted(roll, "roll")}: median ${dollars(p50)}; the middle half ${range(p25, p75)}; 9 in 10 ${range(p5, p95)}`;
}

export function bandLayers(bands: readonly Band[]): Spec[] {
  const x = along("roll");
  const withTips = bands.filter((_, step) => (bands.length - 1 - step) % 4 === 0);
  return [
    ...BANDS.flatMap(({ from, to, colour }) =>
      layer(bands, { type: "area", color: colour }, { x, y: along(from), y2: { field: to } }),
    ),
    ...layer(bands, { type: "line", color: INK, strokeWidth: 1.6 }, { x, y: along("p50") }),
    ...layer(
      withTips.map((band) => ({ ...band, tip: tipOfBand(band) })),
      { type: "rule", strokeWidth: 16, opacity: 0 },
      { x, y: along("p5"), y2: { field: "p95" }, ...TIP },
    ),
  ];
}

function bandsView(money: MoneyOverTime, outline: Outline, domain: Span): ChartView {
  const { bands } = money;
  return overRolls(money, outline, bands[bands.length - 1].roll, domain, bandLayers(bands));
}

function tracesView(all: MoneyOverTime, outline: Outline): ChartView {
  const sessions = all.traces.map(({ rolls, money }: Trace, index) => {
    const [last, end] = [rolls[rolls.length - 1], money[money.length - 1]];
    const { colour, shape } = end < startOf(all) ? BEHIND : AHEAD;
    const tip = `${capitalised(outline.noun)} ${index + 1}: ${dollars(end)} after ${counted(last, "roll")}`;
    return { game: index + 1, rolls, money, last, end, colour, shape, tip };
  });
  const lines = layer(
    sessions.map(({ game, rolls, money, colour }) => ({ game, rolls, money, colour })),
    { type: "line", strokeWidth: 1.1, opacity: 0.6, strokeJoin: "round" },
    { x: along("rolls"), y: along("money"), detail: { field: "game" }, stroke: literal("colour") },
  ).map((spec) => ({ ...spec, transform: [{ flatten: ["rolls", "money"] }] }));
  const ends = layer(
    sessions.map(({ last, end, colour, shape, tip }) => ({ last, end, colour, shape, tip })),
    { type: "point", filled: true, size: 50, opacity: 1 },
    { x: along("last"), y: along("end"), fill: literal("colour"), shape: literal("shape"), ...TIP },
  );
  const longest = Math.max(...sessions.map(({ last }) => last));
  return overRolls(all, outline, longest * 1.02, spanOf(sessions.flatMap(({ money }) => money)), [...lines, ...ends]);
}

export function bankrollCharts({ variants }: Result): Chart[] {
  const all = variants.flatMap(({ label, money }) => (money ? [{ label, money }] : []));
  if (all.length === 0) return [];
  const [{ outline }, [{ money: first }]] = [variants[0].model, all];
  const { noun } = outline;
  const common = commonSpan(all.map(({ money }) => spanOfBands(money)));
  const cells = all.map(({ label, money }) => ({
    title: all.length > 1 ? label : undefined,
    view: bandsView(money, outline, common ?? spanOfBands(money)),
  }));
  const counts = all.map(({ money }) => money.games);
  const count = unique([Math.min(...counts), Math.max(...counts)].map((games) => grouped(games))).join(" to ");
  const basis = count === "1" ? noun : `${count} ${noun}s${all.length > 1 ? " of each" : ""}`;
  const traced = first.traces.length;
  const key: KeyEntry[] = [...BAND_KEY, { label: "Start", colour: GREY, shape: DASHES, hollow: true }];
  const oneByOne = {
    title: traced === 1 ? `${capitalised(noun)} 1` : `${capitalised(noun)}s 1 to ${traced}, one by one`,
    key: [BEHIND, AHEAD],
  };
  return [
    {
      name: "bankroll",
      title: `${axisOf(first)} over time`,
      notes: [
        `The bands rest on the first ${basis}. A ${noun} that is over counts with what it ended with.`,
        ...noteOnSample(all.length, variants.length),
        ...(common ? [] : ["Each has a scale of its own."]),
      ],
      key,
      grids: [{ cells }, ...(traced > 0 ? [{ ...oneByOne, cells: [{ view: tracesView(first, outline) }] }] : [])],
    },
  ];
}
