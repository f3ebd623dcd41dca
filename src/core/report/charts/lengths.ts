// How long games last: the simulated lengths, with the exact distribution over them.

import { grouped, percent } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import type { Result, VariantResult } from "../../result/result.ts";
import { ascending } from "../../tally/histogram.ts";
import { type Chart, remark, sampled } from "./chart.ts";
import { type Bar, barsView, binned, binningOf, bodyOf, commonSpan, leftOut, type Shares } from "./histogram.ts";
import type { Span } from "./marks.ts";
import { ORANGE, PALE_BLUE } from "./style.ts";

const MOST_VARIANTS = 6;

interface Lengths {
  label: string;
  played: Shares;
  exact: Shares;
}

function sharesOf({ label, lengths, games: all }: VariantResult, unit: string): Lengths {
  const { played, exact = [] } = lengths[unit];
  return {
    label,
    played: played && all ? ascending(played).map(([length, games]) => [length, games / all]) : [],
    exact: [...exact.entries()].filter(([, chance]) => chance > 0),
  };
}

function spanOfLengths({ played, exact }: Lengths): Span[] {
  const known = [played, exact].filter((shares) => shares.length > 0).map(bodyOf);
  if (known.length === 0) return [];
  const [low, high] = [Math.min(...known.map((span) => span[0])), Math.max(...known.map((span) => span[1]))];
  // Where nearly all games are of one length, its neighbours show that it is a spike.
  return [high - low < 4 ? [Math.max(0, low - 2), high + 2] : [low, high]];
}

function barsOf(lengths: Lengths, span: Span, most: number, unit: string): { bars: Bar[]; omitted: number } {
  const binning = binningOf(span, most);
  const [played, exact] = [lengths.played, lengths.exact].map((shares) =>
    shares.length > 0 ? binned(shares, binning) : undefined,
  );
  const bars = binning.starts.map((start, bin) => {
    const range = binning.width === 1 ? grouped(start) : `${grouped(start)} to ${grouped(start + binning.width - 1)}`;
    const shares = [played && percent(played[bin], 3), exact && `exact ${percent(exact[bin], 3)}`].filter(Boolean);
    return {
      x: start - 0.5,
      x2: start + binning.width - 0.5,
      share: played?.[bin] ?? null,
      exact: exact?.[bin] ?? null,
      colour: PALE_BLUE,
      tip: `${capitalised(unit)} ${range}: ${shares.join(", ")}`,
    };
  });
  return { bars, omitted: leftOut(played ?? exact ?? []) };
}

export function lengthsChart({ variants }: Result): Chart {
  const [{ model }] = variants;
  const [unit] = model.outline.lengthUnits;
  const { shown, notes } = sampled(variants, MOST_VARIANTS);
  const all = shown.map((variant) => sharesOf(variant, unit));
  const common = commonSpan(all.flatMap(spanOfLengths));
  const x = { title: `${capitalised(unit)} in a ${model.outline.noun}`, format: "number", whole: true } as const;
  let omitted = 0;
  const cells = all.map((lengths) => {
    const title = all.length > 1 ? lengths.label : undefined;
    const [span] = spanOfLengths(lengths);
    if (!span) return { title, view: remark("The lengths have no exact distribution here; a run estimates it.") };
    const own = barsOf(lengths, common ?? span, all.length > 1 ? 40 : 70, unit);
    omitted = Math.max(omitted, own.omitted);
    return { title, view: barsView(own.bars, x, `Share of ${model.outline.noun}s`) };
  });
  const tails = `The thin tails are left off: ${all.length > 1 ? "up to " : ""}${percent(Math.max(omitted, 1e-4))} of ${model.outline.noun}s.`;
  const has = (kind: "played" | "exact"): boolean => all.some((lengths) => lengths[kind].length > 0);
  return {
    name: "lengths",
    title: `How long a ${model.outline.noun} lasts`,
    notes: [...notes, ...(omitted > 0 ? [tails] : []), ...(common ? [] : ["Each has a scale of its own."])],
    key: [
      ...(has("played") ? [{ label: "Simulated", colour: PALE_BLUE, shape: "square" }] : []),
      ...(has("exact") ? [{ label: "Exact", colour: ORANGE, shape: "diamond" }] : []),
    ],
    grids: [{ cells }],
  };
}
