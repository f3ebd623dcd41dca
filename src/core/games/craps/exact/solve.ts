import { GameFault } from "../../../base/failures.ts";
import { sum } from "../../../base/lists.ts";
import { grouped } from "../../../base/numbers.ts";
import type { Effort, ExactValue, Solution } from "../../../contract/worker.ts";
import { betsOf, moneyName, type Plan } from "../session/plan.ts";
import { type Expected, expectedOver } from "./chain.ts";
import { edgeUnderAnySystem } from "./edges.ts";
import { rollsOver } from "./hands.ts";
import { independentParts } from "./parts.ts";

const MOST_STATES = { quick: 8000, full: 100_000, whole: 100_000 };

const endsByShooters = ({ bankroll, stop }: Plan): boolean =>
  stop.shooters < Infinity &&
  [bankroll, stop.decisions, stop.rolls, stop.win, stop.loss].every((rule) => rule === Infinity);

export function whyUnsolvable(plan: Plan): string | undefined {
  if (plan.bankroll < Infinity)
    return 'a bankroll makes every amount of money a state of its own; remove it, or use "dicelab run"';
  if (!endsByShooters(plan))
    return 'it solves sessions that are stopped by shooters alone; set stop: {shooters: 10}, or use "dicelab run"';
  const name = moneyName(plan.strategy);
  return name && `the strategy reads ${name}, which makes every amount of money a state of its own; use "dicelab run"`;
}

function expectations(plan: Plan, most: number): Expected[] | string {
  const all: Expected[] = [];
  try {
    for (const strategy of independentParts(plan.strategy)) {
      const own = expectedOver({ ...plan, strategy }, plan.stop.shooters, most);
      if (!own) {
        return (
          `the strategy has more than ${grouped(most)} table states, or too many for this many shooters. A streak, a count or a ` +
          'variable that can grow without end has endless states: cap it with min() in vars, or use "dicelab run"'
        );
      }
      all.push(...own);
    }
  } catch (error) {
    if (error instanceof GameFault) return `in some session, ${error.message}`;
    throw error;
  }
  return all;
}

/** What is left of a sum that should cancel, such as the edge of odds, is rounding. */
const tidy = (value: number, scale: number): number => (Math.abs(value) < 1e-13 * scale ? 0 : value);
const byBet = (bet: string, value: number): ExactValue => ({ metric: "house_edge_by_bet", subject: bet, value });
const overall = (metric: string, value: number): ExactValue => ({ metric, subject: null, value });

function fromExpectations(all: Expected[]): ExactValue[] {
  const wagered = sum(all.map((own) => own.wagered));
  const net = tidy(sum(all.map((own) => own.net)), wagered);
  return [
    overall("net", net / 100),
    overall("wagered", wagered / 100),
    ...(wagered > 0 ? [overall("house_edge", (0 - net) / wagered)] : []),
    ...all.filter((own) => own.wagered > 0).map((own) => byBet(own.bet, tidy(-own.net / own.wagered, 1))),
  ];
}

function fromEdgesAlone(plan: Plan): ExactValue[] {
  const bets = betsOf(plan.strategy);
  const known = bets.flatMap((bet) => {
    const edge = edgeUnderAnySystem(plan, bet);
    return edge === undefined ? [] : [byBet(bet, tidy(edge, 1))];
  });
  const oneEdge = known.length === bets.length && known.every(({ value }) => Math.abs(value - known[0].value) < 1e-13);
  return oneEdge ? [overall("house_edge", known[0].value), ...known] : known;
}

export function solve(plan: Plan, effort: Effort): Solution {
  const found = whyUnsolvable(plan) ?? expectations(plan, MOST_STATES[effort]);
  const solution: Solution =
    typeof found === "string"
      ? { values: fromEdgesAlone(plan), lengths: {}, refusal: found }
      : { values: fromExpectations(found), lengths: {} };
  if (endsByShooters(plan)) {
    const { mean, lengths } = rollsOver(plan.chances, plan.stop.shooters, plan.table.crapless);
    solution.values.push(overall("rolls", mean));
    if (lengths) solution.lengths.rolls = lengths;
  }
  return solution;
}
