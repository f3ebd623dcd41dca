// Who wins at an LCR table, and how long it takes.

import { counted, percent } from "../../base/numbers.ts";
import { listed, ordinal } from "../../base/words.ts";
import { type Figures, find, type Known, valueOf } from "../../contract/figures.ts";
import { standingsOf } from "../../findings/lcr/standings.ts";
import type { Advice } from "../../games/lcr/exact/advice.ts";
import { periodOf } from "../../games/lcr/exact/size.ts";
import type { Table } from "../../games/lcr/table.ts";
import { told } from "../figures.ts";
import type { Finding, GameWording } from "../game-wording.ts";
import { onAdvice } from "./advice.ts";
import { opponentsAt, settingOfTable, sweptAtTable, titleOfTable } from "./setting.ts";

/** More who tie than this are no news. */
const MOST_NAMED = 3;

/** One end of the standings: "Starting 4th wins most often: 26.2%." */
function onEnd(rows: readonly Known[], all: number, end: string, who: (rows: readonly Known[]) => string): string[] {
  if (rows.length > Math.min(MOST_NAMED, all / 2)) return [];
  const figure = told(rows[0], "percent");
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
  const [least, most] = [trailers, leaders].map(([row]) => told(row, "percent"));
  return [`The win rate runs from ${least} to ${most}, by ${noun}, but too many are close to name a best or a worst.`];
}

function withFairShare(sentences: string[], players: number): string[] {
  return sentences.with(-1, `${sentences.at(-1)} A fair share is ${percent(1 / players)}.`);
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
  return withFairShare(sentences, players);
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
    : withFairShare(players, table.seats.length);
}

function findings(table: Table, figures: Figures): Finding[] {
  const [turns, rounds, jackpots] = ["turns", "rounds", "jackpot_rate"].map((metric) => find(figures, metric));
  if (!turns || !rounds || !jackpots) return [];
  const about = counted(Math.round(valueOf(rounds) ?? 0), "round");
  return [
    ...onWins(table, figures).map((text) => ({ text })),
    { on: "turns", text: `A game lasts ${told(turns, "number", " turns on average")}, about ${about}.` },
    ...(valueOf(jackpots)
      ? [{ on: "jackpot_rate", text: `Three wilds end ${told(jackpots, "percent", " of games")}.` }]
      : []),
  ];
}

export const LCR_WORDING: GameWording<Table, Advice> = {
  title: titleOfTable,
  setting: settingOfTable,
  findings,
  swept: sweptAtTable,
  sweptKeys: { strategy: "opponents' strategy" },
  against: opponentsAt,
  advice: onAdvice,
};
