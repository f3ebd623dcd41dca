// `strategy: optimal` is four rules whose amounts come from a policy, so it is played and solved like any other.

import { grouped, money } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { spotsOf } from "../rules/bets.ts";
import type { TableOptions } from "../rules/options.ts";
import { isTimed, type Plan, type Rule, type Strategy } from "../strategy/plan.ts";
import { levelsOf, LINE_BETS } from "./goal.ts";

export const OPTIMAL = "optimal";

/** The same bets, for a session with a limit on time. Under such a limit they are no longer the best. */
export const UNTIMED = "optimal-untimed";

export const isOptimal = (setting: unknown): setting is string => setting === OPTIMAL || setting === UNTIMED;

export const ABOUT_OPTIMAL = "the best chance at the goal, with one line bet at a time and its odds";

/** The work grows as the cube of the number of levels. */
const MOST_LEVELS = 2000;
/** The work grows as the square of the number of largest bets between ruin and the goal. */
const MOST_BETS = 200;
const LEAST_CHIP = 100;

export function optimalAt(name: string, table: TableOptions): Strategy {
  const offered = LINE_BETS.filter((bet) => spotsOf(table).some(({ name }) => name === bet));
  const rules = offered
    .flatMap((bet) => [bet, `odds ${bet}`])
    .map((bet): Rule => ({ bet, rungs: [{ kind: "policy" }] }));
  return {
    name,
    inWords: `The bets are one line bet at a time and its odds, of whatever side and size give the best chance at the goal${name === UNTIMED ? " if there were no limit on time" : ""}`,
    vars: [],
    rules,
  };
}

export function whyNoOptimal(plan: Plan): string | undefined {
  const { bankroll, stop, table } = plan;
  const missing = [
    ...(bankroll < Infinity ? [] : ["a bankroll (such as bankroll: 100)"]),
    ...(stop.win < Infinity ? [] : ["a goal (such as stop.win: 100)"]),
    ...(table.min > 0 ? [] : ["a least bet (such as table.min: 5)"]),
    ...(table.chip >= LEAST_CHIP ? [] : ["a chip of a dollar or more (such as table.chip: 1)"]),
  ];
  if (missing.length > 0) return `optimal needs ${listed(missing)}`;
  if (stop.trailing < Infinity || stop.when !== undefined)
    return "optimal plans only for stop.win and stop.loss; remove stop.trailing and stop.when";
  if (isTimed(stop) && plan.strategy.name === OPTIMAL) {
    return (
      "optimal cannot plan for a limit on shooters, decisions, rolls or hours, under which bolder bets do better; " +
      `remove that limit, or write ${UNTIMED} to see what it does to the best play without one`
    );
  }
  const { count, minBet, maxBet } = levelsOf(plan);
  if (minBet > maxBet)
    return `optimal bets whole chips of ${money(table.chip)}, and none lies between table.min and table.max`;
  if (count > MOST_BETS * maxBet)
    return `optimal plans for at most ${MOST_BETS} of the largest bets from ruin to the goal; raise table.max, or lower the bankroll or stop.win`;
  if (count <= MOST_LEVELS) return undefined;
  return (
    `optimal would have to plan for ${grouped(count)} amounts of money, a chip of ${money(table.chip)} apart, and the limit ` +
    `is ${grouped(MOST_LEVELS)}; raise table.chip, or lower the bankroll or stop.win`
  );
}
