import { times } from "../../base/lists.ts";
import type { Estimate } from "../../contract/estimator.ts";
import { type Interval, mean, momentsOf, rate } from "../../stats/intervals.ts";
import { histogramOf, sumOf, type Tally } from "../../tally/tally.ts";
import { SUMS } from "./outcomes.ts";
import type { Table } from "./table.ts";

export function estimates({ seats }: Table, tally: Tally, confidence: number): Estimate[] {
  const { games } = tally;
  const share = (metric: string, subject: string | null, name: string): Estimate => ({
    metric,
    subject,
    games,
    audit: "rate",
    ...rate(Number(sumOf(tally, name)), games, confidence),
  });
  const length = (metric: string, unit: string, of?: (length: number) => number): Estimate => ({
    metric,
    subject: null,
    games,
    audit: "mean",
    ...mean(momentsOf(histogramOf(tally, unit), of), confidence),
  });
  return [
    ...times(seats.length, (position) => share("win_rate_by_position", String(position + 1), SUMS.position(position))),
    ...seats.map(({ name }, seat) => share("win_rate_by_player", name, SUMS.seat(seat))),
    length("turns", "turns"),
    length("throws", "throws"),
    length("rounds", "turns", (turns) => Math.ceil(turns / seats.length)),
    share("jackpot_rate", null, SUMS.jackpots),
  ];
}

export function headline([wins]: readonly string[], tally: Tally, confidence: number): Interval {
  return rate(Number(sumOf(tally, wins)), tally.games, confidence);
}
