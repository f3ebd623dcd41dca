// Distributions of whole numbers, in bins that a person would choose.
import { sum, times } from "../../base/lists.ts";
import type { View } from "./chart.ts";
import { along, layer, literal, type Ruler, type Span, TIP } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { ORANGE } from "./style.ts";

/** Each value with its share, in ascending order. */
export type Shares = readonly (readonly [value: number, share: number])[];

/** The share that may be left off each end of a chart. */
const TAIL = 0.001;

/** The values between the two thin tails. */
export function bodyOf(shares: Shares): Span {
  const passing = (ordered: Shares): number => {
    let seen = 0;
    return (ordered.find(([, share]) => (seen += share) > TAIL) ?? ordered[0])[0];
  };
  return [passing(shares), passing(shares.toReversed())];
}

/** One span for all, if that squeezes none of them too much. */
export function commonSpan(spans: readonly Span[]): Span | undefined {
  const [low, high] = [Math.min(...spans.map((span) => span[0])), Math.max(...spans.map((span) => span[1]))];
  return spans.every((span) => (span[1] - span[0]) * 5 >= high - low) ? [low, high] : undefined;
}

export interface Binning {
  /** Where each bin starts. They are aligned at zero. */
  starts: number[];
  width: number;
}

/** The width is a multiple of `grain`, the spacing of the values, or some bins would catch more values than others. */
export function binningOf([low, high]: Span, most: number, grain = 1): Binning {
  const least = Math.max(1, (high - low) / most / grain);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = grain * power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  const first = Math.floor(low / width);
  return { width, starts: times(Math.floor(high / width) - first + 1, (bin) => (first + bin) * width) };
}

export function binned(shares: Shares, { starts, width }: Binning): number[] {
  const totals = starts.map(() => 0);
  for (const [value, share] of shares) {
    const bin = Math.floor((value - starts[0]) / width);
    if (bin >= 0 && bin < totals.length) totals[bin] += share;
  }
  return totals;
}

export function leftOut(totals: readonly number[]): number {
  const share = 1 - sum(totals);
  return share > 1e-9 ? share : 0;
}

export interface Bar {
  x: number;
  x2: number;
  share: number | null;
  exact: number | null;
  colour: string;
  tip: string;
}

export function barsView(bars: readonly Bar[], x: Omit<Ruler, "domain"> & { whole?: boolean }, yTitle: string): View {
  const domain: Span = [bars[0].x, bars[bars.length - 1].x2];
  const top = Math.max(...bars.flatMap(({ share, exact }) => [share ?? 0, exact ?? 0])) || 1;
  const y: Ruler = { title: yTitle, format: "percent", domain: [0, Math.min(1, top * 1.08)] };
  const exact = bars.flatMap((bar) =>
    bar.exact === null ? [] : [{ x: (bar.x + bar.x2) / 2, y: bar.exact, tip: bar.tip }],
  );
  const slim = bars
    .filter(({ share }) => share)
    .map(({ x: from, x2: to, share, colour, tip }) => ({
      x: from + (to - from) * 0.06,
      x2: to - (to - from) * 0.06,
      share,
      colour,
      tip,
    }));
  const place = { x: along("x"), y: along("y") };
  const block = { x: along("x"), x2: { field: "x2" }, y: along("share"), y2: { datum: 0 } };
  return (width) =>
    planeSpec({ x: { ...x, domain }, y }, width, (plotWidth) => [
      ...layer(slim, { type: "rect" }, { ...block, fill: literal("colour"), ...TIP }),
      ...layer(exact, { type: "line", color: ORANGE, strokeWidth: 1.2 }, place),
      ...layer(
        exact,
        {
          type: "point",
          shape: "diamond",
          filled: true,
          color: ORANGE,
          opacity: 1,
          size: Math.min(60, (4 * plotWidth) / bars.length),
        },
        { ...place, ...TIP },
      ),
    ]);
}
