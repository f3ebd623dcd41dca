import type { Method, Statistic } from "../../contract/estimator.ts";
import { lengthOf, rateOf } from "../../contract/methods.ts";
import { SUMS, seatColumn } from "./outcomes.ts";
import type { Table } from "./table.ts";

export function statistics({ seats }: Table): Statistic[] {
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
  ];
}
