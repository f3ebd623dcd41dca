// The words for Craps sessions.

import type { Swept } from "../../../engine/scenario/sweep.ts";
import { dollars, money } from "../../../lib/base/numbers.ts";
import { shorten } from "../../../lib/base/words.ts";
import type { GameWording } from "../../../report/words/game-wording.ts";
import type { Advice } from "../optimal/advice.ts";
import type { Plan } from "../strategy/plan.ts";
import { onAdvice } from "./advice.ts";
import { onDepartures, onDoubts } from "./cautions.ts";
import { describePlan } from "./plan.ts";
import { sessionFindings } from "./session-findings.ts";
import { asides, SESSION_TABLE } from "./trade-offs.ts";
import { onBreakEvens, onDice, sweptDice, titleOfDice } from "./weighted-dice.ts";

const IN_DOLLARS: Record<string, (amount: string) => string> = {
  bankroll: (amount) => `a bankroll of ${amount}`,
  unit: (amount) => `a unit of ${amount}`,
  "stop.win": (amount) => `a goal of ${amount}`,
  "stop.loss": (amount) => `a loss limit of ${amount}`,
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

export const SESSION_WORDING: GameWording<Plan, Advice> = {
  title: ({ table, strategy, bankroll, shooter }, comparing) => [
    table.crapless ? "Crapless craps" : "Craps",
    ...(comparing ? [] : [shorten(strategy.name, 60)]),
    ...(bankroll < Infinity ? [`${money(bankroll)} bankroll`] : []),
    ...titleOfDice(shooter),
  ],
  setting: describePlan,
  findings: sessionFindings,
  swept,
  asides,
  onSweep: onBreakEvens,
  provisos: onDice,
  table: SESSION_TABLE,
  departures: onDepartures,
  doubts: onDoubts,
  advice: onAdvice,
};
