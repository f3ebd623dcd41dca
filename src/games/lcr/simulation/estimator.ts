// The statistics that an LCR run reports, and how each is estimated from the tally.

import { lengthOf, type Method, quantilesOf, rateOf, type Statistic } from "../../../engine/contract/estimator.ts";
import { mean } from "../../../lib/stats/intervals.ts";
import { sumOf } from "../../../lib/tally/tally.ts";
import { resultsFor, type Table } from "../rules/table.ts";
import { seatColumn, SUMS } from "./outcomes.ts";

function netOf(table: Table, seat: number): Method {
  const { won, lost } = resultsFor(table, seat);
  const reads = [SUMS.seat(seat), SUMS.noWinner];
  return {
    reads,
    estimate(tally, confidence) {
      const [wins, undecided] = reads.map((name) => sumOf(tally, name));
      const losses = BigInt(tally.games) - wins - undecided;
      const [x, xx] = [1n, 2n].map((power) => BigInt(won) ** power * wins + BigInt(lost) ** power * losses);
      return mean({ n: tally.games, x, xx }, confidence, 100);
    },
  };
}

export function statistics(table: Table): Statistic[] {
  const { seats, stake } = table;
  const throwsAt = quantilesOf("throws", 1);
  const row = (metric: string, subject: string | null, method: Method): Statistic => ({ metric, subject, ...method });
  return [
    ...seats.map((_, position) => row("win_rate_by_position", String(position + 1), rateOf(SUMS.position(position)))),
    ...seats.map(({ name }, seat) => row("win_rate_by_player", name, rateOf(SUMS.seat(seat), seatColumn(seat)))),
    row("turns", null, lengthOf("turns")),
    row("throws", null, lengthOf("throws")),
    row(
      "rounds",
      null,
      lengthOf("turns", "rounds", (turns) => Math.ceil(turns / seats.length)),
    ),
    row("jackpot_rate", null, rateOf(SUMS.jackpots)),
    row("no_winner_rate", null, rateOf(SUMS.noWinner)),
    ...(stake === undefined ? [] : seats).map(({ name }, seat) => row("net_by_player", name, netOf(table, seat))),
    ...[0.5, 0.9].map((q) => row("throws_quantile", String(q), throwsAt(q))),
  ];
}
