// Draws distributions (simulated, exact or both) as small multiples, for the charts of lengths and of net.

import type { Format } from "../../engine/contract/figures.ts";
import { percent } from "../../lib/base/numbers.ts";
import { type Bar, barsView, tallestOf } from "./bars-view.ts";
import { type Cell, remark } from "./chart.ts";
import { binned, type Binning, binningOf, isCrowded, shareOf, type Shares, TAIL_SHARE, windowOn } from "./histogram.ts";
import { commonSpan, type Span } from "./marks.ts";
import { GREY } from "./style.ts";

export interface Distribution {
  label: string;
  played: Shares;
  exact: Shares;
  /** The spacing of the values. */
  grain: number;
}

/** The quantity on the x axis, and how to label and colour it. */
export interface Quantity {
  noun: string;
  title: string;
  format: Format;
  /** Values per unit of the axis, such as 100 cents to the dollar. */
  per: number;
  /** The lowest possible value. */
  least: number;
  text: (value: number) => string;
  colourOf: (value: number) => string;
  exactColour: string;
}

/** No bar is wider than this share of the axis, or one value would look like a range. */
const WIDEST_BAR = 1 / 24;

/** Small multiples share their x axis, unless that lumps more than this share of a distribution into one bar. */
const MOST_IN_A_BAR = 0.45;
/** Small multiples also share their y axis, unless their tallest bars differ by this factor or more. */
const MOST_FLATTENING = 3;

/** The bars show the games or, where none were played, the exact chances. */
const drawnOf = ({ played, exact }: Distribution): Shares => (played.length > 0 ? played : exact);

function windowOf(own: Distribution, most: number, least: number): Span {
  const [low, high] = windowOn(own.exact.length > 0 ? own.exact : own.played, most, own.grain);
  // Where all games give one value, some room on each side shows that it is a spike.
  return low === high ? [Math.max(least, low - 2 * own.grain), high + 2 * own.grain] : [low, high];
}

interface Drawn {
  bars: Bar[];
  domain: Span;
  omitted: number;
}

function barsOf(own: Distribution, binning: Binning, { noun, per, text, colourOf }: Quantity): Drawn {
  const { starts, width } = binning;
  const bins = binned(drawnOf(own), binning);
  const [drawn, exact] = [bins, binned(own.exact, binning)].map((all) => all.map(shareOf));
  const both = own.played.length > 0 && own.exact.length > 0;
  const [low, high] = [starts[0], starts[starts.length - 1] + width - own.grain];
  const thickness = width > own.grain ? width : Math.min(width, (high - low + width) * WIDEST_BAR);
  const bar = (bin: number, middle: number, range: string, colour: string): Bar => ({
    x: (middle - thickness / 2) / per,
    x2: (middle + thickness / 2) / per,
    share: drawn[bin],
    exact: both ? exact[bin] : null,
    colour,
    tip: `${range}: ${percent(drawn[bin], 3)} of ${noun}s${both ? `, exact ${percent(exact[bin], 3)}` : ""}`,
  });
  const body = starts.map((start, index) => {
    const last = start + width - own.grain;
    const range = last === start ? text(start) : `${text(start)} to ${text(last)}`;
    return bar(index + 1, (start + last) / 2, range, colourOf(start));
  });
  const [below, above] = [bins[0].at(-1)?.[0] ?? low, bins[starts.length + 1].at(0)?.[0] ?? high];
  const tails = [
    { bin: 0, side: "left", middle: low - 2 * thickness, range: `${text(below)} or less` },
    { bin: starts.length + 1, side: "right", middle: high + 2 * thickness, range: `${text(above)} or more` },
  ] as const;
  const thick = tails.filter(({ bin }) => drawn[bin] > 2 * TAIL_SHARE);
  const ends = thick.map(({ bin, side, middle, range }) => ({
    ...bar(bin, middle, range, GREY),
    beyond: { side, text: `${range}: ${percent(drawn[bin], 1)}` },
  }));
  const bars = [...body, ...ends];
  const room = thickness / 2 / per;
  return {
    bars,
    domain: [Math.min(...bars.map(({ x }) => x)) - room, Math.max(...bars.map(({ x2 }) => x2)) + room],
    omitted: tails.reduce((total, tail) => total + (thick.includes(tail) ? 0 : drawn[tail.bin]), 0),
  };
}

export function distributionCells(
  all: readonly Distribution[],
  quantity: Quantity,
): { cells: Cell[]; notes: string[] } {
  const { noun, title, format, per, exactColour } = quantity;
  const several = all.length > 1;
  const most = several ? 45 : 80;
  const known = all.filter((own) => drawnOf(own).length > 0);
  const windows = known.map((own) => windowOf(own, most, quantity.least));
  const common = commonSpan(windows);
  const shared =
    common && !known.some((own) => isCrowded(drawnOf(own), binningOf(common, most, own.grain), MOST_IN_A_BAR));
  const drawn = new Map(
    known.map((own, at) => [own, barsOf(own, binningOf(shared ? common : windows[at], most, own.grain), quantity)]),
  );
  const tallest = [...drawn.values()].map(({ bars }) => tallestOf(bars));
  const alike = shared && Math.max(...tallest) < MOST_FLATTENING * Math.min(...tallest);
  const cells = all.map((own): Cell => {
    const heading = several ? own.label : undefined;
    const { bars, domain } = drawn.get(own) ?? {};
    if (!bars || !domain)
      return { title: heading, view: remark("This has no exact distribution; a run estimates it.") };
    const x = { title, format, domain, whole: per === 1 };
    const y = { title: `Share of ${noun}s`, tallest: alike ? Math.max(...tallest) : tallestOf(bars) };
    return { title: heading, view: barsView(bars, { x, y, exactColour }) };
  });
  const omitted = Math.max(0, ...[...drawn.values()].map((own) => own.omitted));
  const gathered = [...drawn.values()].some(({ bars }) => bars.some(({ beyond }) => beyond));
  const thin = `The thin tails are left off: ${several ? "up to " : ""}${percent(Math.max(omitted, 1e-4))} of ${noun}s.`;
  return {
    cells,
    notes: [
      ...(gathered ? ["A grey bar gathers all that lies beyond the others."] : []),
      ...(omitted > 1e-9 ? [thin] : []),
      ...(known.length > 1 && !shared ? ["Each has a scale of its own."] : []),
    ],
  };
}
