// A log's night in words. It tells what happened and what was to be expected, and names no winner.
import { find, type Known } from "../../../engine/contract/figures.ts";
import { isOfKind } from "../../../engine/contract/game.ts";
import type { Result, VariantResult } from "../../../engine/result/result.ts";
import type { KeptLog } from "../../../engine/scenario/source.ts";
import { byHost } from "../../../lib/base/host.ts";
import { spaced, unique } from "../../../lib/base/lists.ts";
import { briefPercent, counted, dollars, duration, grouped } from "../../../lib/base/numbers.ts";
import { capitalised, listed } from "../../../lib/base/words.ts";
import { nameOf } from "../../../report/words/names.ts";
import type { Overview } from "../../../report/words/overview.ts";
import { isUnfair, onFairness } from "./fairness.ts";

const MOST_ROWS = 50;
/** With fewer sessions than this, intervals rely on a normal approximation that may not fit a session's net. */
const FEW_SESSIONS = 30;

const amountOf = (variant: VariantResult, metric: string, subject?: string): number =>
  find(variant, metric, subject)?.estimate ?? 0;

const toCents = (amount: number): number => Math.round(amount * 100) / 100;
const unsigned = (amount: number): string => dollars(toCents(Math.abs(amount)));
export const signed = (amount: number): string => (toCents(amount) > 0 ? "+" : "") + dollars(toCents(amount));
const upOrDown = (net: number): string => (toCents(net) === 0 ? "even" : `${unsigned(net)} ${net > 0 ? "up" : "down"}`);

/** In whole percent, with the interval rounded outward. */
function rankText({ estimate, low, high }: Known): string {
  const [share, from, to] = [estimate, low, high].map((own) => 100 * (own ?? 0));
  const decimals = (share > 0 && share < 1) || (share > 99 && share < 100) ? 2 : 0;
  return `${grouped(share, decimals)}% [${Math.floor(from)}% to ${Math.ceil(to)}%]`;
}

function diceOf(variants: readonly VariantResult[]): string {
  const weighted = variants.some(({ model }) => isOfKind(model, "craps-sessions") && model.job.setup.shooter.weighting);
  return weighted ? "the dice that the scenario assumes" : "fair dice";
}

const usualRange = (variant: VariantResult, say: (net: number) => string): string[] =>
  ["0.05", "0.95"].map((q) => say(amountOf(variant, "seeded_night_quantile", q)));

function onOne(
  variant: VariantResult,
  { rolls, nights }: KeptLog,
  isOdd: boolean,
): Pick<NightWords, "answer" | "more"> {
  const [net, expected, low, high] = ["net", "expected_net", "low", "high"].map((own) =>
    amountOf(variant, `night_${own}`),
  );
  const rank = find(variant, "night_rank");
  const luck = toCents(net - expected);
  const due = toCents(expected) === 0 ? "break even" : `${expected > 0 ? "win" : "lose"} ${unsigned(expected)}`;
  const rest =
    luck === 0
      ? ""
      : `; the ${unsigned(luck)} between the two ${isOdd ? "may be the dice's doing, and not" : `is ${luck > 0 ? "good" : "bad"}`} luck`;
  const sessions = counted(variant.games ?? 0, "session");
  return {
    answer: [
      `Over ${rolls === 1 ? "this roll" : `these ${grouped(rolls)} rolls`}, the player ended ${upOrDown(net)}, in ${sessions}.`,
      `With ${diceOf([variant])} the same bets are expected to ${due}${rest}.`,
    ],
    more: [
      ...(rank
        ? [
            `The night ranks above ${rankText(rank)} of ${counted(nights, "seeded night")} of the same length, with ties counted half. ` +
              `Nine in ten of those ended between ${listed(usualRange(variant, upOrDown))}.`,
          ]
        : []),
      ...(low < high ? [`At the lowest the player was ${upOrDown(low)}, and at the highest ${upOrDown(high)}.`] : []),
    ],
  };
}

function spanOf(variants: readonly VariantResult[], metric: string): string {
  const amounts = variants.map((variant) => amountOf(variant, metric));
  const ends = unique([Math.min(...amounts), Math.max(...amounts)].map(upOrDown));
  return ends.length > 1 ? `between ${listed(ends)}` : ends[0];
}

function onSeveral(
  variants: readonly VariantResult[],
  { rolls }: KeptLog,
  isOdd: boolean,
): Pick<NightWords, "answer" | "more"> {
  const noun = variants.every(({ label, contender }) => label === contender) ? "system" : "variant";
  return {
    answer: [
      `Over ${rolls === 1 ? "this roll" : `these ${grouped(rolls)} rolls`}, the ${counted(variants.length, noun)} ended ${spanOf(variants, "night_net")}.`,
      `With ${diceOf(variants)} the same bets are expected to end ${spanOf(variants, "night_expected_net")}; the difference ${isOdd ? "may be the dice's doing, and not" : "is"} luck.`,
    ],
    more: [],
  };
}

interface Column {
  title: string;
  cell: (variant: VariantResult) => [text: string, number: number];
}

const moneyColumn = (title: string, metric: string): Column => ({
  title,
  cell: (variant) => [signed(amountOf(variant, metric)), amountOf(variant, metric)],
});

function rankCell(variant: VariantResult): [string, number] {
  const rank = find(variant, "night_rank");
  return [rank ? rankText(rank) : "", rank?.estimate ?? 0];
}

const SEEDED: Column[] = [
  { title: "Ranks above", cell: rankCell },
  {
    title: "9 in 10 seeded nights",
    cell: (own) => [usualRange(own, signed).join(" to "), amountOf(own, "seeded_night_quantile", "0.05")],
  },
];

/** Rows stay in the scenario's order, since sorting by one night's net would rank them by luck. */
function tableOf(variants: readonly VariantResult[], { nights }: KeptLog): Overview {
  const columns: Column[] = [
    moneyColumn("Net", "night_net"),
    moneyColumn("Expected", "night_expected_net"),
    ...(nights > 0 ? SEEDED : []),
    { title: "Sessions", cell: ({ games }) => [grouped(games ?? 0), games ?? 0] },
    moneyColumn("Lowest", "night_low"),
    moneyColumn("Highest", "night_high"),
  ];
  const [first] = variants;
  const [keys, comparing] = [Object.keys(first.combination.swept), first.contender !== undefined];
  const shown = spaced(variants, MOST_ROWS);
  const cells = shown.map((variant) => columns.map(({ cell }) => cell(variant)));
  const notes = [
    "Each figure is for the whole night.",
    nights > 0 &&
      `"Ranks above" is the share of ${counted(nights, "seeded night")} of the same length in which that line did worse, with ties counted half.`,
    shown.length < variants.length &&
      `${shown.length} of ${grouped(variants.length)} variants, evenly spaced; summary.csv has them all.`,
  ];
  return {
    header: [...keys.map(capitalised), ...(comparing ? ["Strategy"] : []), ...columns.map(({ title }) => title)],
    rows: shown.map((variant, row) => [
      ...keys.map((key) => String(variant.combination.swept[key])),
      ...(comparing ? [nameOf(variant)] : []),
      ...cells[row].map(([text]) => text),
    ]),
    numbers: cells.map((row) => row.map(([, number]) => number)),
    note: notes.filter(Boolean).join(" "),
  };
}

function cautionsOf(variants: readonly VariantResult[], { nights }: KeptLog): string[] {
  const several = variants.length > 1;
  const cut = variants.filter(({ night }) => night?.unfinished).length;
  const whose = cut < variants.length ? ` of ${cut} of them` : several ? " of each" : "";
  const idle = variants.filter((variant) => amountOf(variant, "wagered") === 0 && amountOf(variant, "rolls") === 0);
  return [
    ...(cut > 0 ? [`The log ends during the last session${whose}; any bets still up count at cost.`] : []),
    ...(idle.length > 0
      ? [`The bankroll does not cover the first bet${several ? ` of ${idle.length} of them` : ""}.`]
      : []),
    ...(nights > 0
      ? []
      : [
          `The night is not ranked among seeded ones${byHost("; --nights 100 does that, by playing 100 times as many rolls", ", since so long a log would take too long")}.`,
        ]),
    `One log cannot show that a system wins${several ? ", or that one is better than another" : ""}. For what to expect of the next night, ${byHost("run the scenario without --dice", "use seeded dice")}.`,
  ];
}

export interface NightWords {
  answer: string[];
  more: string[];
  table?: Overview;
  how: string;
}

export function onNight({ variants, scenario, games, seconds, fairness }: Result, log: KeptLog): NightWords {
  const tested = fairness && { fairness, confidence: variants[0].confidence };
  const unfair = tested && isUnfair(tested) ? [onFairness(tested)] : [];
  const isOdd = unfair.length > 0;
  const { answer, more } = variants.length === 1 ? onOne(variants[0], log, isOdd) : onSeveral(variants, log, isOdd);
  const levels = listed(unique(variants.map(({ confidence }) => briefPercent(confidence))), "or");
  const seeded =
    log.nights > 0 ? ` The seeded nights have seed ${scenario.seed}, and [ ] gives a ${levels} interval.` : "";
  const rough =
    (games ?? 0) < FEW_SESSIONS ? " With so few sessions, the intervals of the figures over them are rough." : "";
  return {
    answer: [...answer, ...unfair],
    more: [...more, ...cautionsOf(variants, log)],
    table: variants.length > 1 ? tableOf(variants, log) : undefined,
    how: `The rolls of ${log.file}, as one session after another, each with a fresh bankroll, in ${duration(seconds)}.${seeded}${rough}`,
  };
}
