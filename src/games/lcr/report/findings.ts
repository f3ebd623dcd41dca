// The findings of an LCR report: who wins at the table, and how long a game takes.

import { bestOf, type Figures, find, type Known, valueOf } from "../../../engine/contract/figures.ts";
import type { VariantResult } from "../../../engine/result/result.ts";
import { counted, percent } from "../../../lib/base/numbers.ts";
import { listed, ordinal } from "../../../lib/base/words.ts";
import { shareExceeds } from "../../../lib/stats/significance.ts";
import { withSimulated } from "../../../report/words/figures.ts";
import type { Finding, GameWording } from "../../../report/words/game-wording.ts";
import { periodOf } from "../exact/size.ts";
import type { Table } from "../rules/table.ts";
import { onAdvice } from "./advice.ts";
import { onEquilibrium, onHoldingUp } from "./each-against-each.ts";
import { describeRules, opponentsAt, settingOfTable, sweptAtTable, titleOfTable } from "./setting.ts";

export interface Standings {
  /** The best row, and those not significantly below it; best first. */
  leaders: Known[];
  /** The worst row, and those not significantly above it; worst first. */
  trailers: Known[];
  /** Whether the best is significantly above the worst. */
  spread: boolean;
  /** Whether the exact solution did the ranking. */
  exact: boolean;
}

function standingsOf({ rows, confidence }: Figures, metric: string): Standings {
  const all = rows.filter((row) => row.metric === metric);
  const exact = all.every((row) => row.exact !== null);
  const value = (row: Known): number => (exact ? row.exact : valueOf(row)) ?? 0;
  // A lead too small to show in the printed figures counts as none.
  const beats = (a: Known, b: Known): boolean =>
    value(a) - value(b) >= 1e-4 && (exact || shareExceeds(value(a), value(b), a.games ?? 0, all.length, confidence));
  const ranked = all.toSorted((a, b) => value(b) - value(a));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  return {
    leaders: ranked.filter((row) => !beats(best, row)),
    trailers: ranked.toReversed().filter((row) => !beats(row, worst)),
    spread: beats(best, worst),
    exact,
  };
}

/** If more than this many tie for best or worst, they are not named. */
const MOST_NAMED = 3;

/** One end of the standings: "Starting 4th wins most often: 26.2%." */
function onEnd(rows: readonly Known[], all: number, end: string, who: (rows: readonly Known[]) => string): string[] {
  if (rows.length > Math.min(MOST_NAMED, all / 2)) return [];
  const figure = withSimulated(rows[0], "percent");
  return [
    rows.length === 1
      ? `${who(rows)} wins ${end} often: ${figure}.`
      : `${who(rows)} win ${end} often, about equally: ${figure}.`,
  ];
}

function onStandings(
  figures: Figures,
  metric: string,
  noun: string,
  who: (rows: readonly Known[]) => string,
  all: number,
): string[] {
  const { leaders, trailers, spread, exact } = standingsOf(figures, metric);
  if (!spread) {
    return [
      exact
        ? `Every ${noun} wins equally often.`
        : `No ${noun} wins more than the others clearly enough to tell it from luck.`,
    ];
  }
  const ends = [...onEnd(leaders, all, "most", who), ...onEnd(trailers, all, "least", who)];
  if (ends.length > 0) return ends;
  const [least, most] = [trailers, leaders].map(([row]) => withSimulated(row, "percent"));
  return [`The win rate runs from ${least} to ${most}, by ${noun}, but too many are close to name a best or a worst.`];
}

function withFairShare(sentences: string[], players: number, figures: Figures): string[] {
  const unwon = bestOf(find(figures, "no_winner_rate")) ?? 0;
  const why = unwon > 0 ? `, since nobody wins ${percent(unwon)} of games` : "";
  return sentences.with(-1, `${sentences.at(-1)} A fair share is ${percent((1 - unwon) / players)}${why}.`);
}

function onPositions({ seats, first }: Table, figures: Figures): string[] {
  const players = seats.length;
  // With a fixed starter, a position is a player.
  const place = (position: number): string =>
    ordinal(position) + (first === undefined ? "" : ` (${seats[(first + position - 1) % players].name})`);
  const starting = (rows: readonly Known[]): string =>
    `Starting ${listed(
      rows
        .map(({ subject }) => Number(subject))
        .sort((a, b) => a - b)
        .map(place),
    )}`;
  const sentences = onStandings(figures, "win_rate_by_position", "starting position", starting, players);
  return withFairShare(sentences, players, figures);
}

function onWins(table: Table, figures: Figures): string[] {
  const alike = periodOf(table) === 1;
  const named = (rows: readonly Known[]): string => listed(rows.map(({ subject }) => subject ?? ""));
  const positions = onPositions(table, figures);
  if (alike) {
    const even = "Everyone plays alike and the starter is drawn at random, so every player has the same chance.";
    return [...positions, ...(table.first === undefined ? [even] : [])];
  }
  const players = onStandings(figures, "win_rate_by_player", "player", named, table.seats.length);
  return table.first === undefined
    ? [players.join(" "), positions.join(" ")]
    : withFairShare(players, table.seats.length, figures);
}

/** Players beyond this many are left to summary.csv. */
const MOST_LISTED = 12;

/** A line on each player's chance to win, for players who have names or play for money. */
function onEachPlayer({ seats, stake, lastRoll, pot }: Table, figures: Figures): string[] {
  const named = seats.filter(({ name }, seat) => stake !== undefined || name !== `Player ${seat + 1}`);
  const lines = named.slice(0, MOST_LISTED).flatMap(({ name }) => {
    const [wins, net] = ["win_rate_by_player", "net_by_player"].map((metric) => find(figures, metric, name));
    return wins
      ? [
          `  - ${name}: ${withSimulated(wins, "percent")}${net ? `, and ${withSimulated(net, "dollars", " a game")}` : ""}`,
        ]
      : [];
  });
  const terms = `, and average net if the winner takes every chip${pot > 0 ? ", all pay equally for the pot" : ""}${lastRoll ? " and stakes come back when nobody wins" : ""}`;
  const more = named.length > MOST_LISTED ? [`  - summary.csv has ${named.length - MOST_LISTED} more`] : [];
  return lines.length > 0 ? [`Each player's chance${stake === undefined ? "" : terms}:`, ...lines, ...more] : [];
}

function timeOf(throws: number, { secondsPerThrow }: Table): string {
  const minutes = (throws * secondsPerThrow) / 60;
  return minutes < 1 ? counted(Math.round(60 * minutes), "second") : counted(Math.round(minutes), "minute");
}

function onLength(table: Table, figures: Figures): Finding[] {
  const [turns, throws] = ["turns", "throws"].map((metric) => find(figures, metric));
  const [typical, most] = ["0.5", "0.9"].map((q) => bestOf(find(figures, "throws_quantile", q)));
  if (!turns || !throws) return [];
  const pace = `at ${table.secondsPerThrow} s a throw`;
  const average = `On average a game has ${withSimulated(turns, "number", " turns")}, of which ${withSimulated(throws, "number")} are throws`;
  if (typical === null || most === null)
    return [{ on: "turns", text: `${average}: about ${timeOf(bestOf(throws) ?? 0, table)} ${pace}.` }];
  const span = (count: number): string => `${counted(count, "throw")}, or ${timeOf(count, table)}`;
  return [
    { text: `A typical game takes ${span(typical)} ${pace}; nine in ten are over within ${span(most)}.` },
    { on: "turns", text: `${average}.` },
  ];
}

function findings(table: Table, figures: Figures): Finding[] {
  const endings = Object.entries({ no_winner_rate: "Nobody wins", jackpot_rate: "Three wilds end" }).flatMap(
    ([on, words]) => {
      const rate = find(figures, on);
      return rate && bestOf(rate) ? [{ on, text: `${words} ${withSimulated(rate, "percent", " of games")}.` }] : [];
    },
  );
  const plain = (text: string): Finding => ({ text });
  if (!find(figures, "turns")) return [];
  return [
    ...onWins(table, figures).map(plain),
    ...onLength(table, figures),
    ...endings,
    ...onEachPlayer(table, figures).map(plain),
  ];
}

function timeColumn(title: string, q: string): NonNullable<GameWording<"lcr">["table"]>["columns"][number] {
  const throwsIn = (variant: VariantResult<"lcr">): number | null => bestOf(find(variant, "throws_quantile", q));
  const tableOf = ({ model }: VariantResult<"lcr">): Table => model.job.setup;
  return {
    title,
    number: (variant) => (throwsIn(variant) ?? 0) * tableOf(variant).secondsPerThrow,
    cell: (variant) => (throwsIn(variant) === null ? "" : timeOf(throwsIn(variant) ?? 0, tableOf(variant))),
  };
}

export const LCR_WORDING: GameWording<"lcr"> = {
  title: titleOfTable,
  setting: settingOfTable,
  findings,
  swept: sweptAtTable,
  sweptKeys: { strategy: "opponents' strategy" },
  against: opponentsAt,
  onSweep: onHoldingUp,
  onSearch: ({ model }) => describeRules(model.job.setup),
  provisos: onEquilibrium,
  table: {
    columns: [timeColumn("A typical game", "0.5"), timeColumn("9 in 10 within", "0.9")],
    note: () => undefined,
  },
  advice: onAdvice,
};
