// Charts of a log's night: the money roll by roll, and its rank among seeded nights.
import { find } from "../../../engine/contract/figures.ts";
import type { NightPoint, Night, Result } from "../../../engine/result/result.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { counted, dollars } from "../../../lib/base/numbers.ts";
import { BAND_KEY, bandLayers } from "../../../report/charts/bankroll.ts";
import { type Chart, sampled, type ChartView } from "../../../report/charts/chart.ts";
import { DASHES, keyFor, LINE } from "../../../report/charts/key.ts";
import {
  along,
  commonSpan,
  layer,
  type Reference,
  type Span,
  spanOf,
  type Spec,
  TIP,
} from "../../../report/charts/marks.ts";
import { planeSpec } from "../../../report/charts/plane.ts";
import { rowsView } from "../../../report/charts/rows-view.ts";
import { BLUE, GREY, ORANGE } from "../../../report/charts/style.ts";
import { signed } from "./night.ts";

const MOST_VARIANTS = 6;
const MOST_RANKED = 30;
/** With more sessions than this, the chart joins them in one line and does not mark their ends. */
const MOST_ENDS = 60;

interface LabelledNight {
  label: string;
  night: Night;
}

function overTheNight(
  { moments }: Night,
  title: string,
  domain: Span,
  reference: Reference,
  layers: Spec[],
): ChartView {
  const x = {
    title: "Rolls",
    format: "number",
    domain: [0, moments[moments.length - 1].roll] as Span,
    whole: true,
  } as const;
  return (width) => planeSpec({ x, y: { title, format: "dollars", domain }, reference }, width, () => layers);
}

/** Draws a line for each run of moments. A run goes into the spec as two arrays, to keep the spec small. */
function lines(runs: readonly NightPoint[][], field: "net" | "bankroll", color: string): Spec[] {
  return layer(
    runs.map((run, line) => ({ line, rolls: run.map(({ roll }) => roll), money: run.map((own) => own[field]) })),
    { type: "line", color, strokeWidth: 1.6, strokeJoin: "round" },
    { x: along("rolls"), y: along("money"), detail: { field: "line" } },
  ).map((spec) => ({ ...spec, transform: [{ flatten: ["rolls", "money"] }] }));
}

function dots(data: readonly { x: number; y: number | null; tip: string }[], color: string): Spec[] {
  return layer(
    data,
    { type: "point", filled: true, size: 45, opacity: 1, color },
    { x: along("x"), y: along("y"), ...TIP },
  );
}

function netView({ night }: LabelledNight, domain: Span): ChartView {
  const { moments, bands } = night;
  const { roll, net } = moments[moments.length - 1];
  return overTheNight(night, "Net", domain, { value: 0, label: "Even" }, [
    ...bandLayers(bands),
    ...lines([moments], "net", ORANGE),
    ...dots([{ x: roll, y: net, tip: `The log: ${signed(net)} after ${counted(roll, "roll")}` }], ORANGE),
  ]);
}

function bankrollView({ night }: LabelledNight, domain: Span): ChartView {
  const sessions = [...groupBy(night.moments, ({ session }) => session).values()];
  const ends = sessions.map((run) => {
    const { roll, session, bankroll } = run[run.length - 1];
    return { x: roll, y: bankroll, tip: `Session ${session}: ${dollars(bankroll ?? 0)} at roll ${roll}` };
  });
  const few = sessions.length <= MOST_ENDS;
  return overTheNight(night, "Bankroll", domain, { value: night.moments[0].bankroll ?? 0, label: "Start" }, [
    ...lines(few ? sessions : [night.moments], "bankroll", BLUE),
    ...dots(few ? ends : [], BLUE),
  ]);
}

function multiples(
  all: readonly LabelledNight[],
  amountsOf: (night: Night) => (number | null)[],
  view: (own: LabelledNight, domain: Span) => ChartView,
): Pick<Chart, "grids" | "notes"> {
  const spans = all.map(({ night }) => spanOf(amountsOf(night)));
  const common = commonSpan(spans);
  const cells = all.map((own, index) => ({
    title: all.length > 1 ? own.label : undefined,
    view: view(own, common ?? spans[index]),
  }));
  return { grids: [{ cells }], notes: common ? [] : ["Each has a scale of its own."] };
}

export function nightCharts({ variants, log }: Result): Chart[] {
  const labelled = variants.flatMap(({ label, night }) => (night ? [{ label, night }] : []));
  if (!log) return [];
  const { shown, notes } = sampled(labelled, MOST_VARIANTS);
  const { length } = shown[0].night.moments;
  if (length <= log.rolls) notes.push(`The lines join ${counted(length, "evenly spaced roll")}.`);
  const nets = multiples(
    shown,
    ({ moments, bands }) => [...moments.map(({ net }) => net), ...bands.flatMap(({ p5, p95 }) => [p5, p95])],
    netView,
  );
  const seeded = log.nights > 0 ? [`The bands are ${counted(log.nights, "seeded night")} of the same length.`] : [];
  const night: Chart = {
    name: "night",
    title: "Net over the night",
    notes: ["The sessions are added up.", ...seeded, ...notes, ...nets.notes],
    key: [{ label: "This log", colour: ORANGE, shape: LINE, hollow: true }, ...(log.nights > 0 ? BAND_KEY : [])],
    grids: nets.grids,
  };
  const limited = shown.filter((own) => own.night.moments[0].bankroll !== null);
  if (limited.length === 0) return [night];
  const bankrolls = multiples(limited, ({ moments }) => moments.map(({ bankroll }) => bankroll), bankrollView);
  const bankroll: Chart = {
    name: "bankroll",
    title: "Bankroll over the night",
    notes: ["Each session starts afresh; a dot marks where one ends.", ...notes, ...bankrolls.notes],
    key: [
      { label: "Rail and bets", colour: BLUE, shape: LINE, hollow: true },
      { label: "Start", colour: GREY, shape: DASHES, hollow: true },
    ],
    grids: bankrolls.grids,
  };
  return [night, bankroll];
}

export function rankCharts({ variants }: Result): Chart[] {
  const { shown, notes } = sampled(variants, MOST_RANKED);
  const rows = shown.flatMap((variant) => {
    const value = find(variant, "night_rank");
    return value ? [{ label: variant.label, value }] : [];
  });
  if (rows.length < 2) return [];
  const reference = { value: 0.5, label: "A middling night" };
  const ruler = { title: "Seeded nights that did worse", format: "percent", domain: [0, 1] as Span } as const;
  return [
    {
      name: "luck",
      title: "How lucky the night was for each",
      notes: [
        "Each is set against its own seeded nights, so this shows luck and not merit. Ties count half.",
        ...notes,
      ],
      key: keyFor(
        rows.map(({ value }) => value),
        variants[0].confidence,
      ),
      grids: [{ cells: [{ view: rowsView(rows, ruler, reference) }] }],
    },
  ];
}
