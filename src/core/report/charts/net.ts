// What sessions win and lose.

import { gcd, money, percent, signedMoney } from "../../base/numbers.ts";
import type { Result } from "../../result/result.ts";
import { ascending } from "../../tally/histogram.ts";
import { type Chart, sampled } from "./chart.ts";
import { type Bar, barsView, binned, binningOf, bodyOf, commonSpan, leftOut, type Shares } from "./histogram.ts";
import type { Span } from "./marks.ts";
import { BLUE, ORANGE } from "./style.ts";

const MOST_VARIANTS = 6;

function barsOf(cents: Shares, span: Span, most: number, noun: string): { bars: Bar[]; omitted: number } {
  // A single result says nothing of the spacing.
  const grain = cents.reduce((common, [net]) => gcd(common, net), cents.length > 1 ? 0 : 100);
  const binning = binningOf([span[0] - grain, span[1] + grain], most, grain);
  const totals = binned(cents, binning);
  const bars = binning.starts.map((start, bin) => {
    const last = start + binning.width - grain;
    const range = last === start ? signedMoney(start) : `${signedMoney(start)} to ${signedMoney(last)}`;
    return {
      x: (start - grain / 2) / 100,
      x2: (last + grain / 2) / 100,
      share: totals[bin],
      exact: null,
      colour: start < 0 ? ORANGE : BLUE,
      tip: `${range}: ${percent(totals[bin], 3)} of ${noun}s`,
    };
  });
  return { bars, omitted: leftOut(totals) };
}

export function netCharts({ variants }: Result): Chart[] {
  const [{ model, nets: played }] = variants;
  if (!played) return [];
  const { shown, notes } = sampled(variants, MOST_VARIANTS);
  const all = shown.flatMap(({ label, nets, games: total }) => {
    if (!nets || !total) return [];
    const cents: Shares = ascending(nets).map(([bin, games]) => [bin * nets.width, games / total]);
    return [{ label, cents, span: bodyOf(cents) }];
  });
  const several = all.length > 1;
  const common = commonSpan(all.map(({ span }) => span));
  const drawn = all.map(({ cents, span }) => barsOf(cents, common ?? span, several ? 45 : 80, model.outline.noun));
  const omitted = Math.max(...drawn.map((own) => own.omitted));
  const ends = all.flatMap(({ cents }) => [cents[0][0], cents[cents.length - 1][0]]);
  const tails =
    `The thin tails are left off: ${several ? "up to " : ""}${percent(Math.max(omitted, 1e-4))} of ${model.outline.noun}s. ` +
    `Results ran from ${money(Math.min(...ends))} to ${signedMoney(Math.max(...ends))}.`;
  const x = { title: `Net of a ${model.outline.noun}`, format: "dollars" } as const;
  const cells = drawn.map(({ bars }, index) => ({
    title: several ? all[index].label : undefined,
    view: barsView(bars, x, `Share of ${model.outline.noun}s`),
  }));
  return [
    {
      name: "net",
      title: `What a ${model.outline.noun} wins or loses`,
      notes: [...notes, ...(omitted > 0 ? [tails] : []), ...(common ? [] : ["Each has a scale of its own."])],
      key: [
        { label: "Behind", colour: ORANGE, shape: "square" },
        { label: "Even or ahead", colour: BLUE, shape: "square" },
      ],
      grids: [{ cells }],
    },
  ];
}
