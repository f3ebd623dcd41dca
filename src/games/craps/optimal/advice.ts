// Presents optimal play to people: in full as a CSV table, and in short as a rule of thumb.

import { times } from "../../../lib/base/lists.ts";
import { utf8 } from "../../../lib/base/text.ts";
import { pointsAt } from "../rules/pass-line.ts";
import { isTimed, type Plan } from "../strategy/plan.ts";
import { goalProblemOf } from "./goal.ts";
import type { Policy } from "./policy.ts";
import { rulesOfThumb, type Tried } from "./rules-of-thumb.ts";

/** Money is in cents. Each `chance` is the chance of reaching the goal with no limit on time. */
export interface Advice {
  /** The money to leave with. */
  goal: number;
  chance: number;
  /** Whether the stop rules do limit the time. */
  timed: boolean;
  first: { bet: string; line: number };
  simply: Omit<Tried, "side"> & { bet: string; min: number; max: number };
  boldChance: number;
}

/** Undefined if the bankroll covers no bet. */
export function adviceOn(plan: Plan, policy: Policy): Advice | undefined {
  const problem = goalProblemOf(plan);
  const { start, minBet, maxBet } = problem;
  if (start < 0) return undefined;
  const { best, bold } = rulesOfThumb(problem);
  const { side, ...rule } = best;
  return {
    goal: plan.bankroll + plan.stop.win,
    chance: policy.chanceAt(start),
    timed: isTimed(plan.stop),
    first: { bet: policy.betAt(start), line: policy.lineAt(start) },
    simply: { bet: side.bet, ...rule, min: minBet * plan.table.chip, max: maxBet * plan.table.chip },
    boldChance: bold.chance,
  };
}

/** One row for each amount of money at a come-out. The cells are numbers and bet names, so none needs quoting. */
export function policyCsv({ bankroll, table }: Plan, policy: Policy): Uint8Array {
  const { count, start } = policy.levels;
  const points = pointsAt(table.crapless);
  const rows = times(count, (level) => [
    (bankroll + (level - start) * table.chip) / 100,
    policy.betAt(level),
    policy.lineAt(level) / 100,
    ...points.map((point) => policy.oddsAt(level, point) / 100),
    Number(policy.chanceAt(level).toPrecision(10)),
  ]);
  const header = ["rail", "bet", "amount", ...points.map((point) => `odds_${point}`), "goal_chance"];
  return utf8(`${[header, ...rows].join("\n")}\n`);
}
