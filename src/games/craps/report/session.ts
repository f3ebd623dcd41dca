// The wording of a report on sessions, including the advice drawn from optimal play.

import type { Swept } from "../../../engine/scenario/sweep.ts";
import { byHost } from "../../../lib/base/host.ts";
import { dollars, money, percent } from "../../../lib/base/numbers.ts";
import { shorten } from "../../../lib/base/words.ts";
import type { GameWording } from "../../../report/words/game-wording.ts";
import type { Advice } from "../optimal/advice.ts";
import type { Plan } from "../strategy/plan.ts";
import { onDepartures, onDoubts } from "./cautions.ts";
import { describeBetting, describePlan } from "./plan.ts";
import { onFavouredBets, onPayoutSweep, pricedBetsOf, returnRows, sheetsOf } from "./returns.ts";
import { onSearch } from "./search.ts";
import { sessionFindings } from "./session-findings.ts";
import { asides, SESSION_TABLE } from "./trade-offs.ts";
import { onBreakEvens, onDice, sweptDice, titleOfDice } from "./weighted-dice.ts";

/**
 * A rule of thumb is offered only if it has this share of the optimal chance. The rules suit an unfavourable game, and
 * can fall far short with dice that favour the player.
 */
const NEAR_ENOUGH = 0.95;

const SHARES = ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth", "a ninth", "a tenth"];
const shareOf = (parts: number, whole: string, rounded: string): string =>
  parts === 1 ? whole : `${SHARES[parts - 2] ?? `1/${parts}`} of ${whole} (rounded ${rounded})`;
const lineOf = (bet: string): string => (bet === "pass" ? "the pass line" : "don't pass");

export function onAdvice({ goal, chance, timed, first, simply, boldChance }: Advice): string[] {
  const { bet, overNeed, overRail, withOdds, min, max } = simply;
  const limits = `at least ${money(min)}${max < Infinity ? ` and at most ${money(max)}` : ""}`;
  const stake = `${shareOf(overNeed, "what you still need", "up")} or ${shareOf(overRail, "what you have", "down")}`;
  const enough = "all the odds that you can, but no more than would win what you still need";
  const odds =
    bet === "pass" ? `  - Take ${enough}.` : `  - Lay ${enough}, and no chip that adds nothing to the payout.`;
  const bold = `, against ${percent(boldChance)} for bold bets without odds`;
  const best =
    `${timed ? "Given all the time that it takes, the" : "The"} best play reaches ${money(goal)} ${percent(chance)} of the time, ` +
    `and opens with ${money(first.line)} on ${lineOf(first.bet)}.`;
  if (simply.chance < NEAR_ENOUGH * chance)
    return [
      `${best} No rule of thumb comes near that; ${byHost('"dicelab exact --out"', "Solve exactly")} writes every bet to policy.csv.`,
    ];
  return [
    `${best} As a rule of thumb:`,
    `  - On ${lineOf(bet)}, bet ${stake}, whichever is less, but ${limits}.`,
    withOdds ? odds : "  - Leave out the odds.",
    `That gets there ${percent(simply.chance)} of the time${withOdds ? bold : ""}.`,
  ];
}

/** The phrase for each swept key whose value is money. */
const IN_DOLLARS: Record<string, (amount: string) => string> = {
  bankroll: (amount) => `a bankroll of ${amount}`,
  unit: (amount) => `a unit of ${amount}`,
  "stop.win": (amount) => `a goal of ${amount}`,
  "stop.loss": (amount) => `a loss limit of ${amount}`,
  "stop.trailing": (amount) => `a trailing stop of ${amount}`,
  "table.min": (amount) => `a minimum of ${amount}`,
  "table.max": (amount) => `a maximum of ${amount}`,
  "table.chip": (amount) => `payouts rounded to ${amount}`,
};

function swept(_: Plan, key: string, value: Swept): string | undefined {
  if (Object.hasOwn(IN_DOLLARS, key)) return IN_DOLLARS[key](typeof value === "number" ? dollars(value) : "any size");
  if (key === "table.odds") return `${value} odds`;
  const unit = /^stop\.(shooter|decision|roll|hour)s$/.exec(key)?.[1];
  return unit && typeof value === "number" ? `${value} ${unit}${value === 1 ? "" : "s"}` : sweptDice(key, value);
}

/** The most return tables on the page. */
const MOST_SHEETS = 50;

export const SESSION_WORDING: GameWording<"craps-sessions"> = {
  title: ({ table, strategy, bankroll, shooter }, comparing) => [
    table.crapless ? "Crapless craps" : "Craps",
    ...(comparing ? [] : [shorten(strategy.name, 60)]),
    ...(bankroll < Infinity ? [`${money(bankroll)} bankroll`] : []),
    ...titleOfDice(shooter),
  ],
  setting: describePlan,
  system: describeBetting,
  findings: sessionFindings,
  swept,
  asides,
  onSweep: (variants) => [...onBreakEvens(variants), ...onPayoutSweep(pricedBetsOf(variants))],
  returns: {
    sheets: (variants) => sheetsOf(pricedBetsOf(variants), MOST_SHEETS),
    rows: (variants) => returnRows(pricedBetsOf(variants)),
  },
  onSearch: (winner, search) => [...onSearch(winner, search), ...onDice([winner], () => "it")],
  provisos: onDice,
  table: SESSION_TABLE,
  departures: (plan, variant) => [...onFavouredBets(variant), ...onDepartures(plan, variant)],
  doubts: onDoubts,
  advice: onAdvice,
};
