// Defines the problem that optimal play solves: reach a goal with one line bet at a time, and its odds.
// Money is counted in chips. Chances and payouts are read from the table's own spots.

import { times } from "../../../lib/base/lists.ts";
import { oddsStake, spotsOf } from "../rules/bets.ts";
import type { Roll, Verdict } from "../rules/events.ts";
import { OFF, pointsAt } from "../rules/pass-line.ts";
import { chancesAt, chanceThat } from "../rules/shooter.ts";
import type { Spot } from "../rules/spot.ts";
import type { Plan } from "../strategy/plan.ts";

export const LINE_BETS = ["pass", "dont-pass"];

/**
 * A level is an amount of money at which the player bets. Levels are one chip apart; below them the session is lost,
 * and above them it is won.
 */
export interface Levels {
  count: number;
  /** The level at which a session starts; negative if the bankroll covers no bet. */
  start: number;
  /** The whole chips in hand at level 0. */
  least: number;
  minBet: number;
  maxBet: number;
}

export function levelsOf({ bankroll, stop, table: { chip, min, max } }: Plan): Levels {
  const [chips, minBet] = [Math.floor(bankroll / chip), Math.ceil(min / chip)];
  const least = Math.max(minBet, chips - Math.ceil(stop.loss / chip) + 1);
  const count = Math.max(0, chips + Math.ceil(stop.win / chip) - least);
  return { count, start: chips - least, least, minBet, maxBet: Math.floor(max / chip) };
}

/** The points that play alike for one side, such as the 4 and the 10. */
export interface PointGroup {
  points: number[];
  /** The chance that the come-out sets one of these points; `wins` is the chance that the bet then wins. */
  chance: number;
  wins: number;
  /** The odds stakes worth making, ascending from 0. Each is the least stake that wins its entry in `pays`. */
  stakes: Int32Array;
  pays: Int32Array;
  /** The most odds allowed behind a line bet. */
  limit: (line: number) => number;
}

export interface Side {
  bet: string;
  /** The chances of winning and of losing on the come-out roll. A push is neither. */
  wins: number;
  loses: number;
  pay: (line: number) => number;
  groups: PointGroup[];
}

export interface GoalProblem extends Levels {
  sides: Side[];
}

function sideOf({ shooter, table }: Plan, line: Spot, odds: Spot, levels: number): Side {
  const { chip } = table;
  const rollOf = (point: number, total: number): Roll => ({ point, total, low: Math.floor(total / 2), memory: 0 });
  const chanceOf = (point: number, verdict: Verdict): number =>
    chanceThat(chancesAt(shooter, point), (total) => line.decide(rollOf(point, total)) === verdict);

  const groups = new Map<string, PointGroup>();
  for (const point of pointsAt(table.crapless)) {
    const set = chanceThat(shooter.comeOut, (total) => total === point);
    if (set === 0) continue;
    const wins = chanceOf(point, "wins") / (chanceOf(point, "wins") + chanceOf(point, "loses"));
    const limit = (chips: number): number =>
      oddsStake(chips * chip, table.odds, point, odds.backs?.dont ?? false, chip) / chip;
    const [stakes, pays] = [[0], [0]];
    for (let stake = 1; pays[pays.length - 1] < levels; stake++) {
      const pay = odds.pay(stake * chip, rollOf(point, point)) / chip;
      if (pay === pays[pays.length - 1]) continue;
      stakes.push(stake);
      pays.push(pay);
    }
    const key = [wins, stakes, pays, times(100, limit)].join(" ");
    const group = groups.get(key) ?? {
      points: [],
      chance: 0,
      wins,
      limit,
      stakes: Int32Array.from(stakes),
      pays: Int32Array.from(pays),
    };
    group.points.push(point);
    group.chance += set;
    groups.set(key, group);
  }
  return {
    bet: line.bet,
    wins: chanceOf(OFF, "wins"),
    loses: chanceOf(OFF, "loses"),
    pay: (chips) => line.pay(chips * chip, rollOf(OFF, 7)) / chip,
    groups: [...groups.values()],
  };
}

export function goalProblemOf(plan: Plan): GoalProblem {
  const [levels, spots] = [levelsOf(plan), spotsOf(plan.table)];
  const sides = LINE_BETS.flatMap((bet) => {
    const [line, odds] = [bet, `odds ${bet}`].map((name) => spots.find((spot) => spot.name === name));
    return line && odds ? [sideOf(plan, line, odds, levels.count)] : [];
  });
  return { ...levels, sides };
}
