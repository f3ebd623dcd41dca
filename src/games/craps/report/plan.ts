// Describes a session's plan in words: its strategy, bankroll, stop rules and table, with the amounts as parsed.

import { briefPercent, counted, money } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { type Commission, DOLLAR, STANDARD_COMMISSION, STANDARD_TABLE, type TableOptions } from "../rules/options.ts";
import { betsOf, type Plan, type Stop } from "../strategy/plan.ts";
import { describeSideBets } from "./side-bets.ts";
import { describeStrategyOf } from "./table-talk.ts";
import { describeDice } from "./weighted-dice.ts";

function describeCommission({ when, rate, round, least }: Commission, chip: number): string {
  const rounding = { up: " rounded up", down: "", nearest: " to the nearest" }[round];
  const isUsualLeast = least === chip || (least === 0 && (rate === 0 || round === "up"));
  const floor = isUsualLeast ? "" : least > 0 ? ` but at least ${money(least)}` : " with no least";
  const terms = `${rate === STANDARD_COMMISSION.rate ? "" : ` of ${briefPercent(rate)}`}${rounding}${floor}`;
  return terms || when === "up-front" ? `commission${terms} ${when === "up-front" ? "up front" : "on the win"}` : "";
}

function describeCommissions({ commission, chip }: TableOptions): string[] {
  const [buy, lay] = [commission.buy, commission.lay].map((own) => describeCommission(own, chip));
  return buy === lay ? [buy] : [buy && `buy ${buy}`, lay && `lay ${lay}`];
}

export function describeTable(table: TableOptions): string {
  const { min, max, odds, chip, stakeStep, crapless, bar, pays } = table;
  const parts = [
    crapless && "crapless",
    `${typeof odds === "number" ? `${odds}x` : odds} odds`,
    min > 0 && `min ${money(min)}`,
    max < Infinity && `max ${money(max)}`,
    chip !== DOLLAR && (chip === 1 ? "payouts to the cent" : `payouts rounded down to ${money(chip)}`),
    chip > 1 && stakeStep === 1 && "stakes in cents",
    ...describeCommissions(table),
    bar !== STANDARD_TABLE.bar && `bar ${bar}`,
    ...Object.entries(pays).map(([name, [top, bottom]]) =>
      top <= 0 ? `${name} ${top < 0 ? "loses" : "pushes"}` : `${name} pays ${bottom === 1 ? top : `${top}:${bottom}`}`,
    ),
  ];
  return `Table: ${parts.filter(Boolean).join(", ")}.`;
}

function describeStop({ shooters, decisions, rolls, hours, win, loss, trailing, when }: Stop): string {
  const inRolls = counted(rolls, "roll");
  const rules = [
    shooters < Infinity ? `after ${counted(shooters, "shooter")}` : "",
    decisions < Infinity ? `after ${counted(decisions, "pass-line decision")}` : "",
    rolls < Infinity ? `after ${hours ? `${hours} hour${hours === 1 ? "" : "s"} (${inRolls})` : inRolls}` : "",
    win < Infinity ? `${money(win)} up` : "",
    loss < Infinity ? `${money(loss)} down` : "",
    trailing < Infinity ? `${money(trailing)} below the peak` : "",
    when ? `when ${when}` : "",
  ];
  return rules.some(Boolean) ? `stops ${listed(rules.filter(Boolean), "or")}` : "plays as long as the dice last";
}

/** The strategy, and those of the table's own bets that it makes. */
export function describeBetting(plan: Plan): string[] {
  const own = betsOf(plan.strategy).filter((bet) => Object.hasOwn(plan.table.bets, bet));
  return [...describeStrategyOf(plan), ...describeSideBets(plan.table, own)];
}

/** Describes a system to a person who may let it bet for them. */
export function describeSystem(plan: Plan): string[] {
  return [...describeBetting(plan), `It ${describeStop(plan.stop)}.`];
}

export function describePlan(plan: Plan): string[] {
  const { table, bankroll, allIn, stop } = plan;
  const purse =
    bankroll < Infinity
      ? `A bankroll of ${money(bankroll)}${allIn ? ", going all in when short" : ""}`
      : "An unlimited bankroll";
  return [
    ...describeBetting(plan),
    `${purse}; the player ${describeStop(stop)}. ${describeTable(table)}`,
    ...describeDice(plan.shooter),
  ];
}
